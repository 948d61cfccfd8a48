//! The tiles.

use super::Cell;
use crate::catalog::{Block, Traits};
use bytemuck::Zeroable;

/// Whoever keeps something that follows from the tiles.
#[derive(Clone, Copy)]
pub enum Reader {
    Rules = 1,
    View = 2,
}

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Grid {
    /// A bit for each `Reader` that has seen the last change.
    seen_by: u8,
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

    /// Whether the hero can stand there.
    pub fn is_passable(&self, cell: Cell) -> bool {
        !self.is_solid(cell) || self.block(cell).is(Traits::OPENS)
    }

    /// Whether the player decides what stands there, so that a save must hold it.
    pub fn is_editable(&self, cell: Cell) -> bool {
        self.ground(cell).is(Traits::SOIL | Traits::WATER) && cell.is_on_island()
    }

    /// Whether it is soil with nothing on it.
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.block(cell).is(Traits::SOIL)
    }

    #[inline(never)]
    pub fn set(&mut self, cell: Cell, block: Block) {
        self.blocks[cell.index()] = block;
        self.touch();
    }

    pub fn clear(&mut self, cell: Cell) {
        self.set(cell, self.ground(cell));
    }

    /// Replaces both layers. A site starts with its plant on it.
    pub fn lay_ground(&mut self, cell: Cell, ground: Block) {
        self.ground[cell.index()] = ground;
        self.set(cell, if ground.is(Traits::SITE) { ground.info().native } else { ground });
    }

    /// Counts as a change.
    pub fn touch(&mut self) {
        self.seen_by = 0;
    }

    /// Whether any tile has changed since `reader` last asked.
    pub fn take_changed(&mut self, reader: Reader) -> bool {
        let changed = self.seen_by & reader as u8 == 0;
        self.seen_by |= reader as u8;
        changed
    }

    /// The cell closest to `to` that is `wanted`.
    pub fn nearest(&self, to: Cell, wanted: &dyn Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let (mut best, mut least) = (None, i32::MAX);
        for cell in Cell::all() {
            if wanted(self, cell) && cell.span(to) < least {
                (best, least) = (Some(cell), cell.span(to));
            }
        }
        best
    }

    pub fn find(&self, near: Cell, block: Block) -> Option<Cell> {
        self.nearest(near, &|grid, cell| grid.block(cell) == block)
    }
}
