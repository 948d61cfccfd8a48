//! How each kind of raider picks its way. A second of breaking takes as long as two steps, but not all of them see it so.

/// A blast breaks nothing tougher than this, and so no wall.
pub const BLAST_TOUGHNESS: u8 = 8;

pub struct GaitInfo {
    /// The quarters of a step that it reckons for a second of breaking: at what a blast would break, and at a wall.
    wood_quarters: u8,
    wall_quarters: u8,
    /// The steps that it reckons for each raider in its way.
    pub queue_steps: u8,
    /// It passes through fences and gates, and keeps out of the hero's reach if it can.
    pub slips: bool,
}

impl GaitInfo {
    pub fn steps_to_break(&self, seconds: u8) -> u8 {
        seconds * if seconds <= BLAST_TOUGHNESS { self.wood_quarters } else { self.wall_quarters } / 4
    }
}

catalog! {
    Gait: GaitInfo {
        /// It follows any lane that is quicker than breaking in.
        Follows => GaitInfo { wood_quarters: 10, wall_quarters: 8, queue_steps: 2, slips: false },
        /// It comes straight, through what is there.
        Charges => GaitInfo { wood_quarters: 0, wall_quarters: 0, queue_steps: 3, slips: false },
        /// It opens a second way where the first is held.
        Saps => GaitInfo { wood_quarters: 3, wall_quarters: 8, queue_steps: 8, slips: false },
        Slips => GaitInfo { wood_quarters: 2, wall_quarters: 1, queue_steps: 2, slips: true },
    }
}
