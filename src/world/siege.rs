//! How the raid stands, while one is on. No save holds it.

use super::Cell;
use crate::assets::Text;
use crate::catalog::Block;
use bytemuck::Zeroable;

/// A raid that breaks this many blocks is lost, so that the list never runs out.
pub const MOST_RUBBLE: usize = 200;
/// As many as one frame can add to that: a few blasts, and a block for every raider.
const SLACK: usize = 56;

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Siege {
    pub is_on: bool,
    /// What is told if it is lost now.
    pub moral: Text,
    /// Raiders who have yet to appear, in all and in this wave.
    pub to_come: u32,
    pub to_come_now: u32,
    /// Beats until the next wave.
    pub pause: u32,
    /// The first of the sides that they come from, as a row of `Dir`.
    pub side: u32,
    pub broken: usize,
    /// Each block that has been broken, and the index of its cell.
    rubble: [(u16, Block); MOST_RUBBLE + SLACK],
}

impl Siege {
    /// Tells whether there was room.
    pub fn add_rubble(&mut self, cell: Cell, block: Block) -> bool {
        let Some(place) = self.rubble.get_mut(self.broken) else { return false };
        *place = (cell.index() as u16, block);
        self.broken += 1;
        true
    }

    /// What was broken `nth`, counting from 0.
    pub fn rubble(&self, nth: usize) -> (Cell, Block) {
        let (index, block) = self.rubble[nth % self.rubble.len()];
        (Cell::from_index(index.into()), block)
    }
}
