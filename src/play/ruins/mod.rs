//! The ruins: rooms of puzzles and traps, their loot and idols, and the keeper.

pub mod idols;
pub mod keeper;
pub(super) mod loot;
pub mod rooms;
pub mod traps;

pub use traps::TRAP_BEAT;

use super::{Log, signals};
use crate::catalog::{Block, Goal};
use crate::world::{LAIR, World};
use keeper::Stage;

pub(super) fn tick(world: &mut World, log: &mut Log) {
    signals::follow_tiles(world);
    traps::keep_beat(world, log);
}

pub(super) fn advice(world: &World) -> Goal {
    match world.floor.number {
        LAIR if world.creatures.monsters().any(|monster| Stage::of(monster) == Stage::Hardened) => Goal::Boulder,
        LAIR if world.monster_count() > 0 => Goal::Keeper,
        LAIR => Goal::Return,
        _ if world.grid.block(world.treasure) != Block::Lock => Goal::Stairs,
        _ if world.floor.keys > 0 => Goal::FindLock,
        _ => Goal::FindKey,
    }
}
