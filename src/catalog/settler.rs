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
    /// What they say on first moving in, and when spoken to after that.
    pub thanks: Text,
    pub advice: Text,
}

/// How many of each `Want` a list asks for. Every house needs a wall on each side of its door.
const fn house(parts: &[(u8, Want)]) -> [u8; Want::COUNT] {
    let [(count, want), rest @ ..] = parts else {
        let mut wants = [0; _];
        wants[Want::WallBesideDoor as usize] = 2;
        return wants;
    };
    let mut wants = house(rest);
    wants[*want as usize] = *count;
    wants
}

catalog! {
    /// One for each floor, from the top.
    Settler: SettlerInfo {
        Fletcher => SettlerInfo {
            name: Text::NAME_FLETCHER, sprite: Sprite::FLETCHER, goal: Goal::Fletcher, wish: Text::FLETCHER_WISH,
            thanks: Text::FLETCHER_THANKS, advice: Text::FLETCHER_ADVICE,
            wants: house(&[(6, Want::Roof)]),
        },
        Smith => SettlerInfo {
            name: Text::NAME_SMITH, sprite: Sprite::SMITH, goal: Goal::Smith, wish: Text::SMITH_WISH,
            thanks: Text::SMITH_THANKS, advice: Text::SMITH_ADVICE,
            wants: house(&[(10, Want::Roof), (2, Want::Window)]),
        },
        Cook => SettlerInfo {
            name: Text::NAME_COOK, sprite: Sprite::COOK, goal: Goal::Cook, wish: Text::COOK_WISH,
            thanks: Text::COOK_THANKS, advice: Text::COOK_ADVICE,
            wants: house(&[(10, Want::Roof), (1, Want::Lantern), (4, Want::Bush)]),
        },
    }
}
