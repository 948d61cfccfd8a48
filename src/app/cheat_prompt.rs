//! Typing a cheat code.

use super::App;
use crate::assets::Sound;
use crate::catalog::{CODE_PRESSES, Cheat, Event};
use crate::input::Buttons;

/// X and Z within this many frames are the chord that cancels. Farther apart, they are two presses of a code.
const CHORD_FRAMES: u32 = 3;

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
        // The gamepad has two unused bits between Z and the arrows.
        let bit = pressed.bits().trailing_zeros();
        self.code = self.code.then(if pressed.intersects(Buttons::CHORD) { bit } else { bit - 2 });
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
            return self.game.report(Event::WrongCode);
        };
        self.game.cheat(cheat);
        self.audio.effect(Sound::CHEAT);
        self.notify(cheat.info().notice);
    }
}
