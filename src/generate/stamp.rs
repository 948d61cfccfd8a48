//! Copying a drawn map onto the grid.

use crate::assets::{Map, Paint};
use crate::catalog::{Block, Traits};
use crate::world::{Cell, World};
use bytemuck::Contiguous;

/// What each `Paint` stands for, in the legend's order.
pub(super) static PAINTED: [Block; Paint::MAX_VALUE as usize + 1] = {
    use Block::*;
    [
        Grass, Fence, Tree, Roof, Wall, Glass, Sand, Bush, Campfire, Grass, Grass, Green, Road, HouseDoor, Well,
        Trader, Grove, Thicket, Rock, DeadTree, Stairs, Sea, Cracked, Boulder, Plate, Bars, Lever, Trap, Shrine,
        Teleporter, Quiver, TallGrass, Lock, Key, Chest, Coins, Grass, Grass, Grass,
    ]
};

/// Stamps one square of `map`, which is a column of them, around `centre`. What is not ground stands on `base`.
pub fn stamp(world: &mut World, map: Map, square: i32, centre: Cell, base: Block) {
    let side = i32::from(map.width);
    for y in 0..side {
        for x in 0..side {
            let cell = centre.offset(x - side / 2, y - side / 2);
            let paint = map.paint(x as usize, (square * side + y) as usize);
            match paint {
                Paint::Keep => continue,
                Paint::Hero => world.hero.cell = cell,
                Paint::Campfire => world.campfire = cell,
                _ => {}
            }
            let block = PAINTED[paint as usize];
            if block.is(Traits::GROUND) {
                world.grid.lay_ground(cell, block);
            } else {
                world.grid.lay_ground(cell, base);
                world.grid.set(cell, block);
            }
        }
    }
}
