//! What acts by itself in the hero's room: bolt traps and shrines.

use crate::catalog::{Block, Event, Species};
use crate::play::Log;
use crate::play::rules::missiles::{self, TRAP_BEAT};
use crate::world::{LAIR, ROOM_RADIUS, World};

/// In frames.
const SHRINE_BEAT: u32 = 2 * TRAP_BEAT;
/// A trap glows for this long before it fires.
const WARNING_FRAMES: u32 = 40;
/// A shrine rests while its room holds this many monsters.
const SHRINE_CROWD: usize = 3;

/// The lair's traps keep no beat: the keeper's blow sets them off. So they win nothing for a hero who won't dodge it.
pub(super) fn keep_beat(world: &mut World, log: &mut Log) {
    if world.clock.is_multiple_of(TRAP_BEAT) && world.floor.number != LAIR {
        set_off(world, log);
    }
}

pub fn are_about_to_fire(world: &World) -> bool {
    if world.floor.number == LAIR {
        world.creatures.monsters().any(|monster| monster.fuse > 0)
    } else {
        world.clock % TRAP_BEAT >= TRAP_BEAT - WARNING_FRAMES
    }
}

pub(in crate::play) fn set_off(world: &mut World, log: &mut Log) {
    for cell in world.floor.room.centre.square(ROOM_RADIUS) {
        match world.grid.block(cell) {
            Block::Trap => missiles::fire_four_ways(&mut world.creatures, log, cell),
            Block::Shrine if world.clock.is_multiple_of(SHRINE_BEAT) && world.monster_count() < SHRINE_CROWD => {
                if let Some(side) = cell.neighbours().find(|&side| world.is_open(side)) {
                    world.creatures.spawn(Species::Imp, side);
                    log.show(Event::Summoned, side);
                }
            }
            _ => {}
        }
    }
}
