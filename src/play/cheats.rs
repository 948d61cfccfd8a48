//! What the cheat codes do.

use super::Game;
use crate::catalog::{Block, Cheat, Item};
use crate::generate::scatter_patches;

const PATCHES: u32 = 15;

pub fn cheat(game: &mut Game, cheat: Cheat) {
    let world = &mut game.world;
    match cheat {
        Cheat::Trees => scatter_patches(world, Block::Tree, PATCHES),
        Cheat::Sand => scatter_patches(world, Block::Sand, PATCHES),
        Cheat::Blocks => Item::BLOCKS.all().for_each(|item| world.hero.bag[item] = u8::MAX),
        Cheat::Speed => return game.is_swift = !game.is_swift,
        Cheat::Kisses | Cheat::Snores | Cheat::Sky => return,
    }
    world.is_unsaved = true;
}
