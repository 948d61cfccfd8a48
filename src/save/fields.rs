//! Which parts of a world are saved, where, and in how many bits.

use super::{COUNTS, OPTIONS, POSITIONS, bits::Bits};
use crate::catalog::{Block, Item, Use};
use crate::world::{Cell, Dir, World};

const MAP: usize = 1;
const CODE_BITS: u32 = 3;
const MINICRAFT_COUNTS: usize = 8;
/// The tail's bit fields start here, with the mode.
const FIELDS: usize = OPTIONS + 1;
const MODE_BITS: u32 = 2;
const CLASSIC: u32 = 0;

pub fn is_known_mode(bits: &mut Bits) -> bool {
    bits.seek(FIELDS);
    bits.field(MODE_BITS, CLASSIC) == CLASSIC
}

/// Copies `world` to the disk or the disk to `world`, as `bits` is a writer or a reader.
pub fn transfer(bits: &mut Bits, world: &mut World) {
    bits.seek(MAP);
    for cell in Cell::all().filter(|cell| cell.is_on_island()) {
        // The campfire's row is 8, so its low bits leave grass under it.
        let code = bits.field(CODE_BITS, world.grid.block(cell) as u32);
        if !bits.writing {
            world.grid.set(cell, Block::nth(code as usize));
        }
    }
    for index in 0..MINICRAFT_COUNTS {
        let count = &mut world.bag[Item::nth(Item::Log as usize + index)];
        *count = bits.byte(COUNTS + index, *count);
    }
    position(bits, POSITIONS, &mut world.hero.cell);
    position(bits, POSITIONS + 2, &mut world.campfire);

    bits.seek(FIELDS);
    bits.field(MODE_BITS, CLASSIC);
    world.hero.facing = Dir::nth(bits.field(2, world.hero.facing as u32) as usize);
    let held = Item::nth(bits.field(5, world.held as u32) as usize);
    world.held = if held.info().usage == Use::Craft { Item::Pickaxe } else { held };
}

fn position(bits: &mut Bits, index: usize, cell: &mut Cell) {
    *cell = Cell::new(bits.byte(index, cell.x() as u8).into(), bits.byte(index + 1, cell.y() as u8).into());
}
