//! Saves that start close to what mashing from a new island would hardly ever reach.

use super::mash::{DOWN, RIGHT, Run, UP, X, Z};
use crate::disk_properties::round_trip;
use campcraft::catalog::{Block, Goal, Item, Realm, Settler};
use campcraft::console::Devices;
use campcraft::generate;
use campcraft::input::DOUBLE_TAP_GAP;
use campcraft::save::Options;
use campcraft::world::{Bag, Cell, DAY, DUSK, Dir, LAIR, MOST_FIXTURES, NIGHT, World};
use campcraft_tools::{Stage, camp, put_above_chest, trials};
use fastrand::Rng;

/// Frames, and the pad that is held for them.
type Opening = &'static [(u32, u8)];

pub struct Start {
    stage: fn(&mut World, &mut Rng),
    /// Played after Continue, before the mashing.
    opening: Opening,
}

const fn start(stage: fn(&mut World, &mut Rng), opening: Opening) -> Start {
    Start { stage, opening }
}

const ACT: Opening = &[(1, X), (8, 0)];
const BUY: Opening = &[(1, X), (30, 0), (1, X)];
/// No save holds monsters, so they need time to come.
const LURK: Opening = &[(2000, 0)];
/// Asks for a save now and then, once monsters have had time to come close.
const DOZE: Opening = &[(600, 0), (1, X), (700, 0), (1, X), (800, 0), (1, X), (900, 0), (1, X), (8, 0)];
/// Straight down, to a chest if it is there.
const DIG: Opening = &[(500, DOWN | X)];
/// The same, and then the held answer that starts anew.
const START_ANEW: Opening = &[(500, DOWN | X), (60, 0), (1, DOWN), (1, 0), (60, X)];
const DESCEND: Opening = &[(1, X), (60, 0)];
/// Down the well, and up the rope.
const CLIMB: Opening = &[(1, X), (60, 0), (120, UP | X)];
/// Down the well, to lash at the floor, and at the rope after a jump.
const LASH: Opening = &[(1, X), (8, 0), (1, UP | X), (1024, 0), (300, UP | X), (100, DOWN | X)];
/// Down the well and away from the rope, to lash upward while the first fly passes.
const CATCH: Opening = &[(1, X), (60, 0), (30, RIGHT), (900, 0), (300, UP | X)];
/// Down the stairs, to the deepest floor that is open.
const DELVE: Opening = &[(1, X), (8, 0), (1, DOWN), (1, 0), (1, X), (1, 0), (200, UP)];
/// Down the well to dig, and home by the bag.
#[rustfmt::skip]
const RETURN: Opening = &[
    (1, X), (60, 0), (60, DOWN | X), (1, 0),
    (1, Z), (1, 0), (1, UP), (1, RIGHT), (1, 0), (1, RIGHT), (1, 0), (1, RIGHT), (1, X), (1, 0), (1, DOWN), (1, X), (8, 0),
];
/// Lights the beacon, and lets the raiders come.
const RAID: Opening = &[(1, X), (2000, 0)];
const FEND: Opening = &[(40, 0), (1, X)];
const FEND_FRAMES: u32 = 2000;

