//! Which parts of a world are saved, where, and in how many bits.

use super::{COUNTS, Format, OPTIONS, POSITIONS, bits::Bits, codes};
use crate::catalog::{Block, Goal, Item, Raid, Realm, Traits};
use crate::generate;
use crate::world::{Bag, Belongings, Cell, DAY, Dir, FULL, Grid, ISLAND, MOST_FIXTURES, NIGHT, Story, World};

const MAP: usize = 1;
const CODE_BITS: u32 = 3;
/// The tail's bit fields start here, with the mode.
const FIELDS: usize = OPTIONS + 1;
const MODE_BITS: u32 = 2;
const CLASSIC: u32 = 0;
pub const ADVENTURE: u32 = 1;
const FROG: u32 = 2;
/// The disk holds options and no world.
pub const NO_WORLD: u32 = 3;
/// The world's number follows the mode, the facing and the held item, at the next whole byte.
const NUMBER: usize = FIELDS + 2;
const NUMBER_BITS: u32 = 16;
/// Format 2 has one more, after the tools.
const GOAL_BITS: u32 = 22;
const FIXTURE_COUNT_BITS: u32 = 6;
const GAP_BITS: u32 = 6;
const TILES: i32 = ISLAND * ISLAND;

const _: () = assert!(Goal::Roam as u32 <= GOAL_BITS + 1 && MOST_FIXTURES < 1 << FIXTURE_COUNT_BITS);

/// A copy of all that is saved but the tiles, so that one list of fields can read it and write it.
struct Fields {
    hero: Cell,
    /// In Frog, the chest.
    campfire: Cell,
    facing: Dir,
    held: Item,
    belongings: Belongings,
}

pub fn mode(bits: &mut Bits, mode: u32) -> u32 {
    bits.seek(FIELDS);
    bits.field(MODE_BITS, mode)
}

pub fn number(bits: &mut Bits, number: u32) -> u32 {
    bits.seek(NUMBER);
    bits.field(NUMBER_BITS, number)
}

pub fn write(bits: &mut Bits, world: &World) {
    bits.seek(MAP);
    for tile in 0..TILES {
        bits.field(CODE_BITS, codes::of_block(world.grid.block(cell_of(tile))));
    }
    let mode = if world.realm == Realm::Frog { FROG } else { u32::from(world.is_adventure()) * ADVENTURE };
    Fields::of(world).transfer(bits, mode, Format::Second);
    if world.is_adventure() {
        write_fixtures(bits, &world.grid);
    }
}

pub fn read(bits: &mut Bits, world: &mut World, format: Format) {
    let mode = mode(bits, 0);
    if mode == ADVENTURE {
        generate::island(world, number(bits, 0));
    } else {
        world.reset();
    }
    if mode == FROG {
        world.go_below(Realm::Frog, Block::Cave, Block::Bedrock);
    }
    bits.seek(MAP);
    for cell in (0..TILES).map(cell_of) {
        let code = bits.field(CODE_BITS, 0) as usize;
        let block = if mode == FROG { Block::CAVERN.nth(code) } else { Block::MINICRAFT.nth(code) };
        if world.grid.is_editable(cell) {
            world.grid.set(cell, block.on(world.grid.ground(cell)));
        }
    }
    let mut fields = Fields::of(world);
    fields.transfer(bits, mode, format);
    world.hero.actor.cell = fields.hero;
    world.hero.actor.facing = fields.facing;
    world.campfire = fields.campfire;
    let exists = mode != CLASSIC || Item::CLASSIC.holds(fields.held);
    world.hero.held = if exists && fields.held.usage_in(world.realm).is_held() { fields.held } else { Item::Pickaxe };
    world.set_belongings(&fields.belongings);
    if mode == ADVENTURE {
        read_fixtures(bits, &mut world.grid, format);
    }
}

impl Fields {
    fn of(world: &World) -> Self {
        Self {
            hero: world.hero.actor.cell,
            campfire: if world.is_below() { world.treasure } else { world.campfire_site() },
            facing: world.hero.actor.facing,
            held: world.hero.held,
            belongings: world.belongings(),
        }
    }

