//! What there is: plain data with small methods.

mod actor;
mod bag;
mod cell;
mod grid;
mod random;

pub use actor::Actor;
pub use bag::Bag;
pub use cell::{Cell, Dir, ISLAND, TILE};
pub use grid::Grid;
pub use random::Random;

use crate::catalog::{Block, Item};
use bytemuck::Zeroable;

/// All that a save holds. The small fields come first, because a near field is cheaper to address.
#[derive(Zeroable)]
#[repr(C)]
pub struct World {
    pub hero: Actor,
    pub held: Item,
    /// Where the campfire stands, or last stood if it is in the bag.
    pub campfire: Cell,
    /// Frames played.
    pub clock: u32,
    pub random: Random,
    pub bag: Bag,
    pub grid: Grid,
}

impl World {
    /// Starts again with an island of grass and the tools that can't be lost.
    pub fn reset(&mut self) {
        bytemuck::write_zeroes(self);
        for cell in Cell::all().filter(|cell| !cell.is_on_island()) {
            self.grid.lay_ground(cell, Block::Sea);
        }
        for tool in [Item::Pickaxe, Item::Map, Item::Guide] {
            self.bag[tool] = 1;
        }
    }

    pub fn set_campfire(&mut self, cell: Cell) {
        self.campfire = cell;
        self.grid.set(cell, Block::Campfire);
    }

    /// The nearest cell that can be stood on. The campfire's always can.
    pub fn free_cell_near(&self, wanted: Cell) -> Cell {
        let mut best = self.campfire;
        for cell in Cell::all() {
            if !self.grid.is_solid(cell) && cell.distance(wanted) < best.distance(wanted) {
                best = cell;
            }
        }
        best
    }
}
