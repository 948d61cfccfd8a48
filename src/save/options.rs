//! The player's settings. All zero is the default.

use crate::catalog::{Colors, Difficulty};
use bytemuck::Zeroable;

/// The palette and the difficulty share a number of four bits, whose highest is apart from the rest.
const LOW_BITS: u8 = 0b111;
const HIGH_BIT: u8 = 1 << 6;
const APART: u8 = 3;
const PAIRS: usize = Colors::COUNT * Difficulty::COUNT;
const _: () = assert!(PAIRS <= 16);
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

    fn pair(self) -> usize {
        usize::from(self.0 & LOW_BITS | (self.0 & HIGH_BIT) >> APART) % PAIRS
    }

    pub fn colors(self) -> Colors {
        Colors::nth(self.pair() % Colors::COUNT)
    }

    pub fn difficulty(self) -> Difficulty {
        Difficulty::nth(self.pair() / Colors::COUNT)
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

    pub fn with_kept(self, is_kept: bool) -> Self {
        Self(self.0 & !KEPT | if is_kept { KEPT } else { 0 })
    }

    pub fn next_colors(&mut self, backward: bool) {
        let step = if backward { Colors::COUNT - 1 } else { 1 };
        self.set_pair(self.difficulty() as usize * Colors::COUNT + (self.pair() + step) % Colors::COUNT);
    }

    pub fn next_difficulty(&mut self, backward: bool) {
        self.set_pair((self.pair() + if backward { PAIRS - Colors::COUNT } else { Colors::COUNT }) % PAIRS);
    }

    fn set_pair(&mut self, pair: usize) {
        self.0 = self.0 & !(LOW_BITS | HIGH_BIT) | pair as u8 & LOW_BITS | (pair as u8) << APART & HIGH_BIT;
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
