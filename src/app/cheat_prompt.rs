//! Typing a cheat code.

use super::App;
use crate::assets::Sound;
use crate::catalog::{CODE_PRESSES, Cheat, Refusal};
use crate::input::Buttons;
use crate::play::cheats;

/// X and Z within this many frames are the chord that cancels. Farther apart, they are two presses of a code.
const CHORD_FRAMES: u32 = 3;
/// In the gamepad, between Z and the arrows.
const UNUSED_BITS: u32 = 2;

impl App {
    pub(super) fn cheat_prompt(&mut self) {
        let pressed = self.input.pressed & Buttons::PAD;
        let chord = self.input.held.contains(Buttons::CHORD)
            && (pressed.contains(Buttons::CHORD)
                || pressed.intersects(Buttons::CHORD) && self.frames - self.marked_frame <= CHORD_FRAMES);
        if chord || self.input.presses(Buttons::CLICKS) {
            return self.close();
        }
        if pressed.is_empty() {
            return;
        }
        let bit = pressed.bits().trailing_zeros();
        self.code = self.code.then(if pressed.intersects(Buttons::CHORD) { bit } else { bit - UNUSED_BITS });
        self.marked_frame = self.frames;
        self.audio.effect(Sound::CURSOR);
        if self.code.presses() == CODE_PRESSES {
            self.resume();
            self.input.swallow(Buttons::ARROWS);
            self.enter_code();
        }
    }

    fn enter_code(&mut self) {
        let Some(cheat) = Cheat::all().find(|cheat| cheat.info().code == self.code) else {
            return self.game.log.refuse(Refusal::WrongCode);
        };
        cheats::cheat(&mut self.game, cheat);
        self.audio.effect(Sound::CHEAT);
        self.notify(cheat.info().notice);
    }
}
