//! Which adventure this is, and how far it has come.

use crate::catalog::{Goal, Raid};
use bytemuck::Zeroable;

/// In frames.
pub const DAY: u32 = 5 * 60 * 60;
pub const NIGHT: u32 = 2 * 60 * 60;
/// The light starts to fail at this time of day.
pub const DUSK: u32 = DAY - DUSK_FRAMES;
const DUSK_FRAMES: u32 = 1024;
const DAWN_FRAMES: u32 = 512;
/// `Story::gloom` in the dead of night.
pub const DARKEST: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Story {
    /// It tells worlds apart in every mode, and an Adventure's island follows from it.
    pub seed: u32,
    /// Frames since dawn.
    pub time: u32,
    /// How many have ended.
    pub nights: u32,
    pub descents: u32,
    /// How many floors of the ruins have been cleared.
    pub floors: u32,
    /// How many have been won, up to 255.
    pub raids: u32,
    /// A bit for each `Goal` that is reached.
    pub goals: u32,
}

impl Story {
    pub fn has(&self, goal: Goal) -> bool {
        self.goals.unbounded_shr(goal as u32) & 1 != 0
    }

    /// A floor has been cleared, and its raid is not yet won.
    pub fn has_shard(&self) -> bool {
        self.floors > self.raids
    }

    pub fn is_won(&self) -> bool {
        self.raids >= Raid::COUNT as u32
    }

    /// How many of the key, the shards and the ember have been found.
    pub fn prizes(&self) -> u32 {
        u32::from(self.has(Goal::Treasure)) + self.floors + u32::from(self.has(Goal::Ember))
    }

    pub fn is_after_dusk(&self) -> bool {
        self.time >= DUSK
    }

    /// From 0 by day to `DARKEST`.
    #[inline(never)]
    pub fn gloom(&self) -> u32 {
        let falling = self.time.saturating_sub(DUSK) / (DUSK_FRAMES / DARKEST);
        let lifting = (DAY + NIGHT).saturating_sub(self.time) / (DAWN_FRAMES / DARKEST);
        falling.min(lifting).min(DARKEST)
    }
}
