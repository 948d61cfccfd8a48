//! Where the doors, gates, lanterns, levers and traps are. `play/rules/signals.rs` keeps it up to date.

use super::{Cell, Grid, TILE, Version};
use crate::catalog::count_to;
use bytemuck::Zeroable;

/// The most that a save has room for.
pub const MOST_FIXTURES: usize = 40;

#[derive(Clone, Copy, Zeroable)]
pub struct Fixtures {
    /// The grid that this holds for.
    pub version: Version,
    pub count: usize,
    listed: usize,
    /// The campfire is among them, for its light.
    list: [Cell; MOST_FIXTURES + 1],
}

impl Fixtures {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        count_to(self.listed, |place| self.list[place % self.list.len()])
    }

    pub fn add(&mut self, cell: Cell) {
        if let Some(place) = self.list.get_mut(self.listed) {
            *place = cell;
            self.listed += 1;
        }
    }

    pub fn is_lit(&self, grid: &Grid, cell: Cell) -> bool {
        self.cells().any(|light| {
            let radius = i32::from(grid.block(light).info().light);
            cell.distance_squared(light) * TILE * TILE < radius * radius
        })
    }
}
