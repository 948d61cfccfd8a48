//! What acts by itself in the hero's room: bolt traps and shrines.

use crate::catalog::{Block, Event, Species};
use crate::play::{Log, missiles};
use crate::world::{ROOM_RADIUS, World};

/// In frames.
pub const TRAP_BEAT: u32 = 128;
const SHRINE_BEAT: u32 = 2 * TRAP_BEAT;
/// A shrine rests while its room holds this many monsters.
const SHRINE_CROWD: usize = 3;

pub fn stir(world: &mut World, log: &mut Log) {
    if !world.clock.is_multiple_of(TRAP_BEAT) {
        return;
    }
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
