//! The ruins. Tests play the cart down the stairs, or the host in a `chamber` drawn in text.

mod bargains;
mod chamber;
mod dice;
mod entering;
mod journeys;
mod keeper;
mod loot;
mod mechanisms;
mod resets;

use crate::adventure::arena::Arena;
use campcraft::catalog::{Block, Item};
use campcraft::generate;
use campcraft_tools::Stage;

/// With the key, and `floors` cleared.
pub fn at_the_stairs(seed: u32, floors: u32) -> Stage {
    let mut stage = Stage::island(seed).with(Item::Key, 1).facing(Block::Stairs);
    stage.world.story.floors = floors;
    stage
}

/// A floor as the game makes it, on the host.
fn floor(seed: u32, number: u32) -> Arena {
    let mut stage = Stage::island(seed);
    generate::ruins(&mut stage.world, number);
    Arena::new(stage)
}
