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
    /// They come in turn. An odd number of them brings each kind to each side.
    pub kinds: [Species; 13],
}

catalog! {
    Raid: RaidInfo {
        First => RaidInfo {
            tale: Text::TALE_FIRST, count: 21, wave: 3, pause: 12, sides: 1,
            kinds: [Gloom, Imp, Gloom, Puffball, Gloom, Imp, Gloom, Gloom, Imp, Gloom, Puffball, Gloom, Imp],
        },
        Second => RaidInfo {
            tale: Text::TALE_SECOND, count: 36, wave: 6, pause: 16, sides: 2,
            kinds: [Imp, Brute, Gloom, Puffball, Imp, Brute, Imp, Imp, Brute, Gloom, Puffball, Imp, Brute],
        },
        Third => RaidInfo {
            tale: Text::TALE_THIRD, count: 72, wave: 12, pause: 22, sides: 4,
            kinds: [Shade, Brute, Imp, Puffball, Shade, Brute, Imp, Shade, Brute, Imp, Puffball, Shade, Brute],
        },
        Last => RaidInfo {
            tale: Text::TALE_LAST, count: 96, wave: 12, pause: 25, sides: 4,
            kinds: [Golem, Brute, Shade, Puffball, Golem, Imp, Brute, Golem, Brute, Imp, Puffball, Golem, Brute],
        },
    }
}

impl Raid {
    /// The one that follows `won` raids.
    pub fn after(won: u32) -> Self {
        Self::nth(won.min(Self::Last as u32) as usize)
    }
}
