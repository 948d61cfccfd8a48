//! The ruins. No test here depends on a room's drawing.

mod bargains;
mod dice;
mod entering;
mod journeys;
mod keeper;
mod lair;
mod loot;
mod mechanisms;
mod overlay;
mod pushes;
mod resets;

use campcraft::catalog::{Block, Item};
use campcraft::generate;
use campcraft_tools::{Player, Stage};

/// With the key, and `floors` cleared and their raids won.
pub fn at_the_stairs(seed: u32, floors: u32) -> Stage {
    Stage::generated(seed).with(Item::Key, 1).facing(Block::Stairs).quest(floors, floors)
}

/// A floor as the game makes it, on the host.
fn floor(seed: u32, number: u32) -> Player {
    let mut stage = Stage::generated(seed);
    generate::ruins(&mut stage.world, number);
    stage.play_on_host()
}
