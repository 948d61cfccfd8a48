//! The number that a save has for each block, item, goal, facing and palette: its place in a list here.
//!
//! Players hold disks with these numbers. A list may grow at its end, and the build fails if a table is put in another order.

use crate::catalog::{Block, Colors, Difficulty, Goal, Item, Traits, run};
use crate::world::Dir;

run! {
    /// Minicraft's counts.
    pub MINICRAFT_STACKS: Item = [Log, Plank, Fence, Roof, Wall, Glass, Bush, Sand]
}
run! {
    /// Eight bits for each that stacks, and one for each tool.
    pub ADVENTURE_ITEMS: Item = [
        Door, Gate, Lantern, Lever, Berry, Pie, Coin, Arrow, Flask, Mud, Stone, Iron,
        Bow, Mend, Flare, Ember, WoodSword, StoneSword, IronSword, Axe, LeafPick, StonePick, Key,
    ]
}
run! {
    pub HELD_ITEMS: Item = [
        Pickaxe, Log, Plank, Fence, Roof, Wall, Glass, Bush, Sand, Campfire, Map, Guide,
        Door, Gate, Lantern, Lever, Berry, Pie, Coin, Arrow, Flask, Mud, Stone, Iron,
        Bow, Mend, Flare, Ember, WoodSword, StoneSword, IronSword, Axe, LeafPick, StonePick, Key,
        Spikes, BoltTrap, Shard,
    ]
}
run! {
    /// The stacks that format 2 added.
    pub DEFENCES: Item = [Spikes, BoltTrap]
}
run! {
    /// A bit for each, as `Story::goals` has them.
    GOALS: Goal = [
        Chop, Planks, Door, Fences, Shelter, Night, Sword, Well, Jump, Lash,
        Leaves, LeafPick, Stone, StonePick, Treasure, Unlock, Ember, Beacon, Kindle, Defend,
        Fletcher, Smith, Cook,
    ]
}
run! { pub FACINGS: Dir = [Right, Left, Up, Down] }
run! {
    /// As `Options` has them.
    PALETTES: Colors = [Campcraft, Grey, MistGb, Ayy4, Agb]
}
run! { DIFFICULTIES: Difficulty = [Normal, Gentle, Hard] }

const _: () = assert!(GOALS.first_row == 0 && PALETTES.first_row == 0 && DIFFICULTIES.first_row == 0);

/// What a listed tile's code means, in formats 1 and 2. The state of a door, a gate or a lantern follows from the
/// levers, so format 2 gives those codes to new kinds.
pub const FIXTURES: [[Block; 8]; 2] = {
    use Block::*;
    [
        [Door, DoorHeld, Gate, GateHeld, Lantern, LanternOut, Lever, LeverThrown],
        [Door, Spikes, Gate, BoltTrap, Lantern, LanternOut, Lever, LeverThrown],
    ]
};

/// A tile's three bits. A fixture is told from the block with the same code by the list of fixtures.
pub fn of_block(block: Block) -> u32 {
    let block = if block.is(Traits::OPENS) { block.switched(false) } else { block };
    let code = match block {
        _ if block.is_fixture() => FIXTURES[1].iter().position(|&listed| listed == block).unwrap_or(0),
        _ if Block::CAVERN.holds(block) => Block::CAVERN.place(block),
        _ if Block::MINICRAFT.holds(block) => Block::MINICRAFT.place(block),
        _ => Block::MINICRAFT.place(block.info().saved_as),
    };
    code as u32
}