pub static STARTS: &[Start] = &[
    start(|world, _| world.story.time = DUSK - 50, &[(60, 0)]),
    start(|world, _| before_dawn(world), &[(60, 0)]),
    start(|world, _| beside(world, Block::Trader), BUY),
    start(|world, _| beside(world, Block::Well), ACT),
    start(|world, _| beside(world, Block::Stairs), ACT),
    start(among_fixtures, ACT),
    start(at_the_fixture_limit, ACT),
    start(|world, _| in_a_shelter(world), ACT),
    start(|world, _| world.hero.bag = full_stacks(world), &[]),
    start(|world, _| (world.hero.held, world.hero.vitals.food) = (Item::Pie, 0), ACT),
    start(|world, _| (world.hero.held, world.hero.vitals.mana) = (Item::Mend, 0), ACT),
    start(|world, _| night(world, Item::Pickaxe), LURK),
    start(|world, _| night(world, Item::Bow), FEND),
    start(|world, _| night(world, Item::Flare), FEND),
    start(|world, _| night(world, Item::Flask), FEND),
    start(|world, _| by_the_fire_at_night(world), FEND),
    start(|world, _| looting_with_a_full_purse(world), LURK),
    start(|world, _| about_to_faint(world), LURK),
    start(|world, _| waking_on_the_loot(world), &[(1, X), (8, 0), (1, RIGHT), (2000, 0)]),
    start(|world, _| above_frogs_chest(world), DIG),
    start(|world, _| above_frogs_chest(world), START_ANEW),
    start(|world, _| at_the_well(world, 0), CATCH),
    start(|world, _| beside(world, Block::Well), CLIMB),
    start(|world, _| at_the_well_with_full_stacks(world), LASH),
    start(|world, _| taking_the_campfire_before_dawn(world), &[(1, X), (60, 0)]),
    start(|world, _| at_the_stairs(world, 0), DELVE),
    start(|world, _| at_the_stairs(world, LAIR), DELVE),
    start(|world, _| (world.hero.held, world.hero.bag[Item::Ember]) = (Item::Ember, 1), ACT),
    start(|world, _| at_the_beacon(world, DAY), ACT),
    start(|world, _| at_the_beacon(world, 0), RAID),
    start(|world, rng| in_a_fort(world, rng.u32(..LAIR)), ACT),
    start(|world, rng| in_a_fort(world, rng.choice([LAIR, LAIR + 1, 255]).unwrap()), RAID),
    start(|world, _| beside_a_settler(world), ACT),
    start(|world, _| at_sealed_stairs(world), ACT),
    start(|world, _| beside(world, Block::Well), RETURN),
    start(|world, _| by_the_fire_at_night(world), DOZE),
    start(|world, _| generate::cavern(world, Realm::Frog), CLIMB),
    start(|world, _| closing_a_shelter(world), ACT),
];

/// Goes down to any floor, with any purse, and perhaps with no bow or with the ember.
pub static DELVING: Start = start(
    |world, rng| {
        at_the_stairs(world, rng.u32(..=LAIR));
        (world.hero.bag[Item::Bow], world.hero.bag[Item::Ember]) = (rng.u8(..2), rng.u8(..2));
        world.hero.bag[Item::Arrow] = rng.choice([0, 20, u8::MAX]).unwrap();
        world.hero.bag[Item::Coin] = rng.choice([0, 20, 20, u8::MAX]).unwrap();
    },
    DELVE,
);

/// Goes down the well, for its first chest or a later one.
pub static CAVING: Start = start(|world, rng| at_the_well(world, rng.u32(..2) << Goal::Treasure as u32), DESCEND);

/// Lights the beacon for any raid, in a fort.
pub static RAIDING: Start =
    start(|world, rng| in_a_fort(world, rng.choice([0, 1, 2, LAIR, LAIR, 9, 255]).unwrap()), ACT);

impl Start {
    /// A random island, a rich bag and any options, with the start's own changes.
    pub fn disk(&self, rng: &mut Rng) -> Vec<u8> {
        let mut world = Stage::generated(rng.u16(..).into()).world;
        for item in Item::all().filter(|&item| item.stacks() && item != Item::Campfire) {
            world.hero.bag[item] = if rng.u8(..8) == 0 { u8::MAX } else { rng.u8(1..100) };
        }
        for item in [Item::Bow, Item::Mend, Item::Flare] {
            world.hero.bag[item] = 1;
        }
        world.hero.bag[Item::Axe] = rng.u8(..2);
        (self.stage)(&mut world, rng);
        world.hero.bag[Item::Shard] = world.story.has_shard().into();
        // The top bit is the page's, whose own tests mash its disks.
        round_trip(&world, Options::from_byte(rng.u8(..) & 0x7f))
    }

    pub fn opening(&self) -> Vec<Run> {
        let times = if self.opening == FEND { FEND_FRAMES / FEND[0].0 } else { 1 };
        let runs = [&[(1, 0), (1, X), (DOUBLE_TAP_GAP + 1, 0)], &self.opening.repeat(times as usize)[..]].concat();
        runs.into_iter().map(|(frames, pad)| Run { frames, devices: Devices { pad, ..Devices::default() } }).collect()
    }
}

