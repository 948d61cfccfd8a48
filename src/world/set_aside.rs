//! What is put away for a while: in a raid the blocks that were broken, and below ground the whole island, as a save.
//! Nobody goes below during a raid, so the two share their memory. A raid's first frame has the island here too.

use super::Cell;
use crate::catalog::Block;
use bytemuck::Zeroable;

/// A cell's index, and a block's row.
type Piece = [u16; 2];

const PIECES: usize = 256;

#[derive(Clone, Copy, Zeroable)]
pub struct SetAside([Piece; PIECES]);

impl SetAside {
    /// Tells whether there is such a place.
    pub fn put_rubble(&mut self, nth: usize, cell: Cell, block: Block) -> bool {
        self.0.get_mut(nth).map(|piece| *piece = [cell.index() as u16, block as u16]).is_some()
    }

    /// What was broken `nth`, counting from 0.
    pub fn rubble(&self, nth: usize) -> (Cell, Block) {
        let [index, row] = self.0[nth % PIECES];
        (Cell::from_index(index.into()), Block::nth(row.into()))
    }

    pub fn island(&mut self) -> &mut [u8; PIECES * size_of::<Piece>()] {
        bytemuck::must_cast_mut(&mut self.0)
    }
}
