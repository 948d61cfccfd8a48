//! The tiles.

use super::{Cell, outward::Outward};
use crate::catalog::{Block, Item, Traits};
use bytemuck::Zeroable;

/// It moves on with every change of the grid, so whoever keeps something that follows from the tiles can tell when
/// that is stale.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub struct Version(u32);

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Grid {
    pub version: Version,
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

    /// Whether a walk that was only pointed at may lead there. A teleporter is for the player to work out.
    pub fn can_stroll(&self, cell: Cell) -> bool {
        self.is_passable(cell) && self.block(cell) != Block::Teleporter
    }

    pub fn can_burrow(&self, cell: Cell) -> bool {
        self.block(cell) != Block::Bedrock && cell.is_on_island()
    }

    /// The seconds that a raider takes to break what is there, or zero if there is nothing that it can break.
    pub fn toughness(&self, cell: Cell) -> u8 {
        if self.is_solid(cell) && self.is_editable(cell) { self.block(cell).info().toughness } else { 0 }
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
        self.set(cell, if ground.is(Traits::SITE) { ground.info().local_form } else { ground });
    }

    /// Counts as a change.
    pub fn touch(&mut self) {
        self.version.0 = self.version.0.wrapping_add(1);
    }

    /// What taking the block at `cell` would give.
    pub fn harvest(&self, cell: Cell) -> Option<Item> {
        self.block(cell).info().yields.filter(|_| self.is_editable(cell))
    }

    /// Someone has stepped off `cell` or onto it, so a plate may move or what they kept open may shut.
    pub fn note_footfall(&mut self, cell: Cell) {
        if self.block(cell).is(Traits::SWITCHED) && !self.is_solid(cell) || self.ground(cell) == Block::Plate {
            self.touch();
        }
    }

    /// The cell closest to `to` that is `wanted`, and of several the first row by row. It looks outward, and stops early.
    #[inline(always)]
    pub fn nearest(&self, to: Cell, wanted: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let mut search = Outward::from(to);
        while let Some(cell) = search.next_better() {
            if wanted(self, cell) {
                search.accept(cell);
            }
        }
        search.best
    }

    #[inline(never)]
    pub fn nearest_vacant(&self, to: Cell) -> Option<Cell> {
        self.nearest(to, Self::is_vacant)
    }

    pub fn find(&self, near: Cell, block: Block) -> Option<Cell> {
        self.nearest(near, |grid, cell| grid.block(cell) == block)
    }
}
