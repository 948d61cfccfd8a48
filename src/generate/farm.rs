//! The example world, from `assets/maps/farm.png`.

use super::stamp::stamp;
use crate::assets::Map;
use crate::catalog::Block;
use crate::world::{Cell, ISLAND, World};

pub fn farm(world: &mut World) {
    world.reset();
    stamp(world, Map::FARM, 0, Cell::new(ISLAND / 2, ISLAND / 2), Block::Grass);
}
