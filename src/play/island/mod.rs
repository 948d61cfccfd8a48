//! Adventure's surface: days and nights, the shelter, the siege and the ending.

pub mod days;
pub mod ending;
mod plans;
mod rescue;
pub(super) mod siege;
mod spawning;

pub use plans::Plan;
pub(super) use plans::survey;

use super::{Log, goals, signals};
use crate::catalog::{Event, Goal};
use crate::world::{Cell, FULL, Flood, Grid, Medium, World};

/// After dusk, the way home is shown from farther than this many tiles.
const HOME_RANGE: i32 = 4;

pub(super) fn begin(world: &mut World, log: &mut Log) {
    if world.frog.actor.cell == world.campfire {
        world.frog.actor.cell = world.beside_campfire(world.hero.cell());
    }
    // A shelter that was there already is no news.
    world.is_sheltered = true;
    follow_tiles(world, log);
}

pub(super) fn tick(world: &mut World, log: &mut Log) {
    follow_tiles(world, log);
    if !world.is_campfire_lit() {
        siege::douse(world, log);
    }
    days::pass_time(world, log);
}

/// Sees whether what has been built is a shelter or a beacon.
fn follow_tiles(world: &mut World, log: &mut Log) {
    if !signals::follow_tiles(world) {
        return;
    }
    let was_sheltered = world.is_sheltered;
    world.is_sheltered = world.is_campfire_lit() && is_enclosed(&world.grid, world.campfire);
    if world.is_sheltered {
        if !was_sheltered {
            log.tell(Event::Sheltered);
        }
        goals::reach(&mut world.story, log, Goal::Shelter);
    }
    if siege::has_beacon(world) {
        goals::reach(&mut world.story, log, Goal::Beacon);
    }
}

/// Whether built blocks and shut doors close `cell` off from the open sea.
pub fn is_enclosed(grid: &Grid, cell: Cell) -> bool {
    !Flood::lend(|flood| flood.spread(grid, cell, Medium::Draught, u8::MAX))
}

/// What is more pressing than the quest's `next` step, or else that step.
pub(super) fn advice(world: &World, next: Goal) -> Goal {
    let (story, vitals) = (&world.story, &world.hero.vitals);
    let is_late = story.is_after_dusk();
    let is_away = world.carries_campfire() || world.hero.cell().box_distance(world.campfire) > HOME_RANGE;
    match () {
        () if story.is_besieged() => Goal::Defend,
        () if is_late && is_away => Goal::Homeward,
        () if is_late && world.is_sheltered => Goal::Sleep,
        () if vitals.food == 0 && vitals.health < FULL => Goal::Eat,
        // A shelter that has lost a block or two is worth mending for the night.
        () if is_late && story.has(Goal::Shelter) && survey(world, Goal::Shelter).is_nearly_done() => Goal::Shelter,
        () if next == Goal::Kindle && !siege::has_beacon(world) => Goal::Beacon,
        () => next,
    }
}
