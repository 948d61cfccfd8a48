//! The example world, from `assets/maps/farm.png`.

use crate::assets::{Map, Paint};
use crate::catalog::Block;
use crate::world::{Cell, World};

pub fn farm(world: &mut World) {
    world.reset();
    for cell in Cell::all().filter(|cell| cell.is_on_island()) {
        match Map::FARM.paint(cell.x() as usize, cell.y() as usize) {
            Paint::Hero => world.hero.cell = cell,
            Paint::Campfire => world.set_campfire(cell),
            // The legend starts with the blocks, in their order.
            paint => world.grid.set(cell, Block::nth(paint as usize)),
        }
    }
}
