//! Adventure's surface: days and nights, the shelter, settlers, raids and the ending.

pub mod days;
pub(super) mod defences;
pub mod ending;
mod muster;
mod plans;
pub(super) mod quest;
mod raiders;
pub mod raids;
mod rescue;
pub(super) mod settlers;
mod spawning;

pub use plans::Plan;
pub(super) use plans::survey;
pub use raiders::EFFORT_A_SECOND;

use super::{Log, goals, signals};
use crate::catalog::{Event, Goal};
use crate::world::{Cell, Flood, Grid, Medium, World};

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
    defences::tick(world, log);
    if world.siege.is_on { raids::tick(world, log) } else { days::pass_time(world, log) }
}

/// Sees whether what has been built is a shelter, a beacon or a house.
fn follow_tiles(world: &mut World, log: &mut Log) {
    if !signals::follow_tiles(world) {
        return;
    }
    let was_sheltered = world.is_sheltered;
    world.is_sheltered = world.is_campfire_lit() && is_enclosed(&world.grid, world.campfire);
    if world.is_sheltered {
        if !was_sheltered && !world.siege.is_on {
            log.tell(Event::Sheltered);
        }
        goals::reach(&mut world.story, log, Goal::Shelter);
    }
    if raids::has_beacon(world) {
        goals::reach(&mut world.story, log, Goal::Beacon);
    }
    Flood::lend(|flood| settlers::find_homes(world, log, flood));
}

/// Whether built blocks and shut doors close `cell` off from the open sea.
pub fn is_enclosed(grid: &Grid, cell: Cell) -> bool {
    !Flood::lend(|flood| flood.spread(grid, cell, Medium::Draught, u8::MAX))
}
