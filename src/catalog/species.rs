//! Everything that moves by itself.

use super::{Event, Gait};
use crate::assets::{Sprite, Text};

pub const KEEPER_DOTS: u8 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// Walks to its prey and fights.
    Hunts,
    /// The same, but never steps into light.
    Lurks,
    /// Walks to its prey, swells and bursts. Its second sprite is the swollen one.
    Bursts,
    /// Walks to its prey, winds up and strikes all round, again and again. Its second sprite is the wind-up.
    Slams,
    /// Goes straight on until it hits something.
    Flies,
    /// Crosses the view, over everything.
    Flits,
    /// Hangs until the frog is near, then flies at it and nips.
    Swoops,
}

pub struct SpeciesInfo {
    pub name: Text,
    pub sprite: Sprite,
    pub behaviour: Behaviour,
    /// The dots that it comes with, and the coins and experience that it leaves.
    pub level: u8,
    /// Frames from one step to the next.
    pub pace: u8,
    /// How many nights must have passed before it comes, if it comes at night.
    pub after_nights: Option<u8>,
    /// Dice, flasks and flares can't hurt it, a boulder breaks on it, and it tramples fences.
    pub is_armoured: bool,
    /// Only dice, flasks and flares can hurt it. It wants only the lanterns, and their light slows it.
    pub is_ghostly: bool,
    /// It breaks blocks twice as fast.
    pub is_mighty: bool,
    pub gait: Gait,
    /// What is told if it breaks a beacon's last lantern.
    pub moral: Text,
    /// It is drawn two tiles each way, from three sprites: its head, its body, and its head as it winds up.
    pub is_giant: bool,
    pub guards_ember: bool,
}

impl SpeciesInfo {
    const fn level(self, level: u8) -> Self {
        Self { level, ..self }
    }

    const fn pace(self, pace: u8) -> Self {
        Self { pace, ..self }
    }

    const fn after_nights(self, nights: u8) -> Self {
        Self { after_nights: Some(nights), ..self }
    }

    const fn mighty(self) -> Self {
        Self { is_mighty: true, ..self }
    }

    const fn raids(self, gait: Gait, moral: Text) -> Self {
        Self { gait, moral, ..self }
    }
}

const fn monster(name: Text, sprite: Sprite, behaviour: Behaviour) -> SpeciesInfo {
    SpeciesInfo {
        name,
        sprite,
        behaviour,
        level: 1,
        pace: 32,
        after_nights: None,
        is_armoured: false,
        is_ghostly: false,
        is_mighty: false,
        gait: Gait::Follows,
        moral: Text::NONE,
        is_giant: false,
        guards_ember: false,
    }
}

const fn thing(sprite: Sprite, behaviour: Behaviour) -> SpeciesInfo {
    monster(Text::NONE, sprite, behaviour)
}

catalog! {
    Species: SpeciesInfo {
        Gloom => monster(Text::NAME_GLOOM, Sprite::MONSTER, Behaviour::Lurks).level(1).pace(32).after_nights(0).raids(Gait::Follows, Text::DEFEAT_GLOOM),
        Imp => monster(Text::NAME_IMP, Sprite::MONSTER.plus(1), Behaviour::Lurks).level(2).pace(32).after_nights(1).raids(Gait::Follows, Text::DEFEAT_IMP),
        Puffball => monster(Text::NAME_PUFFBALL, Sprite::PUFFBALL, Behaviour::Bursts).level(1).pace(32).after_nights(1).raids(Gait::Saps, Text::DEFEAT_BLAST),
        Brute => monster(Text::NAME_BRUTE, Sprite::MONSTER.plus(2), Behaviour::Hunts).level(3).pace(40).after_nights(2).mighty().raids(Gait::Charges, Text::DEFEAT_BRUTE),
        Horror => monster(Text::NAME_HORROR, Sprite::MONSTER.plus(3), Behaviour::Hunts).level(4).pace(32).after_nights(4),
        Shade => SpeciesInfo {
            is_ghostly: true,
            ..monster(Text::NAME_SHADE, Sprite::SHADE, Behaviour::Hunts).level(3).pace(24).raids(Gait::Slips, Text::DEFEAT_SHADE)
        },
        Golem => SpeciesInfo {
            is_armoured: true,
            ..monster(Text::NAME_GOLEM, Sprite::GOLEM, Behaviour::Hunts).level(4).pace(48).raids(Gait::Charges, Text::DEFEAT_GOLEM)
        },
        Keeper => SpeciesInfo {
            is_armoured: true,
            is_giant: true,
            guards_ember: true,
            ..monster(Text::NAME_KEEPER, Sprite::KEEPER, Behaviour::Slams).level(KEEPER_DOTS).pace(40)
        },

        Bolt => thing(Sprite::BOLT, Behaviour::Flies).pace(6),
        Arrow => thing(Sprite::ARROW_FLIGHT, Behaviour::Flies).pace(3),
        Bat => thing(Sprite::BAT, Behaviour::Swoops).pace(24),
        Fly => thing(Sprite::FLY, Behaviour::Flits).pace(24),
    }
}

catalog! {
    /// The keeper's. Each lasts for a third of its dots, and begins with its event. Boulders and bolts hurt it in all three.
    Stage: Event {
        /// An arrow hurts it as it winds up, and stops the blow.
        Wary => Event::Roared,
        /// No arrow does, and its blow takes a heart more.
        Hardened => Event::Hardened,
        /// Arrows do again, but it is quicker, and leaves an imp wherever it is hurt.
        Enraged => Event::Enraged,
    }
}

impl Species {
    pub fn is_monster(self) -> bool {
        !matches!(self.info().behaviour, Behaviour::Flies | Behaviour::Flits | Behaviour::Swoops)
    }

    /// Those that come at night.
    pub fn nocturnal() -> impl Iterator<Item = Self> {
        Self::all().filter(|species| species.info().after_nights.is_some())
    }
}
