//! Copying a drawn map onto the grid.

use crate::assets::{Map, Paint};
use crate::catalog::{Block, Traits};
use crate::world::{Cell, World};

pub(super) fn block_of(paint: Paint) -> Block {
    match paint {
        Paint::Fence => Block::Fence,
        Paint::Tree => Block::Tree,
        Paint::Roof => Block::Roof,
        Paint::Wall => Block::Wall,
        Paint::Glass => Block::Glass,
        Paint::Sand => Block::Sand,
        Paint::Bush => Block::Bush,
        Paint::Campfire => Block::Campfire,
        Paint::Green => Block::Green,
        Paint::Road => Block::Road,
        Paint::Door => Block::HouseDoor,
        Paint::Well => Block::Well,
        Paint::Trader => Block::Trader,
        Paint::Grove => Block::Grove,
        Paint::Thicket => Block::Thicket,
        Paint::Rock => Block::Rock,
        Paint::DeadTree => Block::DeadTree,
        Paint::Stairs => Block::Stairs,
        Paint::Water => Block::Sea,
        Paint::Cracked => Block::Cracked,
        Paint::Boulder => Block::Boulder,
        Paint::Plate => Block::Plate,
        Paint::Bars => Block::Bars,
        Paint::Lever => Block::Lever,
        Paint::Trap => Block::Trap,
        Paint::Shrine => Block::Shrine,
        Paint::Teleporter => Block::Teleporter,
        Paint::Quiver => Block::Quiver,
        Paint::TallGrass => Block::TallGrass,
        Paint::Lock => Block::Lock,
        Paint::Key => Block::Key,
        Paint::Chest => Block::Chest,
        Paint::Treasure => Block::Coins,
        Paint::Grass | Paint::Hero | Paint::Keep | Paint::Monster | Paint::Puffball | Paint::Keeper => Block::Grass,
    }
}

/// Stamps one square of `map`, which is a column of them, around `centre`. What is not ground stands on `base`.
pub fn stamp(world: &mut World, map: Map, square: i32, centre: Cell, base: Block) {
    let side = i32::from(map.width);
    for y in 0..side {
        for x in 0..side {
            let cell = centre.offset(x - side / 2, y - side / 2);
            let paint = map.paint(x as usize, (square * side + y) as usize);
            match paint {
                Paint::Keep => continue,
                Paint::Hero => world.hero.actor.cell = cell,
                Paint::Campfire => world.campfire = cell,
                _ => {}
            }
            let block = block_of(paint);
            if block.is(Traits::GROUND) {
                world.grid.lay_ground(cell, block);
            } else {
                world.grid.lay_ground(cell, base);
                world.grid.set(cell, block);
            }
        }
    }
}
