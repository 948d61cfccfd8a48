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

const fn raid(tale: Text, [count, wave, pause, sides]: [u8; 4], kinds: [Species; 13]) -> RaidInfo {
    RaidInfo { tale, count, wave, pause, sides, kinds }
}

catalog! {
    Raid: RaidInfo {
        First => raid(Text::TALE_FIRST, [21, 3, 12, 1], [Gloom, Imp, Gloom, Puffball, Gloom, Imp, Gloom, Gloom, Imp, Gloom, Puffball, Gloom, Imp]),
        Second => raid(Text::TALE_SECOND, [36, 6, 16, 2], [Imp, Brute, Gloom, Puffball, Imp, Brute, Imp, Imp, Brute, Gloom, Puffball, Imp, Brute]),
        Third => raid(Text::TALE_THIRD, [72, 12, 22, 4], [Shade, Brute, Imp, Puffball, Shade, Brute, Imp, Shade, Brute, Imp, Puffball, Shade, Brute]),
        Last => raid(Text::TALE_LAST, [96, 12, 25, 4], [Golem, Brute, Shade, Puffball, Golem, Imp, Brute, Golem, Brute, Imp, Puffball, Golem, Brute]),
    }
}

impl Raid {
    /// The one that follows `won` raids.
    pub fn after(won: u32) -> Self {
        Self::nth(won.min(Self::Last as u32) as usize)
    }
}
