//! Where and when the night's monsters appear.

use super::is_enclosed;
use crate::catalog::Species;
use crate::world::{Cell, SIGHT, World};

/// Frames between tries. Most tries find no fit place.
const TRY_EVERY: u32 = 32;
/// They come from out of sight, but no farther than this many tiles.
const FARTHEST: i32 = 11;
/// How many may be about on the first night, and at most.
const FIRST_CROWD: u32 = 4;
const LARGEST_CROWD: u32 = 10;

pub fn spawn_in_the_dark(world: &mut World) {
    let (story, random) = (&world.story, &mut world.random);
    // After the ending, the nights are quiet.
    if !world.clock.is_multiple_of(TRY_EVERY) || story.is_won() {
        return;
    }
    let mut scatter = || random.below(2 * FARTHEST + 1) - FARTHEST;
    let cell = world.hero.actor.cell.offset(scatter(), scatter());
    let drawn = random.below(Species::nocturnal().count() as i32);
    let mut species = Species::nocturnal().nth(drawn as usize).unwrap_or(Species::Gloom);
    let crowd = (FIRST_CROWD + story.nights).min(LARGEST_CROWD);
    if species.info().after_nights.is_some_and(|nights| story.nights < nights.into()) {
        species = Species::Gloom;
    }
    if (world.monster_count() as u32) < crowd && is_dark_and_unseen(world, cell) {
        world.creatures.spawn(species, cell);
    }
}

fn is_dark_and_unseen(world: &World, cell: Cell) -> bool {
    cell.box_distance(world.hero.cell()) > SIGHT
        && world.is_open(cell)
        && !world.fixtures.is_lit(&world.grid, cell)
        && !is_enclosed(&world.grid, cell)
}
