//! The second pad. It reaches nothing but the frog: no menu, no question and no cheat.

use super::{App, intents};
use crate::assets::{Sound, Text};
use crate::console::Devices;
use crate::input::{Buttons, Input};
use crate::play::Intent;
use crate::view::hud::notices::Notice;
use bytemuck::Zeroable;

/// Nothing tells when a player leaves netplay, and their last input repeats. So it is a change that counts.
pub const LEAD_FRAMES: u32 = 60 * 60;

#[derive(Clone, Copy, Zeroable)]
pub struct Friend {
    input: Input,
    /// Until the frog follows the hero again.
    frames_left: u32,
}

impl App {
    pub(super) fn read_second_pad(&mut self, pad: u8) {
        // Most frames have no second player, and are quicker for this.
        if pad == 0 && self.friend.frames_left == 0 && self.friend.input.held.is_empty() {
            return;
        }
        // The runtimes disagree on which of the second player's keys is X, so Z lashes too.
        let z = pad & Buttons::Z.bits() as u8;
        let friend = &mut self.friend;
        friend.input.read(Devices { pad: (pad ^ z) | z >> 1, ..Devices::default() });
        friend.frames_left = friend.frames_left.saturating_sub(1);
        if !(friend.input.pressed | friend.input.released).is_empty()
            && core::mem::replace(&mut friend.frames_left, LEAD_FRAMES) == 0
        {
            self.audio.effect(Sound::CROAK);
            self.view.notices.announce(Notice::new(Text::NOTICE_JOINED, Text::NONE, 0));
        }
    }

    /// Plays a frame for both. In a cavern there is one frog, and the first player has it while pressing anything.
    pub(super) fn tick_game(&mut self, own: &Intent) {
        if self.friend.frames_left == 0 {
            return self.game.tick(own, None);
        }
        let world = &self.game.world;
        let mut friend = intents::from_above(&self.friend.input, world);
        if self.is_first_person() {
            friend.ways = friend.ways.turned(world.hero.actor.facing);
        }
        let yields = world.realm.info().is_side_on && self.input.held.is_empty();
        self.game.tick(if yields { &friend } else { own }, Some(&friend));
    }
}
