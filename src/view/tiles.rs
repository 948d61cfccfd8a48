//! The grid's picture. A tile is composed once, with its neighbours' edges, and then only copied as the view scrolls.

use super::canvas::{Canvas, EACH_PIXEL, ROW_BYTES, TILE_ROW, darken};
use crate::assets::Sprite;
use crate::catalog::{Block, Edge, Traits};
use crate::console::SCREEN;
use crate::play::VIEW_HEIGHT;
use crate::world::{Cell, Grid, TILE};
use bytemuck::Zeroable;

/// The most tiles that are partly in view.
const COLUMNS: usize = (SCREEN / TILE + 2) as usize;
const ROWS: usize = (VIEW_HEIGHT / TILE + 1) as usize;
/// Makes the camera's coordinates positive, without changing where in a tile they fall.
const WHOLE_TILES: i32 = 64 * TILE;
const RIPPLE_FRAMES: u32 = 64;
const SHADOW_ROWS: usize = 2;
const LEFT_HALF: u32 = 0xfff;

#[derive(Clone, Copy, Zeroable)]
struct Tile {
    /// Says which cell this is and which of its frames; zero for none.
    key: u32,
    rows: [u32; TILE as usize],
}

/// A tile keeps its slot while it is in view, and the one that scrolls in takes the slot of the one that left.
#[derive(Zeroable)]
pub struct Tiles([[Tile; COLUMNS]; ROWS]);

impl Tiles {
    pub fn forget(&mut self) {
        bytemuck::write_zeroes(self);
    }

    /// Fills `VIEW_HEIGHT` rows of the screen from row `top`, with the world's pixel (`x`, `y`) at their top left.
    pub fn draw(&mut self, canvas: &mut Canvas, grid: &Grid, x: i32, y: i32, top: usize, clock: u32) {
        let corner = Cell::at_pixel(x, y);
        let (x, y) = ((x + WHOLE_TILES) as usize, (y + WHOLE_TILES) as usize);
        let tile = TILE as usize;
        let mut lines = canvas.bytes.as_chunks_mut::<ROW_BYTES>().0.iter_mut().skip(top).take(VIEW_HEIGHT as usize);
        let mut first_line = y % tile;
        for row in 0..ROWS {
            // The row's tiles in the order that they are seen, line by line.
            let mut strip = [[0; COLUMNS * 3 + 3]; TILE as usize];
            for column in 0..COLUMNS {
                let slot = &mut self.0[(y / tile + row) % ROWS][(x / tile + column) % COLUMNS];
                slot.refresh(grid, corner.offset(column as i32, row as i32), clock);
                for (line, pixels) in strip.iter_mut().zip(&slot.rows) {
                    line[column * 3..][..4].copy_from_slice(&pixels.to_le_bytes());
                }
            }
            for (pixels, line) in strip.iter().skip(first_line).zip(&mut lines) {
                scroll(pixels, x % tile, line);
            }
            first_line = 0;
        }
    }
}

/// Copies a line of pixels, less its first `skip`.
fn scroll(pixels: &[u8; COLUMNS * 3 + 3], skip: usize, line: &mut [u8; ROW_BYTES]) {
    for (index, word) in line.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        if let Some(&wide) = pixels.get(index * 4..).and_then(<[u8]>::first_chunk) {
            *word = ((u64::from_le_bytes(wide) >> (2 * skip)) as u32).to_le_bytes();
        }
    }
}

/// Any well mixed bits that depend only on `seed`.
pub fn scramble(seed: u32) -> u32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

impl Tile {
    #[inline(always)]
    fn refresh(&mut self, grid: &Grid, cell: Cell, clock: u32) {
        // Each tile changes frame at its own moment, which looks like water and spreads the work.
        let moment = clock.wrapping_add(cell.index() as u32 * 37);
        let frame = if grid.ground(cell) == Block::Sea { moment / RIPPLE_FRAMES % 2 } else { 0 };
        let key = (cell.index() as u32 + 1) << 1 | frame;
        if self.key != key {
            self.key = key;
            self.compose(grid, cell, frame as u8);
        }
    }

    #[inline(never)]
    fn compose(&mut self, grid: &Grid, cell: Cell, frame: u8) {
        let (ground, block) = (grid.ground(cell), grid.block(cell));
        self.layer(grid, cell, ground, frame);
        if block != ground {
            self.layer(grid, cell, block, frame);
        }
        if grid.block(cell.offset(0, -1)).is(Traits::MASONRY) && !block.is(Traits::MASONRY | Traits::ROOFING) {
            for row in &mut self.rows[..SHADOW_ROWS] {
                *row = darken(*row);
            }
        }
    }

    fn layer(&mut self, grid: &Grid, cell: Cell, block: Block, frame: u8) {
        let info = block.info();
        if scramble(cell.index() as u32) % 8 < info.plain.into() {
            self.rows = [(u32::from(info.color) * EACH_PIXEL) & TILE_ROW; TILE as usize];
        } else if block == Block::Wall && grid.block(cell.offset(0, 1)).is(Traits::MASONRY) {
            self.stamp(Sprite::WALL_TOP, 0, TILE as usize, TILE_ROW);
        } else {
            let frame = if block.is(Traits::ANIMATED) { frame } else { 0 };
            self.stamp(info.sprite.plus(frame), 0, TILE as usize, TILE_ROW);
        }
        if let Some(edge) = info.edge {
            self.outline(grid, cell, edge);
        }
    }

    /// Draws each quarter of the tile as its three neighbours at that corner ask.
    fn outline(&mut self, grid: &Grid, cell: Cell, edge: Edge) {
        let info = edge.info();
        let joins = |x, y| {
            let neighbour = cell.offset(x, y);
            u8::from(grid.block(neighbour).is(info.joins) || grid.ground(neighbour).is(info.joins))
        };
        for quarter in 0..4 {
            let (x, y) = (quarter % 2 * 2 - 1, quarter / 2 * 2 - 1);
            let sides = joins(x, 0) + 2 * joins(0, y);
            let sprite = info.sprites.plus(if sides == 3 { sides + joins(x, y) } else { sides });
            let (from, to) = if y < 0 { (0, info.split.into()) } else { (info.split.into(), TILE as usize) };
            self.stamp(sprite, from, to, if x < 0 { LEFT_HALF } else { TILE_ROW ^ LEFT_HALF });
        }
    }

    fn stamp(&mut self, sprite: Sprite, from: usize, to: usize, columns: u32) {
        for y in from..to.min(TILE as usize) {
            let (old, row) = (self.rows[y], sprite.rows()[y]);
            self.rows[y] = old ^ (old ^ row.pixels()) & row.mask() & columns;
        }
    }
}
