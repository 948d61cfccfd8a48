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
        restore_boulders(world);
    }
    for _ in 0..RETREAT_TRIES {
        let mut scatter = || world.random.below(2 * ROOM_RADIUS - 1) - (ROOM_RADIUS - 1);
        let to = room.centre.offset(scatter(), scatter());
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

/// Each stage has them all. Should they be wasted, there are the traps, and a reset of the room.
fn restore_boulders(world: &mut World) {
    let room = world.floor.room;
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
    let ember = &mut world.hero.bag[Item::Ember];
    log.show(Event::KeeperFell, cell);
    if *ember == 0 {
        *ember = 1;
        log.request(Request::ShowEmber);
    } else {
        log.request(Request::ShowKeeperAgain);
    }
}
