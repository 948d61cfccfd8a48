//! The tiles.

use super::Cell;
use crate::catalog::{Block, Traits};
use bytemuck::Zeroable;

#[derive(Zeroable)]
#[repr(C)]
pub struct Grid {
    /// Nothing has changed since `take_changed`.
    settled: bool,
    /// What is there: the same as the ground where nothing stands on it.
    blocks: [Block; Cell::COUNT],
    ground: [Block; Cell::COUNT],
}

impl Grid {
    pub fn block(&self, cell: Cell) -> Block {
        self.blocks[cell.index()]
    }

    pub fn ground(&self, cell: Cell) -> Block {
        self.ground[cell.index()]
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        self.block(cell).is(Traits::SOLID)
    }

    pub fn set(&mut self, cell: Cell, block: Block) {
        self.blocks[cell.index()] = block;
        self.settled = false;
    }

    pub fn clear(&mut self, cell: Cell) {
        self.set(cell, self.ground(cell));
    }

    pub fn lay_ground(&mut self, cell: Cell, ground: Block) {
        self.ground[cell.index()] = ground;
        self.clear(cell);
    }

    /// Whether any tile has changed since the last call.
    pub fn take_changed(&mut self) -> bool {
        !core::mem::replace(&mut self.settled, true)
    }
}
