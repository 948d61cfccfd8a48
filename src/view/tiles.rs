//! The grid's picture. Tiles are composed into a backdrop a little larger than the view, which is copied each frame.

use super::canvas::{Canvas, ROW_BYTES};
use super::tile::Tile;
use crate::catalog::Block;
use crate::play::VIEW_HEIGHT;
use crate::world::{Cell, Grid, TILE};
use bytemuck::Zeroable;

/// Enough for every tile that is partly in view, and a whole number of 64-bit words.
const COLUMNS: usize = 16;
const ROWS: usize = (VIEW_HEIGHT / TILE + 1) as usize;
const LINES: usize = TILE as usize;
const TILE_BYTES: usize = TILE as usize / 4;
const RIPPLE_FRAMES: u32 = 64;

type Line = [[u8; TILE_BYTES]; COLUMNS];

#[derive(Zeroable)]
pub struct Tiles {
    /// The cell at the backdrop's top left.
    corner: Cell,
    /// Which cell each tile of the backdrop shows, and which of its frames; zero for none.
    keys: [u16; ROWS * COLUMNS],
    backdrop: [Line; ROWS * LINES],
}

impl Tiles {
    pub fn forget(&mut self) {
        self.keys.fill(0);
    }

    /// Fills `VIEW_HEIGHT` rows of the screen from row `top`, with the world's pixel (`x`, `y`) at their top left.
    pub fn draw(&mut self, canvas: &mut Canvas, grid: &Grid, x: i32, y: i32, top: usize, clock: u32) {
        self.follow(Cell::at_pixel(x, y));
        for index in 0..ROWS * COLUMNS {
            let cell = self.corner.offset((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            // Each tile changes frame at its own moment, which looks like water and spreads the work.
            let moment = clock.wrapping_add(cell.index() as u32 * 37);
            let frame = u8::from(grid.ground(cell) == Block::Sea && moment / RIPPLE_FRAMES % 2 == 1);
            let key = (cell.index() as u16 + 1) << 1 | u16::from(frame);
            if self.keys[index] != key {
                self.keys[index] = key;
                self.compose(index, grid, cell, frame);
            }
        }
        let (x, y) = (x - self.corner.x() * TILE, y - self.corner.y() * TILE);
        let screen = canvas.bytes.as_chunks_mut::<ROW_BYTES>().0;
        for line in 0..VIEW_HEIGHT as usize {
            if let (Some(from), Some(to)) = (self.backdrop.get(line + y as usize), screen.get_mut(line + top)) {
                copy_line(from, x as u32, to);
            }
        }
    }

    /// Slides the backdrop along with a scrolling view. What wraps around its edges has the wrong keys, and is redone.
    fn follow(&mut self, corner: Cell) {
        let (x, y) = ((corner.x() - self.corner.x()) as isize, (corner.y() - self.corner.y()) as isize);
        if corner.distance(self.corner) == 1 {
            slide(bytemuck::bytes_of_mut(&mut self.keys), (x + y * COLUMNS as isize) * size_of::<u16>() as isize);
            slide(
                bytemuck::bytes_of_mut(&mut self.backdrop),
                (x + y * (COLUMNS * LINES) as isize) * TILE_BYTES as isize,
            );
        }
        self.corner = corner;
    }

    #[inline(never)]
    fn compose(&mut self, index: usize, grid: &Grid, cell: Cell, frame: u8) {
        let mut tile = Tile { rows: [0; LINES] };
        tile.compose(grid, cell, frame);
        for (offset, pixels) in tile.rows.iter().enumerate() {
            if let Some(line) = self.backdrop.get_mut(index / COLUMNS * LINES + offset) {
                let [left, middle, right, _] = pixels.to_le_bytes();
                line[index % COLUMNS] = [left, middle, right];
            }
        }
    }
}

/// Moves all of `bytes` towards the start, or towards the end if `by` is negative.
fn slide(bytes: &mut [u8], by: isize) {
    let (from, to) = (by.max(0) as usize, (-by).max(0) as usize);
    if let Some(kept) = bytes.len().checked_sub(by.unsigned_abs()) {
        bytes.copy_within(from..from + kept, to);
    }
}

/// Copies a line of pixels less its first `skip`, 32 at a time.
#[inline(always)]
fn copy_line(from: &Line, skip: u32, to: &mut [u8; ROW_BYTES]) {
    let [a, b, c, d, e, f]: [u64; 6] = bytemuck::must_cast(*from);
    let join = |left: u64, right: u64| left.wrapping_shr(2 * skip) | (right << 1).wrapping_shl(63 - 2 * skip);
    *to = bytemuck::must_cast([join(a, b), join(b, c), join(c, d), join(d, e), join(e, f)]);
}
