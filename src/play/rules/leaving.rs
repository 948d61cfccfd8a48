//! Keeping the island as a save, while the hero is below it or a raid is on.

use crate::play::{Log, Request};
use crate::save::{Image, Options};
use crate::world::World;
use bytemuck::Zeroable;

/// There is memory for one grid, and no save can be made from here on, so this one goes to the disk too. The image
/// is off the stack again before the rules need that for a flood.
#[inline(never)]
pub fn put_island_away(world: &mut World, log: &mut Log) {
    let mut image = Image::zeroed();
    image.store(world, Options::zeroed());
    *world.set_aside.island() = image.0;
    log.request(Request::Autosave);
}

#[inline(never)]
pub fn bring_island_back(world: &mut World) {
    Image(*world.set_aside.island()).load(world);
}
