//! What the ending does to the camp: the hero and the frog sit by the fire, and the sun comes up.

use crate::world::{DAY, NIGHT, World};

const SUNRISE_FRAMES: u32 = 1024;
/// The last of the night is played again at half its speed.
const SLOWNESS: u32 = 2;

pub(in crate::play) fn gather(world: &mut World) {
    world.hero.actor.put(world.beside_campfire(world.campfire));
}

pub(in crate::play) fn seat_frog(world: &mut World) {
    world.frog.actor.cell = world.beside_campfire(world.hero.cell());
}

/// One frame of it, in place of `Game::tick`.
pub fn tick(world: &mut World, frames_shown: u32) {
    world.clock += 1;
    let before_dawn = SUNRISE_FRAMES.saturating_sub(frames_shown) / SLOWNESS;
    world.story.time = if before_dawn > 0 { DAY + NIGHT - before_dawn } else { 0 };
}
