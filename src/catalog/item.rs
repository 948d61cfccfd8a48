//! Everything that the bag can hold.

use super::Block;
use crate::assets::{Sprite, Text};

/// What X does with an item in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// Nothing: it is an ingredient, and stays out of the hotbar.
    Craft,
    Mine,
    Read,
    Place(Block),
}

pub struct ItemInfo {
    pub name: Text,
    pub note: Text,
    pub icon: Sprite,
    pub usage: Use,
}

const fn item(name: Text, note: Text, icon: Sprite, usage: Use) -> ItemInfo {
    ItemInfo { name, note, icon, usage }
}

catalog! {
    /// A save holds these by number, so new ones go at the end. Log to Sand are in the order of Minicraft's counts.
    Item: ItemInfo {
        Pickaxe => item(Text::NAME_PICKAXE, Text::NOTE_PICKAXE, Sprite::ICON_PICKAXE, Use::Mine),
        Log => item(Text::NAME_LOG, Text::NOTE_LOG, Sprite::ICON_LOG, Use::Craft),
        Plank => item(Text::NAME_PLANK, Text::NOTE_PLANK, Sprite::ICON_PLANK, Use::Craft),
        Fence => item(Text::NAME_FENCE, Text::NOTE_FENCE, Sprite::FENCE_ICON, Use::Place(Block::Fence)),
        Roof => item(Text::NAME_ROOF, Text::NOTE_ROOF, Sprite::ROOF, Use::Place(Block::Roof)),
        Wall => item(Text::NAME_WALL, Text::NOTE_WALL, Sprite::WALL_FRONT, Use::Place(Block::Wall)),
        Glass => item(Text::NAME_GLASS, Text::NOTE_GLASS, Sprite::GLASS, Use::Place(Block::Glass)),
        Bush => item(Text::NAME_BUSH, Text::NOTE_BUSH, Sprite::BUSH, Use::Place(Block::Bush)),
        Sand => item(Text::NAME_SAND, Text::NOTE_SAND, Sprite::SAND, Use::Place(Block::Sand)),
        Campfire => item(Text::NAME_CAMPFIRE, Text::NOTE_CAMPFIRE, Sprite::FIRE_A, Use::Place(Block::Campfire)),
        Map => item(Text::NAME_MAP, Text::NOTE_MAP, Sprite::ICON_MAP, Use::Read),
        Guide => item(Text::NAME_GUIDE, Text::NOTE_GUIDE, Sprite::ICON_GUIDE, Use::Read),
    }
}

impl Item {
    /// Whether it comes in numbers, unlike a tool.
    pub fn stacks(self) -> bool {
        matches!(self.info().usage, Use::Craft | Use::Place(_))
    }
}
