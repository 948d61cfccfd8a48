//! Everything that moves by itself.

use crate::assets::{Sprite, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// Walks to its prey and fights.
    Hunts,
    /// The same, but never steps into light.
    Lurks,
    /// Walks to its prey, swells and bursts.
    Bursts,
    /// Walks to its prey, winds up and strikes all round, again and again.
    Slams,
    /// Goes straight on until it hits something.
    Flies,
    /// Crosses the view, over everything.
    Flits,
}

pub struct SpeciesInfo {
    pub name: Text,
    pub sprite: Sprite,
    pub behaviour: Behaviour,
    pub level: u8,
    /// Frames from one step to the next.
    pub pace: u8,
    /// How many nights must have passed before it comes.
    pub after_nights: u8,
}

const fn monster(
    name: Text,
    sprite: Sprite,
    behaviour: Behaviour,
    [level, pace, after_nights]: [u8; 3],
) -> SpeciesInfo {
    SpeciesInfo { name, sprite, behaviour, level, pace, after_nights }
}

const fn thing(sprite: Sprite, behaviour: Behaviour, pace: u8) -> SpeciesInfo {
    monster(Text::NONE, sprite, behaviour, [1, pace, 0])
}

catalog! {
    /// The monsters come first.
    Species: SpeciesInfo {
        Gloom => monster(Text::NAME_GLOOM, Sprite::MONSTER, Behaviour::Lurks, [1, 32, 0]),
        Imp => monster(Text::NAME_IMP, Sprite::MONSTER.plus(1), Behaviour::Lurks, [2, 32, 1]),
        Puffball => monster(Text::NAME_PUFFBALL, Sprite::PUFFBALL, Behaviour::Bursts, [1, 32, 1]),
        Brute => monster(Text::NAME_BRUTE, Sprite::MONSTER.plus(2), Behaviour::Hunts, [3, 40, 2]),
        Horror => monster(Text::NAME_HORROR, Sprite::MONSTER.plus(3), Behaviour::Hunts, [4, 32, 4]),
        Keeper => monster(Text::NAME_KEEPER, Sprite::KEEPER, Behaviour::Slams, [12, 40, 0]),

        Bolt => thing(Sprite::BOLT, Behaviour::Flies, 6),
        Arrow => thing(Sprite::ARROW_FLIGHT, Behaviour::Flies, 3),
        Fly => thing(Sprite::FLY, Behaviour::Flits, 24),
    }
}

impl Species {
    /// The rows before this come at night.
    pub const NOCTURNAL: usize = Self::Keeper as usize;

    pub fn is_monster(self) -> bool {
        self as u8 <= Self::Keeper as u8
    }
}
