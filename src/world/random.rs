//! The rules' random numbers. Looks never draw on them.

use super::{Cell, ISLAND};
use bytemuck::Zeroable;
use fastrand::Rng;

/// `fastrand`'s state, as a number that can start out zero.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// From 0 to `count - 1`. Scaling the full range leaves out the panic that `fastrand` has for an empty one.
    pub fn below(&mut self, count: i32) -> i32 {
        let mut rng = Rng::with_seed(self.0);
        let fraction = rng.u32(..);
        self.0 = rng.get_seed();
        ((i64::from(fraction) * i64::from(count)) >> u32::BITS) as i32
    }

    /// A cell within `range` tiles of `centre`, across and down.
    pub fn near(&mut self, centre: Cell, range: i32) -> Cell {
        centre.offset(self.below(2 * range + 1) - range, self.below(2 * range + 1) - range)
    }

    pub fn island_cell(&mut self) -> Cell {
        Cell::new(self.below(ISLAND), self.below(ISLAND))
    }
}
