//! At dawn, nobody stays cut off.

use crate::assets::Text;
use crate::catalog::{Block, Item};
use crate::play::Log;
use crate::world::{Cell, Flood, Medium, World};

/// The first trek may find more stepping stones for the second.
const TREKS: u32 = 2;

/// A hero with no way to the campfire faints, and so wakes beside it. If it is cut off with them, it goes home too.
pub fn rescue(world: &mut World, log: &mut Log, flood: &mut Flood) {
    for _ in 0..TREKS {
        let stones = stepping_stones(world, flood);
        flood.clear();
        flood.spread(&world.grid, world.hero.cell(), Medium::Trek(stones), u8::MAX);
    }
    let road = world.grid.find(world.campfire, Block::Road).unwrap_or(world.campfire);
    if flood.is_touched(world.campfire) {
        if flood.is_touched(road) {
            return;
        }
        if !world.carries_campfire() {
            world.grid.clear(world.campfire);
        }
        world.campfire = road;
        world.hero.bag[Item::Campfire] = 1;
    }
    world.hero.vitals.health = 0;
    log.narrate(Text::TALE_RESCUED.into());
}

/// How many fences and how much sand the hero has, can make, or can take from where the flood is.
fn stepping_stones(world: &World, flood: &Flood) -> u32 {
    let mut bag = world.hero.bag;
    for cell in Cell::all().filter(|&cell| flood.is_touched(cell)) {
        if let Some(item) = world.grid.harvest(cell) {
            _ = bag.add(item, 1);
        }
    }
    u32::from(bag[Item::Fence]) + u32::from(bag[Item::Sand]) + bag.timber()
}
