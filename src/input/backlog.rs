//! Presses happen in the order in which they were made: X and Z wait here for the steps that were asked for before them.

use super::Buttons;
use bytemuck::Zeroable;

/// A power of two, so that the counts may wrap.
const ROOM: usize = 64;
/// So that it catches up, it keeps only so many frames of a hold or a pause: enough to tell a step from a turn, and X
/// and then Z from the two together.
const LONGEST_HOLD: u32 = 10;
const LONGEST_PAUSE: u32 = 4;

/// The pad in each frame that the game has yet to hear.
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Backlog {
    kept: usize,
    heard: usize,
    /// For how many frames the pad has been as it is.
    unchanged: u32,
    pub is_waiting: bool,
    pads: [u8; ROOM],
}

impl Backlog {
    /// Takes this frame's `pad`, and gives the one to act on.
    pub fn pass(&mut self, pad: u8, has_steps_left: bool) -> u8 {
        self.unchanged = if pad == self.pads[self.kept % ROOM] { self.unchanged.saturating_add(1) } else { 0 };
        if self.unchanged < if pad == 0 { LONGEST_PAUSE } else { LONGEST_HOLD } {
            self.kept = self.kept.wrapping_add(1);
            self.pads[self.kept % ROOM] = pad;
        }
        let (behind, next) = (self.kept.wrapping_sub(self.heard), self.heard.wrapping_add(1));
        let new_buttons = self.pads[next % ROOM] & !self.pads[self.heard % ROOM] & Buttons::CHORD.bits() as u8;
        self.is_waiting = has_steps_left && new_buttons != 0 && (1..ROOM - 1).contains(&behind);
        if behind > 0 && !self.is_waiting {
            self.heard = next;
        }
        self.pads[self.heard % ROOM]
    }
}
