//! What is done to a new island, for a scene to start from. Each is as heavy as a player can make it.

use campcraft::catalog::{Block, Goal, Item, Traits};
use campcraft::world::{Cell, DAY, Dir, LAIR, MOST_FIXTURES, NIGHT, World};

/// Its monsters are at their most.
const LATE_NIGHT: u32 = 9;
/// Its crowd gathers at once.
const LATE_RAID: u32 = 24;
const FORT_RADIUS: i32 = 3;

pub fn stock(world: &mut World) {
    Item::all().filter(|&item| item.stacks() && item != Item::Campfire).for_each(|item| world.hero.bag[item] = 9);
}

pub fn hold(world: &mut World, item: Item) {
    world.hero.bag[item] = 1;
    world.hero.held = item;
}

/// Puts the hero before `block`, with the key to the ruins and the frog's picks.
pub fn face(world: &mut World, block: Block) {
    let place = world.grid.find(world.hero.actor.cell, block).expect("every island has one");
    let beside = |dir: Dir| place.offset(-dir.x(), -dir.y());
    world.hero.actor.facing = Dir::all().find(|&dir| !world.grid.is_solid(beside(dir))).expect("a side is free");
    world.hero.actor.cell = beside(world.hero.actor.facing);
    [Item::Key, Item::LeafPick, Item::StonePick].into_iter().for_each(|item| world.hero.bag[item] = 1);
}

/// At the stairs, with so many floors and their raids done.
pub fn delver(world: &mut World, floors: u32) {
    village(world);
    (world.story.floors, world.story.raids) = (floors, floors);
    hold(world, Item::Bow);
    world.hero.bag[Item::Arrow] = 99;
    face(world, Block::Stairs);
}

/// Puts `block` wherever a player could, if `is_site` wants it there.
fn build(world: &mut World, block: Block, is_site: impl Fn(&World, Cell) -> bool) {
    for cell in Cell::all() {
        let is_soil = world.grid.is_editable(cell) && world.grid.ground(cell).is(Traits::SOIL);
        let is_taken = cell == world.campfire || cell == world.hero.cell() || world.grid.block(cell).is_fixture();
        if is_soil && !is_taken && is_site(world, cell) {
            world.grid.set(cell, block);
        }
    }
}

/// As many as a save still has room for, on the sites nearest to the fire.
fn fixtures(world: &mut World, block: Block, is_site: impl Fn(&World, Cell) -> bool) {
    let room = MOST_FIXTURES - Cell::all().filter(|&cell| world.grid.block(cell).is_fixture()).count();
    let is_free = |cell| world.grid.is_editable(cell) && world.grid.ground(cell).is(Traits::SOIL);
    let is_free = |cell| is_free(cell) && !world.grid.block(cell).is_fixture();
    let mut sites: Vec<_> = Cell::all().filter(|&cell| is_free(cell) && is_site(world, cell)).collect();
    sites.sort_by_key(|cell| cell.box_distance(world.campfire));
    sites.into_iter().take(room).for_each(|cell| world.grid.set(cell, block));
}

/// Light is the dearest thing to draw, so every fixture is a lantern in view, beside a lane.
pub fn night(world: &mut World) {
    fixtures(world, Block::Lantern, |world, cell| cell.y() != world.campfire.y());
    world.hero.actor.cell = world.campfire.offset(1, 0);
    world.grid.clear(world.hero.actor.cell);
    world.story.time = DAY;
    world.story.nights = LATE_NIGHT;
}

/// Blocks of every kind with gaps between them, so that few hide another, and every fixture a lantern among them.
pub fn dense_night(world: &mut World) {
    let kinds = [Block::Wall, Block::Fence, Block::Roof, Block::Glass, Block::Bush, Block::Fence, Block::Roof];
    let is_off_lane = |world: &World, cell: Cell| cell.y() != world.campfire.y();
    for (nth, block) in (0..).zip(kinds) {
        build(world, block, |world, cell| is_off_lane(world, cell) && (cell.x() * 3 + cell.y() * 5) % 11 == nth);
    }
    fixtures(world, Block::Lantern, |world, cell| is_off_lane(world, cell) && (cell.x() + cell.y()) % 3 == 0);
    world.story.time = DAY;
}

