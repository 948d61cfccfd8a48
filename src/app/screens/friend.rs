//! The second pad. It reaches nothing but the frog: no menu, no question and no cheat.

use super::intents;
use crate::console::Devices;
use crate::input::{Buttons, Input};
use crate::play::Intent;
use crate::world::World;
use bytemuck::Zeroable;

/// Nothing tells when a player leaves netplay, and their last input repeats. So it is a change that counts.
pub const LEAD_FRAMES: u32 = 60 * 60;

#[derive(Clone, Copy, Zeroable)]
pub struct Friend {
    input: Input,
    /// Until the frog follows the hero again.
    frames_left: u32,
}

impl Friend {
    /// Tells whether a second player has just joined.
    pub fn read(&mut self, pad: u8) -> bool {
        // Most frames have no second player, and are quicker for this.
        if pad == 0 && self.frames_left == 0 && self.input.held.is_empty() {
            return false;
        }
        // The runtimes disagree on which of the second player's keys is X, so Z lashes too.
        let z = pad & Buttons::Z.bits() as u8;
        self.input.read(Devices { pad: (pad ^ z) | z >> 1, ..Devices::default() }, false);
        self.frames_left = self.frames_left.saturating_sub(1);
        !(self.input.pressed | self.input.released).is_empty()
            && core::mem::replace(&mut self.frames_left, LEAD_FRAMES) == 0
    }

    /// While there is a second player. Their arrows are as on the screen, whichever view that has.
    pub(super) fn intent(&self, world: &World, is_first_person: bool) -> Option<Intent> {
        (self.frames_left > 0).then(|| {
            let mut intent = intents::from_above(&self.input, world);
            if is_first_person {
                intent.ways = intent.ways.turned(world.hero.actor.facing);
            }
            Intent { is_guests: true, ..intent }
        })
    }
}
