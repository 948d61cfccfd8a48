//! Dithers: four pixels that are repeated, two for even lines and then two for odd ones.

use super::canvas::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern(u32);

pub const fn solid(color: Color) -> Pattern {
    Pattern(color as u32 * 0x55)
}

/// The mask that picks from none to all four of a pattern's pixels.
pub fn quarters(count: i32) -> Pattern {
    Pattern([0x00, 0x03, 0xc3, 0xcf, 0xff_u8][count.clamp(0, 4) as usize].into())
}

impl Pattern {
    /// With `other` in the pixels that `mask` picks.
    #[inline(always)]
    pub fn under(self, other: Self, mask: Self) -> Self {
        Self(self.0 ^ (self.0 ^ other.0) & mask.0)
    }

    /// A word of line `y`.
    #[inline(always)]
    pub fn on_line(self, y: i32) -> u64 {
        u64::from(self.0 >> ((y & 1) * 4) & 0xf) * (u64::MAX / 0xf)
    }
}
