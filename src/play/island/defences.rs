//! What fights for the camp on any night: spikes and bolt traps.

use crate::catalog::Block;
use crate::play::Log;
use crate::play::rules::fight;
use crate::play::rules::missiles::{self, TRAP_BEAT};
use crate::world::{Cell, CreatureId, Creatures, MOST_FIXTURES, World};

/// Frames from one fixture's turn to the next one's.
const TRAPS_APART: u32 = TRAP_BEAT / (MOST_FIXTURES as u32 + 1);

/// The monster has just stepped onto its cell. Tells whether spikes have hurt it.
pub fn tread(world: &mut World, log: &mut Log, id: CreatureId) -> bool {
    let monster = world.creatures.at(id);
    let is_hurt = world.grid.block(monster.actor.cell) == Block::Spikes && !monster.species.info().is_ghostly;
    if is_hurt {
        fight::wound(world, log, id, 1);
    }
    is_hurt
}

pub fn fire_traps(world: &mut World, log: &mut Log) {
    // Each fixture has its own frame of the beat, so that few bolts are in the air at once.
    let due = world.fixtures.cells().nth((world.clock % TRAP_BEAT / TRAPS_APART) as usize);
    if let Some(cell) = due.filter(|_| (world.clock % TRAP_BEAT).is_multiple_of(TRAPS_APART))
        && world.grid.block(cell) == Block::BoltTrap
        && nearest_target(&world.creatures, cell, missiles::RANGE.into()).is_some()
    {
        missiles::fire_four_ways(&mut world.creatures, log, cell);
    }
}

/// Among the monsters within `range` of `cell` that a missile could hurt.
pub fn nearest_target(creatures: &Creatures, cell: Cell, range: i32) -> Option<CreatureId> {
    let (mut nearest, mut least) = (None, range + 1);
    for id in CreatureId::all() {
        let monster = creatures.at(id);
        if monster.is_monster() && !monster.species.info().is_ghostly && monster.actor.cell.box_distance(cell) < least {
            nearest = Some(id);
            least = monster.actor.cell.box_distance(cell);
        }
    }
    nearest
}
