//! Getting about the rooms: entering one, boulders, teleporters, and starting one again.

use super::keeper;
use crate::catalog::{Block, Event, Refusal, Traits};
use crate::generate::paint_room;
use crate::play::{Log, Outcome};
use crate::world::{Cell, CreatureId, Dir, Push, ROOM_RADIUS, World};

/// Nothing attacks for this long after the hero enters a room.
const ENTRY_GRACE_FRAMES: u8 = 90;
/// The dots that a boulder takes off a monster in armour. It crushes any other.
const BOULDER_DAMAGE: u8 = 2;

/// The hero is about to step to `cell`. A room wakes before what stands inside its door is met.
pub(super) fn enter(world: &mut World, cell: Cell) {
    if let Some(&room) = world.floor.room_holding(cell)
        && room.centre != world.floor.room.centre
    {
        world.floor.room = room;
        world.hero.grace = ENTRY_GRACE_FRAMES;
        world.seen.reveal(room.centre, ROOM_RADIUS + 1);
    }
}

/// Moves the boulder at `cell` one tile on.
pub(super) fn push(world: &mut World, log: &mut Log, cell: Cell, dir: Dir) -> Outcome {
    let (grid, to) = (&mut world.grid, cell.step(dir));
    let (beyond, monster) = (grid.block(to), world.creatures.monster_on(to));
    if !beyond.is(Traits::GROUND) || !world.floor.room.holds(to) {
        let is_home = grid.ground(cell) == Block::Plate;
        return Err(if is_home { Refusal::NoNeed } else { Refusal::Stuck }.into());
    }
    grid.clear(cell);
    let shatters = monster.is_some_and(|id| world.creatures.at(id).species.info().is_armoured);
    let event = if shatters {
        Event::Shattered
    } else if beyond == Block::Sea {
        grid.lay_ground(to, Block::Floor);
        Event::Splashed
    } else {
        grid.set(to, Block::Boulder);
        Event::Pushed
    };
    log.show(event, to);
    world.floor.last_push = Push { from: cell, dir, ground: beyond };
    if let Some(id) = monster {
        world.floor.last_push.forget();
        keeper::wound(world, log, id, if shatters { BOULDER_DAMAGE } else { u8::MAX });
    }
    Ok(())
}

/// Whether the hero stands where the last push left them, and aims at where its boulder went.
pub(super) fn can_pull_back(world: &World, cell: Cell) -> bool {
    let push = &world.floor.last_push;
    world.hero.cell() == push.from && cell == push.from.step(push.dir) && world.is_open(push.behind())
}

pub(in crate::play) fn pull_back(world: &mut World, log: &mut Log) {
    let push = world.floor.last_push;
    world.floor.last_push.forget();
    world.grid.lay_ground(push.from.step(push.dir), push.ground);
    world.grid.set(push.from, Block::Boulder);
    world.hero.actor.put(push.behind());
    world.frog.actor = world.hero.actor;
    log.show(Event::Pushed, push.from);
}

/// Sends a hero who has stepped onto a teleporter along their way to the next one, and out beyond it.
pub(super) fn teleport(world: &mut World, log: &mut Log) {
    let (mut cell, dir) = (world.hero.cell(), world.hero.actor.heading);
    loop {
        cell = cell.step(dir);
        if !world.is_awake(cell) {
            return;
        } else if world.grid.block(cell) == Block::Teleporter {
            break;
        }
    }
    if world.is_open(cell.step(dir)) {
        log.show(Event::Warped, world.hero.cell());
        world.frog.actor.cell = cell;
        world.hero.actor.cell = cell;
        world.hero.actor.step(dir);
        world.grid.note_footfall(world.hero.cell());
    }
}

/// Puts the room's puzzle back as it was drawn, and the hero at its way in.
pub fn reset(world: &mut World, log: &mut Log) {
    let room = world.floor.room;
    paint_room(world, &room, None);
    world.hero.actor.put(room.toward(room.heading, -ROOM_RADIUS));
    for id in CreatureId::all() {
        let creature = world.creatures.get(id);
        let (cell, is_monster) = (creature.actor.cell, creature.is_monster());
        creature.fuse = 0;
        if is_monster && (cell == world.hero.cell() || world.grid.is_solid(cell)) {
            let aside = world.grid.nearest(cell, |_, cell| world.is_open(cell));
            world.creatures.get(id).actor.cell = aside.unwrap_or(cell);
        }
    }
    world.frog.actor = world.hero.actor;
    world.hero.grace = ENTRY_GRACE_FRAMES;
    log.show(Event::Warped, world.hero.cell());
}
