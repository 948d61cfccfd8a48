//! Typed handles to what `build.rs` compiles from `assets/`.

pub mod markup;
pub mod model;
pub mod score;
mod song;
pub mod unpack;
mod words;

use bytemuck::{Contiguous, Pod, Zeroable};
pub use song::{Song, Sound};
pub use words::Words;

#[cfg(cart)]
pub use crate::console::assets;

// `Assets`, `PIECES`, `Paint`, `LEGEND`, and the constants of `Sprite`, `Text` and `Map`.
include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub const COMPILED: Assets = bytemuck::must_cast(*include_bytes!(concat!(env!("OUT_DIR"), "/assets.bin")));

#[cfg(not(cart))]
pub fn assets() -> &'static Assets {
    static ASSETS: Assets = COMPILED;
    &ASSETS
}

/// A picture of 12x12 pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Sprite(u8);

impl Sprite {
    /// The sprite `n` places on: the next frame, or the next part of a large picture.
    pub const fn plus(self, n: u8) -> Self {
        Self(self.0.wrapping_add(n))
    }

    /// The sprite named by the byte after `markup::SPRITE`, which is one too high so that it never ends the text.
    pub const fn from_markup(byte: u8) -> Self {
        Self(byte.wrapping_sub(1))
    }

    /// Past the last sprite comes the first again.
    pub fn rows(self) -> Rows {
        let sprites = &assets().sprites;
        Rows(&sprites[usize::from(self.0) % sprites.len()])
    }
}

#[derive(Clone, Copy)]
pub struct Rows(&'static [RowPair; 6]);

impl Rows {
    /// Row `y`, from the top.
    #[inline(always)]
    pub fn at(self, y: usize) -> Row {
        self.0[(y / 2).min(self.0.len() - 1)].row(y)
    }
}

/// Two rows of a sprite, in as little memory as three bits a pixel allow.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct RowPair {
    pixels: [[u8; 3]; 2],
    /// In a pixel's place, the low bit is for the upper row and the high bit for the lower.
    opaque: [u8; 3],
}

impl RowPair {
    /// The upper row if `y` is even.
    #[inline(always)]
    pub fn row(&self, y: usize) -> Row {
        let word = |[left, middle, right]: [u8; 3]| u32::from_le_bytes([left, middle, right, 0]);
        Row { pixels: word(self.pixels[y % 2]), mask: (word(self.opaque) >> (y % 2) & 0x55_5555) * 0b11 }
    }
}

/// Twelve pixels of a sprite.
#[derive(Clone, Copy)]
pub struct Row {
    /// Two bits a pixel, the leftmost lowest as in the framebuffer; 0 where the sprite is transparent.
    pub pixels: u32,
    /// 0b11 for each opaque pixel.
    pub mask: u32,
}

/// A string of `text.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Text(u16);

impl Text {
    /// The empty string.
    pub const NONE: Self = Self(0);

    /// What a byte from `markup::FIRST_WORD` on stands for.
    pub fn word(byte: u8) -> Self {
        Self(1 + u16::from(byte.wrapping_sub(markup::FIRST_WORD)) * markup::WORD_BYTES)
    }

    /// Glyph codes and `markup`. The text stops at `markup::END`; the slice runs on.
    pub fn bytes(self) -> &'static [u8] {
        assets().text.get(usize::from(self.0)..).unwrap_or_default()
    }
}

/// The code of the X button's glyph. Z, left, right, up and down follow it.
pub const BUTTON_GLYPHS: u8 = 127;

/// A glyph's columns from left to right, with bit 0 on top. A code outside the font has none.
pub fn glyph(code: u8) -> &'static [u8] {
    match assets().font.get(usize::from(code.wrapping_sub(FIRST_GLYPH))) {
        Some([width, columns @ ..]) => columns.get(..usize::from(*width)).unwrap_or(columns),
        None => &[],
    }
}

/// A picture of `maps.toml`, one pixel a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Map {
    start: u16,
    /// Of each paint.
    bits: u8,
    pub width: u8,
    pub height: u16,
}

impl Map {
    /// What is painted at a place. Off the map the answer is arbitrary.
    pub fn paint(self, x: usize, y: usize) -> Paint {
        let bit = y.wrapping_mul(self.width.into()).wrapping_add(x).wrapping_mul(self.bits.into());
        let byte = |nth| u32::from(assets().maps.get(usize::from(self.start) + bit / 8 + nth).copied().unwrap_or(0));
        let paint = ((byte(1) << u8::BITS | byte(0)) >> (bit % 8)) & !u32::MAX.wrapping_shl(self.bits.into());
        Paint::from_integer(paint as u8).unwrap_or(Paint::zeroed())
    }
}
