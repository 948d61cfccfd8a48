//! What is known of the doors, gates, lanterns and levers. `play/signals.rs` works it out again when a tile changes.

use super::{Cell, Grid, TILE, Version};
use bytemuck::Zeroable;

/// The most that a save has room for.
pub const MOST_FIXTURES: usize = 32;

#[derive(Clone, Copy, Zeroable)]
pub struct Fixtures {
    /// The grid that this holds for.
    pub version: Version,
    pub count: usize,
    light_count: usize,
    /// Every fixture can be a lantern, and there is the campfire.
    lights: [Cell; MOST_FIXTURES + 1],
}

impl Fixtures {
    pub fn lights(&self) -> &[Cell] {
        self.lights.get(..self.light_count).unwrap_or_default()
    }

    pub fn add_light(&mut self, cell: Cell) {
        if let Some(light) = self.lights.get_mut(self.light_count) {
            *light = cell;
            self.light_count += 1;
        }
    }

    pub fn is_lit(&self, grid: &Grid, cell: Cell) -> bool {
        self.lights().iter().any(|&light| {
            let radius = i32::from(grid.block(light).info().light);
            cell.distance_squared(light) * TILE * TILE <= radius * radius
        })
    }
}
