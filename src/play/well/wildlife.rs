//! Flies, which only pass by, and bats. The tongue catches both.

use crate::catalog::Species;
use crate::play::{Log, rules::health};
use crate::world::{Cell, Creature, CreatureId, Creatures, Dir, Grid, SIGHT, World};

const FLY_EVERY: u32 = 1024;
/// A fly passes this many tiles over the frog.
const FLY_HEIGHT: i32 = 2;
/// A bat wakes when the frog is within this many tiles.
const BAT_RANGE: i32 = 5;
/// After a nip it hovers for this long, and is easy to catch.
const HOVER_FRAMES: u8 = 120;

pub(super) fn hatch(creatures: &mut Creatures, grid: &Grid, frog: Cell, clock: u32) {
    let overhead = frog.offset(0, -FLY_HEIGHT);
    if clock.is_multiple_of(FLY_EVERY) && !grid.is_solid(overhead) {
        creatures.spawn(Species::Fly, overhead.offset(-SIGHT, 0));
    }
}

/// A fly's turn. It is gone once it is out of the frog's sight.
pub fn flit(fly: &mut Creature, frog: Cell) {
    fly.wait = fly.species.info().pace;
    fly.actor.step(Dir::Right);
    if fly.actor.cell.box_distance(frog) > SIGHT + 1 {
        fly.vanish();
    }
}

/// A bat's turn. It comes down to the frog's row first, where a lash straight ahead catches it.
pub fn swoop(world: &mut World, log: &mut Log, id: CreatureId) {
    let (bat, frog) = (world.creatures.get(id), world.hero.actor.cell);
    let cell = bat.actor.cell;
    let mut dir = cell.toward(Cell::new(cell.x(), frog.y()));
    if cell.y() == frog.y() || world.grid.is_solid(cell.step(dir)) {
        dir = cell.toward(Cell::new(frog.x(), cell.y()));
    }
    bat.wait = bat.species.info().pace;
    if cell.steps_to(frog) <= 1 && world.hero.grace == 0 {
        bat.wait = HOVER_FRAMES;
        health::hurt(&mut world.hero, log, 1);
    } else if cell.steps_to(frog) > 1 && cell.box_distance(frog) <= BAT_RANGE && !world.grid.is_solid(cell.step(dir)) {
        bat.actor.step(dir);
    }
}
