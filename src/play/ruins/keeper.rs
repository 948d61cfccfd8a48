//! The keeper's three stages, and its fall. Its walk and its blow are those of any monster that slams.

use crate::assets::Paint;
use crate::catalog::{Block, Event, Item, KEEPER_DOTS, Species, catalog};
use crate::generate::drawn;
use crate::play::{Log, Request};
use crate::world::{Cell, Creature, CreatureId, ROOM_RADIUS, World};

/// When it is hurt, it goes at least this many steps from the hero.
const RETREAT_STEPS: i32 = 5;
const RETREAT_TRIES: u32 = 32;
/// And stays there for this long.
const RETREAT_FRAMES: u8 = 60;

catalog! {
    /// Each lasts for a third of its dots, and begins with its event. Boulders and bolts hurt it in all three.
    Stage: Event {
        /// An arrow hurts it as it winds up, and stops the blow.
        Wary => Event::Roared,
        /// No arrow does, and its blow takes a heart more.
        Hardened => Event::Hardened,
        /// Arrows do again, but it is quicker, and leaves an imp wherever it is hurt.
        Enraged => Event::Enraged,
    }
}

impl Stage {
    /// The first, for any other monster.
    #[inline(never)]
    pub fn of(monster: &Creature) -> Self {
        let lost = if monster.species == Species::Keeper { KEEPER_DOTS.wrapping_sub(monster.dots) } else { 0 };
        Self::nth((lost / (KEEPER_DOTS / Self::COUNT as u8)).into())
    }
}

/// It has been hurt in the stage `before`.
pub fn recoil(world: &mut World, log: &mut Log, id: CreatureId, before: Stage) {
    let (room, keeper) = (world.floor.room, world.creatures.get(id));
    let (from, stage) = (keeper.actor.cell, Stage::of(keeper));
    keeper.fuse = 0;
    keeper.wait = RETREAT_FRAMES;
    if stage != before {
        log.show(*stage.info(), from);
        restore_boulders(world);
    }
    for _ in 0..RETREAT_TRIES {
        let mut stray = || world.random.below(2 * ROOM_RADIUS - 1) - (ROOM_RADIUS - 1);
        let to = room.centre.offset(stray(), stray());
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
pub fn fall(world: &mut World, log: &mut Log, cell: Cell) {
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
