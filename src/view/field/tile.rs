//! One tile's picture: its ground, what stands on it, and the edges and shadow that its neighbours give it.

use crate::assets::Sprite;
use crate::catalog::{Block, Edge, Traits};
use crate::view::paint::canvas::{EACH_PIXEL, TILE_ROW, darken};
use crate::view::scramble;
use crate::world::{Cell, Grid, TILE};

const SHADOW_ROWS: usize = 2;
const LEFT_HALF: u32 = 0xfff;

pub struct Tile {
    pub rows: [u32; TILE as usize],
}

impl Tile {
    pub fn compose(&mut self, grid: &Grid, cell: Cell, block: Block, frame: u8) {
        let ground = grid.ground(cell);
        self.layer(grid, cell, ground, frame);
        if block != ground {
            self.layer(grid, cell, block, frame);
        } else if ground.is(Traits::SITE) {
            self.stamp(Sprite::STUMP, 0, TILE as usize, TILE_ROW);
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
        } else {
            self.stamp(picture(grid, cell, block, frame), 0, TILE as usize, TILE_ROW);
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
            let block = grid.block(neighbour);
            // Sand that fills water is land.
            u8::from(block.is(info.joins) || block != Block::Sand && grid.ground(neighbour).is(info.joins))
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
        let picture = sprite.rows();
        for y in from..to.min(TILE as usize) {
            let (old, row) = (self.rows[y], picture.at(y));
            self.rows[y] = old ^ (old ^ row.pixels) & row.mask & columns;
        }
    }
}

/// Whether a door or a gate at `cell` is in a line that does.
pub fn runs_north_south(grid: &Grid, cell: Cell) -> bool {
    grid.block(cell.offset(0, 1)).is(Traits::BUILT) && !grid.block(cell.offset(1, 0)).is(Traits::BUILT)
}

fn picture(grid: &Grid, cell: Cell, block: Block, frame: u8) -> Sprite {
    let beside = |x, y, traits| grid.block(cell.offset(x, y)).is(traits);
    let sprite = block.info().sprite;
    if block == Block::Wall && beside(0, 1, Traits::MASONRY) {
        Sprite::WALL_TOP
    } else if block == Block::Masonry && !beside(0, 1, Traits::MASONRY) {
        Sprite::RUIN_FACE
    } else if block.is(Traits::OPENS) {
        sprite.plus(u8::from(runs_north_south(grid, cell)) * 2 + (frame | u8::from(!block.is(Traits::SOLID))))
    } else {
        sprite.plus(if block.is(Traits::ANIMATED) { frame } else { 0 })
    }
}
