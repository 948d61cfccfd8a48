//! Minicraft's seven cheat codes.

use crate::assets::Text;
use bytemuck::Zeroable;

pub const CODE_PRESSES: u32 = 5;
/// In the order of the font's button glyphs.
const BUTTONS: &[u8] = b"XZLRUD";
const PRESS_BITS: u32 = 3;

/// Up to `CODE_PRESSES` presses. Each is its place in `BUTTONS` plus one, and the latest is in the lowest bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Code(u16);

impl Code {
    pub const EMPTY: Self = Self(0);

    const fn spelt(letters: &[u8]) -> Self {
        let [earlier @ .., last] = letters else { return Self::EMPTY };
        let mut button = 0;
        while BUTTONS[button] != *last {
            button += 1;
        }
        Self::spelt(earlier).then(button as u32)
    }

    /// With one more press: 0 to 5 for X, Z, left, right, up and down.
    pub const fn then(self, button: u32) -> Self {
        Self(self.0 << PRESS_BITS | (button as u16 + 1))
    }

    pub fn presses(self) -> u32 {
        (u16::BITS - self.0.leading_zeros()).div_ceil(PRESS_BITS)
    }

    /// The button of press `index`, counting from the first.
    pub fn button(self, index: u32) -> Option<u8> {
        let later = self.presses().checked_sub(index + 1)?;
        Some((self.0 >> (later * PRESS_BITS) & ((1 << PRESS_BITS) - 1)) as u8 - 1)
    }
}

pub struct CheatInfo {
    pub code: Code,
    pub notice: Text,
}

const fn cheat(letters: &[u8], notice: Text) -> CheatInfo {
    CheatInfo { code: Code::spelt(letters), notice }
}

catalog! {
    Cheat: CheatInfo {
        Trees => cheat(b"LRLRL", Text::CHEAT_TREES),
        Sand => cheat(b"ZXUDR", Text::CHEAT_SAND),
        Blocks => cheat(b"RDUXZ", Text::CHEAT_BLOCKS),
        Speed => cheat(b"DDUUR", Text::CHEAT_SPEED),
        Kisses => cheat(b"XXXXX", Text::CHEAT_KISSES),
        Snores => cheat(b"ZZZZZ", Text::CHEAT_SNORES),
        Sky => cheat(b"UUUUU", Text::CHEAT_SKY),
    }
}
