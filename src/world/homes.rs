//! Where each settler lives. `play/island/settlers.rs` works it out again when a tile changes.

use super::Cell;
use crate::catalog::{Settler, Want};
use bytemuck::Zeroable;
use core::ops::{Index, IndexMut};

/// A settler's house, or what comes nearest to one.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Home {
    pub is_whole: bool,
    /// The first thing that it lacks, and how many.
    pub want: Want,
    pub missing: u8,
    pub door: Cell,
    /// Any tile of its roof, by which it is known to be taken.
    pub roof: Cell,
    /// Where the settler stands.
    pub stand: Cell,
    /// The door of the last house that the player knows the settler to have had, or zero.
    pub known_door: Cell,
}

#[derive(Clone, Copy, Zeroable)]
pub struct Homes([Home; Settler::COUNT]);

impl Index<Settler> for Homes {
    type Output = Home;

    fn index(&self, settler: Settler) -> &Home {
        &self.0[settler as usize]
    }
}

impl IndexMut<Settler> for Homes {
    fn index_mut(&mut self, settler: Settler) -> &mut Home {
        &mut self.0[settler as usize]
    }
}