/// The cells that can be built on, nearest to the hero first.
fn plots(world: &World) -> Vec<Cell> {
    let mut cells: Vec<_> =
        Cell::all().filter(|&cell| world.grid.is_vacant(cell) && cell != world.hero.actor.cell).collect();
    cells.sort_by_key(|cell| cell.distance_squared(world.hero.actor.cell));
    cells
}

fn beside(world: &mut World, block: Block) {
    let place = world.grid.find(world.hero.actor.cell, block).unwrap();
    world.hero.actor.cell = world.free_cell_near(place);
    world.hero.actor.facing = world.hero.actor.cell.toward(place);
}

fn above_frogs_chest(world: &mut World) {
    at_the_well(world, 0);
    generate::cavern(world, Realm::Frog);
    put_above_chest(world);
}

fn at_the_well(world: &mut World, goals: u32) {
    (world.hero.bag[Item::LeafPick], world.hero.bag[Item::StonePick]) = (1, 1);
    beside(world, Block::Well);
    world.story.goals = goals;
    for item in [Item::Stone, Item::Iron, Item::Coin, Item::Flask] {
        world.hero.bag[item] = 0;
    }
}

fn at_the_well_with_full_stacks(world: &mut World) {
    beside(world, Block::Well);
    world.hero.bag = full_stacks(world);
}

/// With every tree and berry bush felled, so that there is much to grow back.
fn before_dawn(world: &mut World) {
    world.story.time = DAY + NIGHT - 50;
    for cell in Cell::all() {
        if world.grid.is_editable(cell) && world.grid.block(cell) == world.grid.ground(cell).info().local_form {
            world.grid.clear(cell);
        }
    }
}

fn among_fixtures(world: &mut World, rng: &mut Rng) {
    let kinds = [Block::Door, Block::Gate, Block::Gate, Block::Lantern, Block::Lever, Block::LeverThrown, Block::Fence];
    let kinds = [&kinds[..], &[Block::Spikes, Block::BoltTrap]].concat();
    for cell in plots(world).into_iter().take(MOST_FIXTURES - 1) {
        world.grid.set(cell, *rng.choice(&kinds).unwrap());
    }
    let lever = plots(world)[0];
    world.grid.set(lever, Block::Lever);
    beside(world, Block::Lever);
    (world.hero.held, world.story.time) = (Item::Fence, DAY);
}

fn at_the_fixture_limit(world: &mut World, rng: &mut Rng) {
    let plots = plots(world);
    let site = *plots.iter().find(|cell| plots.contains(&cell.step(Dir::Right))).unwrap();
    (world.hero.actor.cell, world.hero.actor.facing, world.hero.held) = (site, Dir::Right, Item::Door);
    for cell in plots.into_iter().filter(|cell| cell.steps_to(site) > 1).take(MOST_FIXTURES) {
        world.grid.set(cell, rng.choice([Block::Door, Block::Gate, Block::Lantern]).unwrap());
    }
}

/// Moves the campfire and the hero to a place with room around it.
fn make_camp(world: &mut World) {
    let plots = plots(world);
    let yard = |centre: Cell| (-2..=1).flat_map(move |x| (-1..=1).map(move |y| centre.offset(x, y)));
    let site = *plots.iter().find(|&&centre| yard(centre).all(|cell| plots.contains(&cell))).unwrap();
    world.grid.clear(world.campfire);
    world.set_campfire(site);
    world.hero.actor.cell = site;
}

fn in_a_shelter(world: &mut World) {
    make_camp(world);
    for cell in world.campfire.neighbours() {
        world.grid.set(cell, Block::Door);
    }
    world.story.time = DAY;
}

fn closing_a_shelter(world: &mut World) {
    in_a_shelter(world);
    let gap = world.campfire.step(Dir::Left);
    world.grid.clear(gap);
    (world.hero.actor.cell, world.hero.actor.facing, world.hero.held) = (gap.step(Dir::Left), Dir::Right, Item::Fence);
}

fn full_stacks(world: &World) -> Bag {
    let mut bag = world.hero.bag;
    Item::all().filter(|&item| item.stacks() && item != Item::Campfire).for_each(|item| bag[item] = u8::MAX);
    bag
}