/// Every settler is free, and every fixture is a door in a street, which each of them looks over when a tile changes.
pub fn village(world: &mut World) {
    let row = |world: &World, cell: Cell| (cell.y() - world.campfire.y()).rem_euclid(4);
    let is_near = |world: &World, cell: Cell| (2..9).contains(&cell.box_distance(world.campfire));
    build(world, Block::Roof, |world, cell| is_near(world, cell) && matches!(row(world, cell), 1 | 2));
    build(world, Block::Wall, |world, cell| is_near(world, cell) && row(world, cell) == 3);
    build(world, Block::Lantern, |world, cell| cell.is_diagonal_to(world.campfire));
    fixtures(world, Block::Door, |world, cell| is_near(world, cell) && row(world, cell) == 3 && cell.x() % 2 == 0);
    world.story.goals = (1 << Goal::Roam as u32) - 1;
    (world.story.floors, world.story.raids) = (LAIR, LAIR);
    stock(world);
}

pub fn before_dawn(world: &mut World) {
    village(world);
    world.story.time = DAY + NIGHT - 60;
}

/// No save holds a raid, so this is the morning of one, with the ember in hand on the fire of a beacon.
fn kindling(world: &mut World) {
    build(world, Block::Lantern, |world, cell| cell.is_diagonal_to(world.campfire));
    world.hero.actor.cell = world.campfire;
    world.story.goals = (1 << Goal::Roam as u32) - 1;
    (world.story.floors, world.story.raids) = (LAIR, LATE_RAID);
    hold(world, Item::Ember);
}

/// Fences, a hut and traps, with lanterns for the rest of the fixtures. The hero faints at the first blow.
pub fn fort(world: &mut World) {
    kindling(world);
    let fire = world.campfire;
    build(world, Block::Fence, |_, cell| cell.box_distance(fire) == FORT_RADIUS);
    build(world, Block::Roof, |_, cell| cell.box_distance(fire.offset(0, -FORT_RADIUS - 1)) <= 1);
    build(world, Block::Wall, |_, cell| cell.y() == fire.y() - FORT_RADIUS && (cell.x() - fire.x()).abs() <= 1);
    build(world, Block::Door, |_, cell| cell == fire.offset(0, -FORT_RADIUS));
    build(world, Block::BoltTrap, |_, cell| cell.distance_squared(fire) == 2 * (FORT_RADIUS + 1).pow(2));
    build(world, Block::Spikes, |_, cell| cell.distance_squared(fire) == (FORT_RADIUS + 1).pow(2) + 4);
    fixtures(world, Block::Lantern, |_, cell| {
        cell.box_distance(fire) > FORT_RADIUS + 1 && (cell.x() + cell.y()) % 2 == 0
    });
    (world.hero.vitals.health, world.hero.vitals.food) = (1, 0);
}

/// Two walls with no way in, which hold until the whole crowd is in view.
pub fn stronghold(world: &mut World) {
    fort(world);
    build(world, Block::Wall, |world, cell| (2..=FORT_RADIUS).contains(&cell.box_distance(world.campfire)));
}

/// No tile is vacant but those farthest away, and the bag has no room for a fence that a raid breaks.
pub fn paved(world: &mut World) {
    kindling(world);
    build(world, Block::Sand, |world, cell| cell.box_distance(world.campfire) < 19);
    build(world, Block::Fence, |world, cell| (2..=4).contains(&cell.box_distance(world.campfire)));
    world.hero.bag[Item::Fence] = u8::MAX;
    world.hero.bag[Item::Roof] = u8::MAX;
}
