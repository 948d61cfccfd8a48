//! What can be made, and from what.

use super::Item::{self, *};
use super::Settler;
use Station::{Anywhere, Classic};

#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub count: u8,
    pub item: Item,
}

/// Where a recipe is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    /// Anywhere, in every mode.
    Classic,
    /// Anywhere in Adventure.
    Anywhere,
    Campfire,
    Trader,
}

pub struct Recipe {
    pub makes: Stack,
    /// A recipe with one ingredient needs none of a second.
    pub needs: [Stack; 2],
    pub station: Station,
    /// Who must have had a house, for it to be made.
    pub teacher: Option<Settler>,
}

impl Recipe {
    const fn taught_by(self, teacher: Settler) -> Self {
        Self { teacher: Some(teacher), ..self }
    }
}

/// And as many make a fence.
pub const PLANKS_A_LOG: u8 = 4;
const NOTHING: (u8, Item) = (0, Log);

const fn recipe(station: Station, makes: (u8, Item), first: (u8, Item), second: (u8, Item)) -> Recipe {
    const fn stack((count, item): (u8, Item)) -> Stack {
        Stack { count, item }
    }
    Recipe { makes: stack(makes), needs: [stack(first), stack(second)], station, teacher: None }
}

const fn sale(goods: (u8, Item), coins: u8) -> Recipe {
    recipe(Station::Trader, goods, (coins, Coin), NOTHING)
}

/// In the order of the crafting list.
pub static RECIPES: &[Recipe] = &[
    recipe(Classic, (PLANKS_A_LOG, Plank), (1, Log), NOTHING),
    recipe(Classic, (1, Fence), (PLANKS_A_LOG, Plank), NOTHING),
    recipe(Classic, (1, Wall), (2, Sand), NOTHING),
    recipe(Classic, (1, Roof), (1, Plank), (1, Sand)),
    recipe(Classic, (1, Glass), (1, Sand), NOTHING),
    recipe(Anywhere, (1, Door), (4, Plank), NOTHING),
    recipe(Anywhere, (1, Gate), (2, Plank), (1, Fence)),
    recipe(Anywhere, (1, Lantern), (1, Glass), (1, Log)),
    recipe(Anywhere, (1, Lever), (2, Plank), NOTHING),
    recipe(Station::Campfire, (1, Pie), (3, Berry), (1, Log)),
    recipe(Anywhere, (1, Axe), (2, Log), NOTHING),
    recipe(Anywhere, (1, WoodSword), (4, Plank), NOTHING),
    recipe(Anywhere, (1, StoneSword), (4, Stone), NOTHING),
    recipe(Station::Campfire, (1, IronSword), (4, Iron), NOTHING).taught_by(Settler::Smith),
    recipe(Anywhere, (1, Bow), (3, Log), NOTHING),
    recipe(Anywhere, (4, Arrow), (1, Plank), NOTHING),
    recipe(Anywhere, (2, Wall), (1, Stone), NOTHING),
    recipe(Anywhere, (2, Wall), (2, Mud), NOTHING),
    recipe(Anywhere, (1, LeafPick), (6, Bush), NOTHING),
    recipe(Anywhere, (1, StonePick), (6, Stone), NOTHING),
    recipe(Anywhere, (1, Spikes), (1, Stone), NOTHING).taught_by(Settler::Fletcher),
    recipe(Anywhere, (1, BoltTrap), (2, Iron), (2, Stone)).taught_by(Settler::Smith),
    sale((1, Pie), 3),
    sale((8, Sand), 2),
    sale((2, Lantern), 3),
    sale((8, Wall), 2),
    sale((4, Stone), 2),
    sale((1, Iron), 3),
    sale((1, Flask), 12),
];
