//! Where and when the night's monsters appear.

use super::is_enclosed;
use crate::catalog::{Event, Species};
use crate::play::Log;
use crate::world::{Cell, DAY, SIGHT, World};

/// Frames between tries. Most tries find no fit place.
const TRY_EVERY: u32 = 32;
/// They come from out of sight, but no farther than this many tiles.
const FARTHEST: i32 = 11;
/// How many may be about on the first night, and at most.
const FIRST_CROWD: u32 = 4;
const LARGEST_CROWD: u32 = 10;
/// On the first night, glooms appear within this many tiles of a shelter, so that it is seen to work.
const VISITING_RANGE: i32 = 5;

pub fn spawn_in_the_dark(world: &mut World, log: &mut Log) {
    let is_visit = world.is_first_night_in_shelter();
    let (story, random) = (&world.story, &mut world.random);
    // After the ending, the nights are quiet.
    if !world.clock.is_multiple_of(TRY_EVERY) || story.is_won() || story.time < DAY && !is_visit {
        return;
    }
    let (centre, range) = if is_visit { (world.campfire, VISITING_RANGE) } else { (world.hero.actor.cell, FARTHEST) };
    let cell = random.near(centre, range);
    let drawn = random.below(Species::nocturnal().count() as i32);
    let mut species = Species::nocturnal().nth(drawn as usize).unwrap_or(Species::Gloom);
    let crowd = (FIRST_CROWD + story.nights).min(LARGEST_CROWD);
    if species.info().after_nights.is_some_and(|nights| story.nights < nights.into()) {
        species = Species::Gloom;
    }
    let is_far_enough = cell.box_distance(world.hero.cell()) > if is_visit { 2 } else { SIGHT };
    if (world.monster_count() as u32) < crowd && is_far_enough && is_dark(world, cell) {
        world.creatures.spawn(species, cell);
        if is_visit {
            log.show(Event::Summoned, cell);
        }
    }
}

fn is_dark(world: &World, cell: Cell) -> bool {
    world.is_open(cell) && !world.fixtures.is_lit(&world.grid, cell) && !is_enclosed(&world.grid, cell)
}
