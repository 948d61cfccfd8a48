//! Those whom the ruins' floors set free, and the houses that they ask for.

use super::{Goal, Item};
use crate::assets::{Sprite, Text};

pub struct WantInfo {
    /// What the blocks that count for it yield.
    pub item: Item,
    /// `{#}` is how many are missing.
    pub text: Text,
}

catalog! {
    /// The parts of a house, in the order in which they are asked for.
    Want: WantInfo {
        /// Glass counts too.
        WallBesideDoor => WantInfo { item: Item::Wall, text: Text::WANT_DOOR },
        Roof => WantInfo { item: Item::Roof, text: Text::WANT_ROOF },
        Window => WantInfo { item: Item::Glass, text: Text::WANT_GLASS },
        Lantern => WantInfo { item: Item::Lantern, text: Text::WANT_LANTERN },
        Bush => WantInfo { item: Item::Bush, text: Text::WANT_BUSH },
    }
}

pub struct SettlerInfo {
    pub name: Text,
    pub sprite: Sprite,
    /// How many of each `Want`.
    pub wants: [u8; Want::COUNT],
    /// Reached with their first house. Their recipes ask for it.
    pub goal: Goal,
    /// What they say with no house, where `{$}` is what is missing.
    pub wish: Text,
    /// What they say with one. The first is their thanks.
    pub lines: [Text; 2],
}

const fn settler(name: Text, sprite: Sprite, wants: [u8; 5], goal: Goal, wish: Text, lines: [Text; 2]) -> SettlerInfo {
    SettlerInfo { name, sprite, wants, goal, wish, lines }
}

catalog! {
    /// One for each floor, from the top.
    Settler: SettlerInfo {
        Fletcher => settler(Text::NAME_FLETCHER, Sprite::FLETCHER, [2, 6, 0, 0, 0], Goal::Fletcher, Text::FLETCHER_WISH, Text::FLETCHER_LINES),
        Smith => settler(Text::NAME_SMITH, Sprite::SMITH, [2, 10, 2, 0, 0], Goal::Smith, Text::SMITH_WISH, Text::SMITH_LINES),
        Cook => settler(Text::NAME_COOK, Sprite::COOK, [2, 10, 0, 1, 4], Goal::Cook, Text::COOK_WISH, Text::COOK_LINES),
    }
}
