//! The player's settings. All zero is the default.

use crate::catalog::Colors;
use bytemuck::Zeroable;

const COLORS_MASK: u8 = 0b111;
const MUSIC_OFF: u8 = 1 << 3;
const SOUNDS_OFF: u8 = 1 << 4;
const SHAKE_OFF: u8 = 1 << 5;
const KEPT: u8 = 1 << 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Options(u8);

impl Options {
    pub fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub fn to_byte(self) -> u8 {
        self.0
    }

    pub fn colors(self) -> Colors {
        Colors::nth_or_first((self.0 & COLORS_MASK).into())
    }

    pub fn music(self) -> bool {
        self.0 & MUSIC_OFF == 0
    }

    pub fn sounds(self) -> bool {
        self.0 & SOUNDS_OFF == 0
    }

    /// Whether hits shake the view and flash.
    pub fn shake(self) -> bool {
        self.0 & SHAKE_OFF == 0
    }

    /// Whether the disk says that every world on it is kept elsewhere too, as on the page's shelf.
    pub fn is_kept(self) -> bool {
        self.0 & KEPT != 0
    }

    pub fn next_colors(&mut self, backward: bool) {
        let step = if backward { Colors::COUNT - 1 } else { 1 };
        self.0 = self.0 & !COLORS_MASK | ((self.colors() as usize + step) % Colors::COUNT) as u8;
    }

    pub fn toggle_music(&mut self) {
        self.0 ^= MUSIC_OFF;
    }

    pub fn toggle_shake(&mut self) {
        self.0 ^= SHAKE_OFF;
    }

    pub fn toggle_sounds(&mut self) {
        self.0 ^= SOUNDS_OFF;
    }
}
