//! The grid's picture. Tiles are composed into a backdrop a little larger than the view, which is copied each frame.

use super::tile::Tile;
use crate::assets::Sprite;
use crate::catalog::{Block, Form};
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::canvas::{Canvas, ROW_BYTES};
use crate::world::{Cell, Grid, TILE, Version, World};
use bytemuck::Zeroable;

/// Enough for every tile that is partly in view, and a whole number of 64-bit words.
const COLUMNS: usize = 16;
const ROWS: usize = (VIEW_HEIGHT / TILE + 1) as usize;
const TILES: usize = ROWS * COLUMNS;
const LINES: usize = TILE as usize;
const STRIPS: usize = TILES * LINES;
const RIPPLE_FRAMES: u32 = 64;

/// One line of a tile.
type Strip = [u8; TILE as usize / 4];

/// What the backdrop shows of each cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Blocks,
    /// Only what lies flat, for the first-person view.
    Floor,
}

pub fn floor_of(grid: &Grid, cell: Cell) -> Block {
    if grid.block(cell).info().form == Form::Flat { grid.block(cell) } else { grid.ground(cell) }
}

/// Both arrays are rings, in which a cell always has the same place and any view's cells fill every place once. So a
/// tile stays put while it is in view, and one that scrolls in overwrites one that left.
///
/// For example, with 4 columns and 2 rows, cell (x, y) has place `(4 * y + x) % 8`. A view from (2, 0) has the places
/// `2 3 4 5` over `6 7 0 1`. One step to the right, it has `3 4 5 6` over `7 0 1 2`: six cells keep their places, and
/// the two new ones take places 6 and 2, which the left column has given up.
#[derive(Clone, Zeroable)]
pub struct Tiles {
    /// The grid that the backdrop shows.
    version: Version,
    /// Which cell each tile of the backdrop shows, with its layer and its frame; zero for none.
    keys: [u16; TILES],
    /// The ring's first line is repeated after its last, so that any line can be read in one piece.
    backdrop: [Strip; STRIPS + COLUMNS],
}

/// A cell's place in a ring of `COLUMNS` columns, before wrapping, if each tile has `lines` places.
const fn place(cell: Cell, lines: usize) -> usize {
    cell.index() / Cell::SIDE * lines * COLUMNS + cell.index() % Cell::SIDE
}

impl Tiles {
    pub fn forget(&mut self) {
        self.keys.fill(0);
    }

    /// Brings the backdrop up to date for a view with the world's pixel (`x`, `y`) at its top left.
    pub fn compose_around(&mut self, world: &World, x: i32, y: i32, layer: Layer) {
        let (grid, clock, passing) = (&world.grid, world.clock, [world.hero.actor.cell, world.hero.actor.origin()]);
        if core::mem::replace(&mut self.version, grid.version) != grid.version {
            self.forget();
        }
        let corner = Cell::at_pixel(x, y);
        let (first_key, first_strip) = (place(corner, 1), place(corner, LINES));
        for index in 0..TILES {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            let cell = corner.offset(column as i32, row as i32);
            // Each tile changes frame at its own moment, which looks like water and spreads the work.
            let moment = clock.wrapping_add(cell.index() as u32 * 37);
            let ripples = grid.ground(cell) == Block::Sea && moment / RIPPLE_FRAMES % 2 == 1;
            // A door's second frame is the open one.
            let frame = u8::from(ripples || cell == passing[0] || cell == passing[1]);
            let key = (cell.index() as u16 + 1) << 2 | (layer as u16) << 1 | u16::from(frame);
            if core::mem::replace(&mut self.keys[(first_key + index) % TILES], key) != key {
                let block = if layer == Layer::Floor { floor_of(grid, cell) } else { grid.block(cell) };
                self.compose(first_strip + row * LINES * COLUMNS + column, grid, cell, block, frame);
            }
        }
    }

    /// Copies that view to the screen, from row `top`.
    pub fn draw(&self, canvas: &mut Canvas, x: i32, y: i32, top: usize) {
        let corner = Cell::at_pixel(x, y);
        let first_strip = place(corner, LINES);
        let (x, y) = (x - corner.x() * TILE, y - corner.y() * TILE);
        let screen = &mut *canvas.rows;
        for line in 0..VIEW_HEIGHT as usize {
            let start = (first_strip + (line + y as usize) * COLUMNS) % STRIPS;
            if let (Some(from), Some(to)) = (self.backdrop[start..].first_chunk(), screen.get_mut(line + top)) {
                copy_line(from, x as u32, to);
            }
        }
    }

    /// The colour at a pixel of the world that is in that view.
    #[inline(always)]
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        const STRIP: usize = size_of::<Strip>();
        const ORIGIN: i32 = (place(Cell::new(0, 0), LINES) * STRIP) as i32;
        let byte = (ORIGIN + y * (COLUMNS * STRIP) as i32 + (x >> 2)) as usize % (STRIPS * STRIP);
        u32::from(self.backdrop.as_flattened()[byte]) >> ((x & 3) * 2) & 3
    }

    /// Lays a sprite on a tile of that view, until it is next brought up to date.
    pub fn stamp(&mut self, cell: Cell, sprite: Sprite) {
        self.keys[place(cell, 1) % TILES] = 0;
        for line in 0..LINES {
            let (strip, row) =
                (&mut self.backdrop[(place(cell, LINES) + line * COLUMNS) % STRIPS], sprite.rows().at(line));
            for (part, byte) in strip.iter_mut().enumerate() {
                *byte = *byte & !(row.mask >> (8 * part)) as u8 | (row.pixels >> (8 * part)) as u8;
            }
        }
    }

    #[inline(never)]
    fn compose(&mut self, first_strip: usize, grid: &Grid, cell: Cell, block: Block, frame: u8) {
        let mut tile = Tile { rows: [0; LINES] };
        tile.compose(grid, cell, block, frame);
        for line in 0..LINES {
            let [left, middle, right, _] = tile.rows[line].to_le_bytes();
            let mut index = (first_strip + line * COLUMNS) % STRIPS;
            while let Some(strip) = self.backdrop.get_mut(index) {
                *strip = [left, middle, right];
                index += STRIPS;
            }
        }
    }
}

/// Copies a line of pixels less its first `skip`, 32 at a time.
#[inline(always)]
fn copy_line(from: &[Strip; COLUMNS], skip: u32, to: &mut [u8; ROW_BYTES]) {
    let [a, b, c, d, e, f]: [u64; 6] = bytemuck::must_cast(*from);
    *to =
        bytemuck::must_cast([join(a, b, skip), join(b, c, skip), join(c, d, skip), join(d, e, skip), join(e, f, skip)]);
}

#[inline(always)]
fn join(left: u64, right: u64, skip: u32) -> u64 {
    left.wrapping_shr(2 * skip) | (right << 1).wrapping_shl(63 - 2 * skip)
}
