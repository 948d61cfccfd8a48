//! Which adventure this is, and how far it has come.

use crate::catalog::Goal;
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

/// How the last night stands. `play/island/siege.rs` moves it from one state to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Siege {
    /// The beacon is unlit, or has been put out.
    Ahead,
    Raging,
    Won,
}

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
    /// A bit for each `Goal` that is reached.
    pub goals: u32,
}

impl Story {
    pub fn has(&self, goal: Goal) -> bool {
        self.goals.unbounded_shr(goal as u32) & 1 != 0
    }

    /// A save keeps it as two goals.
    pub fn siege(&self) -> Siege {
        match (self.has(Goal::Kindle), self.has(Goal::Defend)) {
            (_, true) => Siege::Won,
            (true, false) => Siege::Raging,
            (false, false) => Siege::Ahead,
        }
    }

    pub fn is_besieged(&self) -> bool {
        self.siege() == Siege::Raging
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
