//! The keeper's three stages, and its fall. Its walk and its blow are those of any monster that slams.

use crate::assets::Paint;
use crate::catalog::{Block, Event, Item, Species, Stage};
use crate::generate::drawn;
use crate::play::{Log, Request, rules::fight};
use crate::world::{Cell, CreatureId, ROOM_RADIUS, World};

/// When it is hurt, it goes at least this many steps from the hero.
const RETREAT_STEPS: i32 = 5;
const RETREAT_TRIES: u32 = 32;
/// And stays there for this long.
const RETREAT_FRAMES: u8 = 60;
/// Its fall lasts this long, with a burst every so often.
const FALL_FRAMES: u32 = 150;
const BURST_EVERY: u32 = 16;

/// Takes dots off any monster. The keeper then recoils or falls.
pub fn wound(world: &mut World, log: &mut Log, id: CreatureId, dots: u8) {
    let before = world.creatures.at(id).stage();
    fight::wound(world, log, id, dots);
    match world.creatures.at(id) {
        monster if !monster.species.info().guards_ember => {}
        keeper if keeper.is_alive() => recoil(world, log, id, before),
        keeper => fall(world, log, keeper.actor.cell),
    }
}

/// It has been hurt in the stage `before`.
fn recoil(world: &mut World, log: &mut Log, id: CreatureId, before: Stage) {
    let (room, keeper) = (world.floor.room, world.creatures.get(id));
    let (from, stage) = (keeper.actor.cell, keeper.stage());
    keeper.fuse = 0;
    keeper.wait = RETREAT_FRAMES;
    if stage != before {
        log.show(*stage.info(), from);
    }
    restore_boulders(world);
    for _ in 0..RETREAT_TRIES {
        let to = world.random.near(room.centre, ROOM_RADIUS - 1);
        if world.is_open(to) && to.steps_to(world.hero.cell()) >= RETREAT_STEPS {
            world.creatures.get(id).actor.put(to);
            log.show(Event::Warped, to);
            if stage == Stage::Enraged {
                world.creatures.spawn(Species::Imp, from);
            }
            return;
        }
    }
}

/// Each wound brings them all back. Should they be wasted, there are the traps, and a reset of the room.
fn restore_boulders(world: &mut World) {
    let room = world.floor.room;
    world.floor.last_push.forget();
    for cell in room.centre.square(ROOM_RADIUS) {
        if world.grid.block(cell) == Block::Boulder {
            world.grid.clear(cell);
        }
        if drawn(&room, cell) == Paint::Boulder && world.is_open(cell) {
            world.grid.set(cell, Block::Boulder);
        }
    }
}

/// Its imps go with it. It leaves the ember, unless the hero has that already.
fn fall(world: &mut World, log: &mut Log, cell: Cell) {
    world.creatures.dismiss_monsters();
    world.floor.is_first_fall = core::mem::replace(&mut world.hero.bag[Item::Ember], 1) == 0;
    world.floor.fall_frames = FALL_FRAMES;
    world.treasure = cell;
    log.show(Event::KeeperFell, cell);
}

/// Shows the fall, before any words cover it.
pub(super) fn crumble(world: &mut World, log: &mut Log) {
    let floor = &mut world.floor;
    let Some(frames) = floor.fall_frames.checked_sub(1) else { return };
    floor.fall_frames = frames;
    if frames == 0 {
        log.request(if floor.is_first_fall { Request::ShowEmber } else { Request::ShowKeeperAgain });
    } else if frames % BURST_EVERY == 0 {
        log.show(Event::Shattered, world.random.near(world.treasure, 1));
    }
}
