//! Minicraft's world.

use crate::catalog::Block;
use crate::world::{Cell, Random, World};

const SAND_PATCHES: u32 = 200;
const TREE_PATCHES: u32 = 100;
const BUSHES: u32 = 70;
const HERO: Cell = Cell::new(25, 25);

pub fn classic(world: &mut World, seed: u32) {
    world.reset();
    world.random = Random::new(seed);
    scatter_patches(world, Block::Sand, SAND_PATCHES);
    scatter_patches(world, Block::Tree, TREE_PATCHES);
    for _ in 0..BUSHES {
        world.grid.set(world.random.island_cell(), Block::Bush);
    }
    world.grid.set(Cell::new(0, 0), Block::Sand);
    world.hero.actor.cell = HERO;
    world.grid.clear(HERO);
    world.grid.clear(HERO.offset(1, 0));
    world.set_campfire(HERO.offset(2, 0));
}

/// A patch is a tile and, two times in three each, those to its right and below. It covers only grass.
pub fn scatter_patches(world: &mut World, block: Block, patches: u32) {
    for _ in 0..patches {
        let centre = world.random.island_cell();
        for part in 0..3 {
            let cell = centre.offset(part & 1, part >> 1);
            let wanted = part == 0 || world.random.below(3) > 0;
            if wanted && world.grid.block(cell) == Block::Grass && !world.is_occupied(cell) {
                world.grid.set(cell, block);
            }
        }
    }
}
