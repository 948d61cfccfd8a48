//! What fights for the camp: spikes, bolt traps and the fletcher.

use super::raids;
use crate::catalog::{Block, Event, Item, Settler};
use crate::play::ruins::TRAP_BEAT;
use crate::play::{Log, fight, missiles};
use crate::world::{Cell, CreatureId, MOST_FIXTURES, World};

/// In a raid, one step in this many blunts the spikes until dawn. Otherwise a long lane would win any raid.
const SPIKES_LAST: i32 = 4;
/// Frames from one fixture's turn to the next one's.
const TRAPS_APART: u32 = TRAP_BEAT / (MOST_FIXTURES as u32 + 1);
/// Frames between the fletcher's arrows.
const ARROW_EVERY: u32 = 48;
const FLETCHER_RANGE: i32 = 5;

/// The monster has just stepped onto its cell.
pub fn tread(world: &mut World, log: &mut Log, id: CreatureId) {
    let monster = world.creatures.at(id);
    let (cell, species) = (monster.actor.cell, monster.species);
    if world.grid.block(cell) == Block::Spikes && !species.info().is_ghostly {
        fight::wound(world, log, id, 1);
        if world.siege.is_on && world.random.below(SPIKES_LAST) == 0 {
            raids::smash(world, log, cell, species);
        }
    }
}

pub(super) fn tick(world: &mut World, log: &mut Log) {
    // Each fixture has its own frame of the beat, so that few bolts are in the air at once.
    let due = world.fixtures.cells().nth((world.clock % TRAP_BEAT / TRAPS_APART) as usize);
    if let Some(cell) = due.filter(|_| (world.clock % TRAP_BEAT).is_multiple_of(TRAPS_APART))
        && world.grid.block(cell) == Block::BoltTrap
        && nearest_target(world, cell, missiles::RANGE.into()).is_some()
    {
        missiles::fire_four_ways(&mut world.creatures, log, cell);
    }
    let hut = &world.homes[Settler::Fletcher];
    if world.siege.is_on
        && hut.is_whole
        && world.clock.is_multiple_of(ARROW_EVERY)
        && let Some(target) = nearest_target(world, hut.door, FLETCHER_RANGE)
    {
        log.report(Event::Volleyed, Item::Arrow, 0, world.creatures.at(target).actor.cell);
        fight::wound(world, log, target, 1);
    }
}

/// Among the monsters within `range` of `cell` that a missile could hurt.
fn nearest_target(world: &World, cell: Cell, range: i32) -> Option<CreatureId> {
    let (mut nearest, mut least) = (None, range + 1);
    for id in CreatureId::all() {
        let monster = world.creatures.at(id);
        if monster.is_monster() && !monster.species.info().is_ghostly && monster.actor.cell.box_distance(cell) < least {
            nearest = Some(id);
            least = monster.actor.cell.box_distance(cell);
        }
    }
    nearest
}
