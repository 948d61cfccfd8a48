//! Typing a cheat code.

use crate::assets::Sound;
use crate::audio::Audio;
use crate::catalog::{CODE_PRESSES, Code};
use crate::input::{Buttons, Input};
use bytemuck::Zeroable;

/// X and Z within this many frames are the chord that cancels. Farther apart, they are two presses of a code.
const CHORD_FRAMES: u32 = 3;
/// In the gamepad, between Z and the arrows.
const UNUSED_BITS: u32 = 2;

pub enum Choice {
    Cancel,
    Enter(Code),
}

#[derive(Clone, Zeroable)]
pub struct CheatPrompt {
    pub code: Code,
    /// When the code was last added to.
    pressed_at: u32,
}

impl CheatPrompt {
    pub fn update(&mut self, input: &mut Input, audio: &mut Audio, now: u32) -> Option<Choice> {
        let pressed = input.pressed & Buttons::PAD;
        let chord = input.held.contains(Buttons::CHORD)
            && (pressed.contains(Buttons::CHORD)
                || pressed.intersects(Buttons::CHORD) && now - self.pressed_at <= CHORD_FRAMES);
        if chord || input.presses(Buttons::CLICKS) {
            return Some(Choice::Cancel);
        }
        if pressed.is_empty() {
            return None;
        }
        let bit = pressed.bits().trailing_zeros();
        self.code = self.code.then(if pressed.intersects(Buttons::CHORD) { bit } else { bit - UNUSED_BITS });
        self.pressed_at = now;
        audio.effect(Sound::CURSOR);
        (self.code.presses() == CODE_PRESSES).then(|| {
            // The code's last arrow is no step.
            input.swallow(Buttons::ARROWS);
            Choice::Enter(self.code)
        })
    }
}
