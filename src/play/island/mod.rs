//! The surface, in Classic and in Adventure: days and nights, the shelter, settlers, the beacon and the ending.

pub mod beacon;
pub mod days;
pub(super) mod defences;
pub mod ending;
mod plans;
pub(super) mod quest;
mod rescue;
pub mod settlers;
mod spawning;

pub use plans::Plan;
pub(super) use plans::survey;

use super::rules::{actions, goals, signals};
use super::{Log, Request};
use crate::catalog::{Action, Event, Goal, Raid, Use};
use crate::world::{Cell, Flood, Grid, Medium, World};

pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    let usage = actions::usage(world);
    let is_ready = usage == Use::Kindle && !world.story.is_after_dusk() && beacon::is_built(world);
    action_on_surface(world, cell, usage.is_spent() || is_ready, usage != Use::Kindle)
}

/// X on the campfire rests unless the held item `is_busy`.
pub(super) fn action_on_surface(world: &World, cell: Cell, is_busy: bool, may_talk: bool) -> Action {
    actions::fight(world, cell)
        .or(|| actions::go(world, cell))
        .or(|| days::rest_at(world, cell, is_busy))
        // A block in hand still goes down, and the settler steps aside.
        .or(|| actions::build(world, cell))
        .or(|| Action::Talk.when(may_talk && world.settler_on(cell).is_some()))
        .or(|| actions::take(world, cell))
        .or(|| actions::offer(&world.grid, cell))
        .or(|| actions::use_held(world))
        .or(|| actions::brace(world))
}

pub(super) fn begin(world: &mut World, log: &mut Log) {
    if world.frog.actor.cell == world.campfire {
        world.frog.actor.cell = world.beside_campfire(world.hero.cell());
    }
    follow_camp(world, log);
    // The houses wait for the first tick, since this frame has had a whole island to load.
    world.grid.touch();
}

pub(super) fn tick(world: &mut World, log: &mut Log) {
    let was_sheltered = world.is_sheltered;
    follow_tiles(world, log);
    if world.is_sheltered && !was_sheltered {
        log.tell(Event::Sheltered);
    }
    if core::mem::take(&mut world.has_missed_tale) {
        log.narrate(Raid::Last.info().tale.into());
        log.request(Request::Startle);
    } else {
        settlers::announce_homes(world, log);
    }
    defences::fire_traps(world, log);
    days::pass_time(world, log);
}

/// Sees whether what has been built is a shelter, a beacon or a house.
pub fn follow_tiles(world: &mut World, log: &mut Log) {
    if follow_camp(world, log) {
        Flood::lend(|flood| settlers::find_homes(world, flood));
    }
}

/// All of that but the houses. Tells whether a tile has changed.
fn follow_camp(world: &mut World, log: &mut Log) -> bool {
    if !signals::follow_tiles(world) {
        return false;
    }
    world.is_sheltered = world.is_campfire_lit() && is_enclosed(&world.grid, world.campfire);
    if world.is_sheltered {
        goals::reach(&mut world.story, log, Goal::Shelter);
    }
    if beacon::is_built(world) {
        goals::reach(&mut world.story, log, Goal::Beacon);
    }
    true
}

/// Whether built blocks and shut doors close `cell` off from the open sea.
pub fn is_enclosed(grid: &Grid, cell: Cell) -> bool {
    !Flood::lend(move |flood| flood.spread(grid, cell, Medium::Draught, u8::MAX))
}
