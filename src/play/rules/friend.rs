//! The frog, while a second player leads it on the island or in the ruins. It weighs nothing and stands in nobody's way.

use super::building::{self, WhenFull};
use super::rewards::{self, PILE};
use crate::catalog::{Block, Event, Item, Traits};
use crate::play::{Intent, Log};
use crate::world::{Cell, Creature, Grid, LASH_FRAMES, ROOM_RADIUS, TILE, Tongue, World};

/// In tiles.
const TONGUE_REACH: u32 = 3;
/// Outside the ruins, it keeps within this many tiles of the hero, across and down, and so on the screen.
const LEASH: [i32; 2] = [6, 4];
const DAZE_FRAMES: u8 = 90;

pub fn lead(world: &mut World, log: &mut Log, intent: &Intent) {
    world.frog.tongue.frames = world.frog.tongue.frames.saturating_sub(1);
    if !is_in_view(world, world.frog.actor.cell) {
        pull_along(world);
    } else if world.frog.actor.is_still() {
        hop(world, intent);
    }
    if intent.is_at_work() && world.frog.tongue.frames == 0 {
        lash(world, log);
    }
}

/// Faster than the hero walks, and into the next room at once.
fn pull_along(world: &mut World) {
    let (frog, hero) = (&mut world.frog.actor, world.hero.actor.cell);
    frog.glide(1);
    if world.realm.info().has_rooms {
        frog.put(hero);
    } else if frog.is_still() {
        frog.step(frog.cell.toward(hero));
    }
}

fn hop(world: &mut World, intent: &Intent) {
    let here = world.frog.actor.cell;
    if let Some(dir) = intent.ways.first() {
        world.frog.actor.facing = dir;
        // It may have been pulled into a wood or a wall, and can leave that any way.
        if is_in_view(world, here.step(dir)) && (is_low(&world.grid, here.step(dir)) || !is_low(&world.grid, here)) {
            world.frog.actor.step(dir);
        }
    }
}

fn is_in_view(world: &World, cell: Cell) -> bool {
    let hero = world.hero.cell();
    if world.realm.info().has_rooms {
        cell.box_distance(world.floor.room.centre) <= ROOM_RADIUS + 1
    } else {
        (cell.x() - hero.x()).abs() <= LEASH[0] && (cell.y() - hero.y()).abs() <= LEASH[1]
    }
}

/// Whether the frog and its tongue pass there.
fn is_low(grid: &Grid, cell: Cell) -> bool {
    grid.is_passable(cell) || grid.block(cell).is(Traits::WATER | Traits::CONDUCTS)
}

fn lash(world: &mut World, log: &mut Log) {
    let (mut cell, dir) = (world.frog.actor.cell, world.frog.actor.facing);
    log.tell(Event::Flicked);
    for _ in 0..TONGUE_REACH {
        cell = cell.step(dir);
        if !world.is_awake(cell) || seize(world, log, cell) || !is_low(&world.grid, cell) {
            break;
        }
    }
    world.frog.tongue = Tongue { tip: [cell.x() * TILE + TILE / 2, cell.y() * TILE + TILE / 2], frames: LASH_FRAMES };
}

/// Tells whether there was something for the tongue. A full bag is the hero's business, so the frog makes no complaint.
fn seize(world: &mut World, log: &mut Log, cell: Cell) -> bool {
    let block = world.grid.block(cell);
    // A bush beside a house may be the cook's garden.
    let is_wild = || !cell.neighbours().any(|next| world.grid.block(next).is(Traits::MASONRY | Traits::ROOFING));
    if let Some(monster) = world.creatures.monster_on(cell) {
        daze(world.creatures.get(monster), log, world.grid.ground(cell));
    } else if block == Block::Coins {
        _ = rewards::collect(&mut world.grid, &mut world.hero.bag, log, cell, PILE);
    } else if block.info().yields == Some(Item::Log) || block == Block::BerryBush && is_wild() {
        _ = building::mine(world, log, cell, WhenFull::Stays);
    } else {
        return false;
    }
    true
}

/// Not the keeper, nor one that would hold a plate down: either would skip a puzzle.
fn daze(monster: &mut Creature, log: &mut Log, ground: Block) {
    if !monster.species.info().guards_ember && ground != Block::Plate {
        monster.is_dazed = true;
        monster.wait = DAZE_FRAMES;
        monster.effort = 0;
        monster.fuse = 0;
        log.show(Event::Dazed, monster.actor.cell);
    }
}
