//! Which parts of a world are saved, where, and in how many bits.

use super::{COUNTS, OPTIONS, POSITIONS, bits::Bits};
use crate::catalog::{Block, Goal, Item, Traits};
use crate::generate;
use crate::world::{Cell, DAY, Dir, FULL, ISLAND, MOST_FIXTURES, NIGHT, World};

const MAP: usize = 1;
const CODE_BITS: u32 = 3;
const MINICRAFT_COUNTS: usize = 8;
/// The tail's bit fields start here, with the mode.
const FIELDS: usize = OPTIONS + 1;
const MODE_BITS: u32 = 2;
const ADVENTURE: u32 = 1;
/// The seed follows the mode, the facing and the held item, at the next whole byte.
const ADVENTURE_FIELDS: usize = FIELDS + 2;
const SEED_BITS: u32 = 16;
const GAP_BITS: u32 = 6;

fn mode(bits: &mut Bits, world_mode: u32) -> u32 {
    bits.seek(FIELDS);
    bits.field(MODE_BITS, world_mode)
}

pub fn is_known_mode(bits: &mut Bits) -> bool {
    mode(bits, 0) <= ADVENTURE
}

pub fn is_adventure(bits: &mut Bits) -> bool {
    mode(bits, 0) == ADVENTURE
}

/// Makes the ground that the disk's blocks stand on.
pub fn lay_ground(bits: &mut Bits, world: &mut World) {
    if is_adventure(bits) {
        bits.seek(ADVENTURE_FIELDS);
        generate::island(world, bits.field(SEED_BITS, 0));
    } else {
        world.reset();
    }
}

/// Copies `world` to the disk or the disk to `world`, as `bits` is a writer or a reader.
pub fn transfer(bits: &mut Bits, world: &mut World) {
    bits.seek(MAP);
    for cell in Cell::all().filter(|cell| cell.is_on_island()) {
        let code = bits.field(CODE_BITS, world.grid.block(cell).code());
        if !bits.writing && world.grid.is_editable(cell) {
            world.grid.set(cell, Block::nth(code as usize).on(world.grid.ground(cell)));
        }
    }
    for index in 0..MINICRAFT_COUNTS {
        let count = &mut world.bag[Item::nth(Item::Log as usize + index)];
        *count = bits.byte(COUNTS + index, *count);
    }
    position(bits, POSITIONS, &mut world.hero.cell);
    position(bits, POSITIONS + 2, &mut world.campfire);

    mode(bits, world.is_adventure().into());
    world.hero.facing = Dir::nth(bits.field(2, world.hero.facing as u32) as usize);
    let held = Item::nth(bits.field(5, world.held as u32) as usize);
    let exists = world.is_adventure() || (held as usize) < Item::CLASSIC_COUNT;
    world.held = if exists && held.info().usage.is_held() { held } else { Item::Pickaxe };
    if world.is_adventure() {
        adventure(bits, world);
        fixtures(bits, world);
    }
}

fn adventure(bits: &mut Bits, world: &mut World) {
    let (story, vitals) = (&mut world.story, &mut world.vitals);
    bits.seek(ADVENTURE_FIELDS);
    bits.number(SEED_BITS, &mut story.seed);
    story.time = bits.field(15, story.time) % (DAY + NIGHT);
    bits.number(8, &mut story.nights);
    bits.number(8, &mut story.descents);
    bits.number(22, &mut story.goals);
    // Carts without the ruins kept the frog's first catch in this bit.
    if !story.has(Goal::Ember) {
        story.goals &= !(1 << Goal::Kindle as u32);
    }
    bits.number(2, &mut story.floors);
    vitals.health = bits.field(3, vitals.health).clamp(1, FULL);
    vitals.food = bits.field(3, vitals.food).min(FULL);
    vitals.mana = bits.field(3, vitals.mana).min(FULL);
    bits.number(8, &mut vitals.experience);
    for item in (Item::CLASSIC_COUNT..Item::COUNT).map(Item::nth) {
        world.bag[item] = bits.field(if item.stacks() { 8 } else { 1 }, world.bag[item].into()) as u8;
    }
}

/// Their count, then the gap to each from the one before, in tiles of the map.
fn fixtures(bits: &mut Bits, world: &mut World) {
    let tile = |index: i32| Cell::new(index % ISLAND, index / ISLAND);
    let grid = &mut world.grid;
    let standing = Cell::all().filter(|&cell| grid.block(cell).is_fixture()).count();
    let mut next = 0;
    for _ in 0..bits.field(6, standing as u32).min(MOST_FIXTURES as u32) {
        // A reader has no fixture to find, and would search to the end of the map for each.
        let is_gap = |&index: &i32| bits.writing && !grid.block(tile(index)).is_fixture();
        let gap = (next..ISLAND * ISLAND).take_while(is_gap).count() as u32;
        // A one for each whole 64, then a zero, then the rest.
        let mut whole = 0;
        while next < ISLAND * ISLAND && bits.field(1, (whole < gap >> GAP_BITS).into()) == 1 {
            (whole, next) = (whole + 1, next + (1 << GAP_BITS));
        }
        next += bits.field(GAP_BITS, gap) as i32;
        let cell = tile(next);
        if next < ISLAND * ISLAND && grid.ground(cell).is(Traits::SOIL) {
            grid.set(cell, grid.block(cell).as_fixture());
        }
        next += 1;
    }
}

fn position(bits: &mut Bits, index: usize, cell: &mut Cell) {
    *cell = Cell::new(bits.byte(index, cell.x() as u8).into(), bits.byte(index + 1, cell.y() as u8).into());
}