/// A late night in the village, out of the campfire's light, and close to the next level.
fn night(world: &mut World, held: Item) {
    beside(world, Block::Well);
    world.hero.actor.facing = Dir::all().find(|&dir| !world.grid.is_solid(world.hero.actor.cell.step(dir))).unwrap();
    (world.hero.held, world.story.time, world.story.nights) = (held, DAY, 9);
    world.hero.vitals.experience = if held == Item::Pickaxe { 27 } else { 3 };
}

fn by_the_fire_at_night(world: &mut World) {
    (world.hero.actor.cell, world.story.time, world.story.nights) = (world.campfire, DAY, 9);
}

/// Among trees and fences, for a blast to take.
fn looting_with_a_full_purse(world: &mut World) {
    night(world, Item::Pickaxe);
    world.hero.bag = full_stacks(world);
    world.hero.bag[Item::Fence] = 0;
    for cell in plots(world).into_iter().take(60).step_by(3) {
        world.grid.set(cell, Block::Fence);
    }
}

fn about_to_faint(world: &mut World) {
    night(world, Item::Pickaxe);
    (world.hero.vitals.health, world.hero.vitals.food, world.hero.vitals.experience) = (1, 0, 0);
}

/// The opening takes the campfire and steps onto its site. Monsters can come only from the right, so that is where
/// their coins fall, and where the hero wakes with room for them.
fn waking_on_the_loot(world: &mut World) {
    facing_the_campfire(world);
    for (x, y) in [(0, -1), (0, 1), (-1, -1), (-1, 1), (-2, 0)] {
        world.grid.set(world.campfire.offset(x, y), Block::Wall);
    }
    (world.story.time, world.story.nights) = (DAY, 0);
    (world.hero.bag[Item::Coin], world.hero.vitals.health, world.hero.vitals.food) = (u8::MAX, 1, 0);
}

fn facing_the_campfire(world: &mut World) {
    make_camp(world);
    (world.hero.actor.cell, world.hero.actor.facing) = (world.campfire.step(Dir::Left), Dir::Right);
}

fn taking_the_campfire_before_dawn(world: &mut World) {
    facing_the_campfire(world);
    before_dawn(world);
}

fn at_the_stairs(world: &mut World, floors: u32) {
    beside(world, Block::Stairs);
    (world.hero.bag[Item::Key], world.story.floors, world.story.raids) = (1, floors, floors);
}

fn at_sealed_stairs(world: &mut World) {
    at_the_stairs(world, 1);
    world.story.raids = 0;
}

/// Beside the fire, with the first shard in hand.
fn at_the_beacon(world: &mut World, time: u32) {
    make_camp(world);
    camp::raise(world, &camp::beacon(world.campfire));
    (world.hero.held, world.story.floors, world.story.time) = (Item::Shard, 1, time);
    world.hero.actor.cell = world.campfire.offset(1, 0);
}

/// The same after `won` raids, in a fort with traps and three houses.
fn in_a_fort(world: &mut World, won: u32) {
    trials::fort(world);
    camp::raise(world, &camp::beacon(world.campfire));
    (world.story.floors, world.story.raids) = (LAIR.min(won + 1), won);
    world.story.goals = ((1 << Goal::Ember as u32) - 1) | u32::from(won >= LAIR) << Goal::Ember as u32;
    world.story.goals |= Settler::all().map(|settler| 1 << settler.info().goal as u32).sum::<u32>();
    world.hero.bag[Item::Ember] = (won >= LAIR).into();
    world.hero.held = if won < LAIR { Item::Shard } else { Item::Ember };
    world.hero.actor.cell = world.campfire.offset(1, 0);
    world.grid.clear(world.hero.actor.cell);
}

/// Facing a settler who has no house.
fn beside_a_settler(world: &mut World) {
    (world.story.floors, world.story.raids) = (LAIR, LAIR);
    let stand = Stage::generated(world.story.seed).quest(LAIR, LAIR).play_on_host().world().homes[Settler::Smith].stand;
    (world.hero.actor.cell, world.hero.actor.facing) = (stand.step(Dir::Up), Dir::Down);
    world.grid.clear(world.hero.actor.cell);
}
