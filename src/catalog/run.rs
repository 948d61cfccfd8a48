//! Rows that a rule or the save format needs side by side, under a name. Moving one fails the build.

use bytemuck::{Contiguous, Zeroable};
use core::marker::PhantomData;

/// Declares a [`Run`], and asserts that its rows follow each other in the table as they do here.
macro_rules! run {
    ($(#[$doc:meta])* $visibility:vis $name:ident: $table:ident = [$($kind:ident),+ $(,)?]) => {
        $(#[$doc])*
        $visibility const $name: $crate::catalog::Run<$table> = $crate::catalog::Run::new(&[$($table::$kind as u8),+]);
    };
}
pub(crate) use run;

#[derive(Clone, Copy)]
pub struct Run<T> {
    pub first_row: u8,
    pub count: usize,
    table: PhantomData<T>,
}

impl<T: Contiguous<Int = u8> + Zeroable> Run<T> {
    pub const fn new(rows: &[u8]) -> Self {
        let mut place = 0;
        while place < rows.len() {
            assert!(rows[place] as usize == rows[0] as usize + place, "these rows must stay together, in this order");
            place += 1;
        }
        Self { first_row: rows[0], count: rows.len(), table: PhantomData }
    }

    /// Counting from 0. It is `count` or more for a kind that is not in the run.
    #[inline(always)]
    pub fn place(self, kind: T) -> usize {
        usize::from(kind.into_integer()).wrapping_sub(self.first_row.into())
    }

    #[inline(always)]
    pub fn holds(self, kind: T) -> bool {
        self.place(kind) < self.count
    }

    /// Tests assert that there is such a place, and the cart leaves that out.
    #[inline(always)]
    pub fn nth(self, place: usize) -> T {
        debug_assert!(place < self.count, "a run of {} has no place {place}", self.count);
        self.nth_or_first(place)
    }

    /// For a place that the run may not have, such as one from a disk.
    #[inline(always)]
    pub fn nth_or_first(self, place: usize) -> T {
        let place = if place < self.count { place as u8 } else { 0 };
        T::from_integer(self.first_row + place).unwrap_or(T::zeroed())
    }

    #[inline(always)]
    pub fn all(self) -> impl Iterator<Item = T> {
        super::count_to(self.count, move |place| self.nth(place))
    }

    /// The kind `places` after `kind`, if both are in the run.
    #[inline(always)]
    pub fn step(self, kind: T, places: isize) -> Option<T> {
        let place = self.place(kind).wrapping_add_signed(places);
        (self.holds(kind) && place < self.count).then(|| self.nth(place))
    }
}
