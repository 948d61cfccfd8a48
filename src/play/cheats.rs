//! What the cheat codes do.

use super::Game;
use crate::catalog::{Block, Cheat, Item};
use crate::generate::scatter_patches;

const PATCHES: u32 = 15;

impl Game {
    pub fn cheat(&mut self, cheat: Cheat) {
        match cheat {
            Cheat::Trees => scatter_patches(&mut self.world, Block::Tree, PATCHES),
            Cheat::Sand => scatter_patches(&mut self.world, Block::Sand, PATCHES),
            Cheat::Blocks => {
                for row in Item::Fence as usize..=Item::Sand as usize {
                    self.world.bag[Item::nth(row)] = u8::MAX;
                }
            }
            Cheat::Speed => return self.fast = !self.fast,
            Cheat::Kisses | Cheat::Snores | Cheat::Sky => return,
        }
        self.now.unsaved = true;
    }
}
