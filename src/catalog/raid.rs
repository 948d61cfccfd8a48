//! The quest's four raids. Those after the credits are the last, with more raiders and tougher ones.

use super::Species::{self, Brute, Gloom, Golem, Imp, Puffball, Shade};
use crate::assets::Text;

pub struct RaidInfo {
    /// What is told on coming home with its shard, or with the ember.
    pub tale: Text,
    pub count: u8,
    /// How many come together.
    pub wave: u8,
    /// The seconds from one wave to the next, unless it is beaten sooner.
    pub pause: u8,
    pub sides: u8,
    /// Each has this many thirds of its level in extra dots.
    pub toughening: u8,
    /// In coins, when it is won.
    pub pay: u8,
    /// They come in turn. A prime number of them brings each kind to each side.
    pub kinds: [Species; 13],
}

catalog! {
    Raid: RaidInfo {
        First => RaidInfo {
            tale: Text::TALE_FIRST, count: 18, wave: 3, pause: 12, sides: 1, toughening: 0, pay: 10,
            kinds: [Gloom, Imp, Gloom, Shade, Gloom, Imp, Gloom, Gloom, Imp, Shade, Puffball, Gloom, Imp],
        },
        Second => RaidInfo {
            tale: Text::TALE_SECOND, count: 64, wave: 16, pause: 20, sides: 2, toughening: 1, pay: 20,
            kinds: [Imp, Brute, Gloom, Puffball, Shade, Brute, Imp, Imp, Brute, Gloom, Shade, Imp, Brute],
        },
        Third => RaidInfo {
            tale: Text::TALE_THIRD, count: 76, wave: 16, pause: 22, sides: 4, toughening: 2, pay: 30,
            kinds: [Shade, Brute, Imp, Puffball, Gloom, Brute, Imp, Shade, Brute, Imp, Puffball, Shade, Imp],
        },
        Last => RaidInfo {
            tale: Text::TALE_LAST, count: 78, wave: 13, pause: 24, sides: 4, toughening: 2, pay: 40,
            kinds: [Golem, Brute, Shade, Puffball, Gloom, Imp, Shade, Golem, Brute, Imp, Puffball, Shade, Imp],
        },
    }
}

impl Raid {
    /// The one that follows `won` raids.
    pub fn after(won: u32) -> Self {
        Self::nth(won.min(Self::Last as u32) as usize)
    }
}
