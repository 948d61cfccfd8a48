//! What the hero has seen of a place below, for its map.

use super::Cell;
use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
pub struct Seen([u8; Cell::COUNT / 8]);

impl Seen {
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index() / 8] >> (cell.index() % 8) & 1 != 0
    }

    /// Adds every row above the one that `cell` is in.
    pub fn reveal_above(&mut self, cell: Cell) {
        self.0.get_mut(..cell.index() / Cell::SIDE * (Cell::SIDE / 8)).unwrap_or_default().fill(u8::MAX);
    }

    /// Adds the square that reaches `radius` tiles from `centre`.
    pub fn reveal(&mut self, centre: Cell, radius: i32) {
        for cell in centre.square(radius) {
            self.0[cell.index() / 8] |= 1 << (cell.index() % 8);
        }
    }
}