    /// To the disk or from it, as `bits` is a writer or a reader.
    fn transfer(&mut self, bits: &mut Bits, mode: u32, format: Format) {
        let Belongings { story, vitals, bag } = &mut self.belongings;
        for index in 0..codes::MINICRAFT_STACKS.count {
            let count = &mut bag[codes::MINICRAFT_STACKS.nth(index)];
            *count = bits.byte(COUNTS + index, *count);
        }
        position(bits, POSITIONS, &mut self.hero);
        position(bits, POSITIONS + 2, &mut self.campfire);

        self::mode(bits, mode);
        self.facing = codes::FACINGS.nth(bits.field(2, codes::FACINGS.place(self.facing) as u32) as usize);
        self.held = codes::HELD_ITEMS.nth_or_first(bits.field(6, codes::HELD_ITEMS.place(self.held) as u32) as usize);
        bits.seek(NUMBER);
        bits.number(NUMBER_BITS, &mut story.seed);
        if mode == CLASSIC {
            return;
        }
        story.time = bits.field(15, story.time) % (DAY + NIGHT);
        bits.number(8, &mut story.nights);
        bits.number(8, &mut story.descents);
        let last_goal = story.goals >> GOAL_BITS;
        bits.number(GOAL_BITS, &mut story.goals);
        bits.number(2, &mut story.floors);
        vitals.health = bits.field(3, vitals.health).clamp(1, FULL);
        vitals.food = bits.field(3, vitals.food).min(FULL);
        vitals.mana = bits.field(3, vitals.mana).min(FULL);
        bits.number(8, &mut vitals.experience);
        for item in codes::ADVENTURE_ITEMS.all() {
            bag[item] = bits.field(if item.stacks() { 8 } else { 1 }, bag[item].into()) as u8;
        }
        if format == Format::First {
            return migrate(story, bag);
        }
        story.goals |= bits.field(1, last_goal) << GOAL_BITS;
        bits.number(8, &mut story.raids);
        for item in codes::DEFENCES.all() {
            bag[item] = bits.field(8, bag[item].into()) as u8;
        }
    }
}

/// Format 1 had no raids. Those before the floors that it had opened count as won, and a won world gets its ember back.
fn migrate(story: &mut Story, bag: &mut Bag) {
    // Carts without the ruins kept the frog's lessons in the bits from `Kindle` on.
    let last_goal = if story.has(Goal::Ember) { Goal::Defend } else { Goal::Beacon };
    story.goals &= (2 << last_goal as u32) - 1;
    story.raids = story.floors;
    if story.has(Goal::Defend) {
        story.raids = Raid::COUNT as u32;
        bag[Item::Ember] = 1;
    }
}

/// Their count, then the gap to each from the one before, in tiles of the map.
///
/// A gap is a 1 for each whole 64, a 0, and the rest in 6 bits. With fixtures on tiles 3 and 140, the gaps are 3 and
/// 136 = 2 * 64 + 8, and the bits after the count are `0 110000` and `1 1 0 000100`, each rest with its lowest bit first.
fn write_fixtures(bits: &mut Bits, grid: &Grid) {
    bits.field(FIXTURE_COUNT_BITS, Cell::all().filter(|&cell| grid.block(cell).is_fixture()).count() as u32);
    let mut gap = 0;
    for tile in 0..TILES {
        if grid.block(cell_of(tile)).is_fixture() {
            for ones_left in (0..=gap >> GAP_BITS).rev() {
                bits.field(1, (ones_left > 0).into());
            }
            bits.field(GAP_BITS, core::mem::take(&mut gap));
        } else {
            gap += 1;
        }
    }
}

fn read_fixtures(bits: &mut Bits, grid: &mut Grid, format: Format) {
    let mut tile = 0;
    for _ in 0..bits.field(FIXTURE_COUNT_BITS, 0).min(MOST_FIXTURES as u32) {
        while tile < TILES && bits.field(1, 0) == 1 {
            tile += 1 << GAP_BITS;
        }
        tile += bits.field(GAP_BITS, 0) as i32;
        let cell = cell_of(tile);
        if tile < TILES && grid.ground(cell).is(Traits::SOIL) {
            grid.set(cell, codes::FIXTURES[format as usize][codes::of_block(grid.block(cell)) as usize % 8]);
        }
        tile += 1;
    }
}

/// The map's tiles are numbered row by row.
fn cell_of(tile: i32) -> Cell {
    Cell::new(tile % ISLAND, tile / ISLAND)
}

fn position(bits: &mut Bits, index: usize, cell: &mut Cell) {
    *cell = Cell::new(bits.byte(index, cell.x() as u8).into(), bits.byte(index + 1, cell.y() as u8).into());
}
