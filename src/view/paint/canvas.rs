//! Pixels, boxes and sprites, written straight to the framebuffer. Everything is made of `dot`, `paint` and `fill`.

use super::pattern::{Pattern, solid};
use crate::assets::{Row, Sprite};
use crate::console::{Framebuffer, SCREEN};
use crate::input::Point;
use crate::world::TILE;

pub use crate::catalog::{Color, DIM, INK, LIGHT, MID};

pub const ROW_BYTES: usize = SCREEN as usize / 4;
/// The low bit of each pixel in a word. Times a colour, it is a run of that colour.
pub const EACH_PIXEL: u32 = 0x5555_5555;
/// The bits of a tile's twelve pixels.
pub const TILE_ROW: u32 = 0xff_ffff;

/// A 64-bit word of a row holds this many.
pub const WORD_PIXELS: i32 = 32;

/// The first pixel of the word after the one that holds pixel `x`.
#[inline(always)]
pub fn next_word(x: i32) -> i32 {
    (x | (WORD_PIXELS - 1)) + 1
}

/// The bits of the pixels from `left` up to `right` that are in the word of the first.
#[inline(always)]
pub fn first_word_of(left: i32, right: i32) -> u64 {
    u64::MAX.wrapping_shr((WORD_PIXELS - (right - left).min(WORD_PIXELS)) as u32 * 2).wrapping_shl(left as u32 * 2)
}

/// Steps each pixel one colour down the ramp.
pub fn darken(pixels: u32) -> u32 {
    pixels - ((pixels | pixels >> 1) & EACH_PIXEL)
}

#[derive(Clone, Copy)]
pub struct Style(u32);

bitflags::bitflags! {
    impl Style: u32 {
        const MIRRORED = 1;
        const SILHOUETTE = 2;
        const UPSIDE_DOWN = 4;
        const FLASHING = 8;
    }
}

impl Style {
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}

pub struct Canvas<'a> {
    pub(in crate::view) rows: &'a mut [[u8; ROW_BYTES]],
    /// A pixel, and whether a box has been drawn over it.
    watched: Point,
    pub covered: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(bytes: &'a mut Framebuffer) -> Self {
        Self { rows: bytes.as_chunks_mut().0, ..Self::probe(Point { x: 0, y: 0 }) }
    }

    /// A canvas with no pixels, to find out whether something would be drawn over `watched`.
    pub fn probe(watched: Point) -> Self {
        Self { rows: &mut [], watched, covered: false }
    }

    #[inline(always)]
    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        if let Some(row) = self.rows.get_mut(y as usize)
            && let Some(byte) = row.get_mut(x as usize / 4)
        {
            let shift = (x & 3) * 2;
            *byte = *byte & !(0b11 << shift) | color << shift;
        }
    }

    /// Paints those of up to twelve `pixels` that `mask` picks, and that are on the screen.
    #[inline(always)]
    pub fn paint(&mut self, x: i32, y: i32, pixels: u32, mask: u32) {
        // The word never runs past its row: pixels beyond either end are shifted out of it.
        let left = x.clamp(0, SCREEN - 16) & !3;
        let shift = (x - left + 16) * 2;
        if (0..64).contains(&shift)
            && let Some(row) = self.rows.get_mut(y as usize)
            && let Some(word) = row.get_mut(left as usize / 4..).and_then(<[u8]>::first_chunk_mut)
        {
            let place = |bits: u32| (u64::from(bits) << shift >> 32) as u32;
            let old = u32::from_le_bytes(*word);
            *word = (old ^ (old ^ place(pixels)) & place(mask)).to_le_bytes();
        }
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        #[cfg(not(target_arch = "wasm32"))]
        super::trace::note(x, y, super::trace::Shape::Rect { width, height, color });
        self.covered |= (0..width).contains(&(self.watched.x - x)) && (0..height).contains(&(self.watched.y - y));
        self.fill(x.max(0), (x + width).min(SCREEN), y, y + height, solid(color));
    }

    /// Fills a box that is within the screen's sides, a word at a time.
    #[inline(never)]
    pub fn fill(&mut self, mut left: i32, right: i32, top: i32, bottom: i32, pattern: Pattern) {
        let (top, bottom) = (top.max(0) as usize, (bottom.max(0) as usize).min(self.rows.len()));
        while left < right && (left as usize) < SCREEN as usize {
            let (mask, mut y) = (first_word_of(left, right), top);
            while y < bottom {
                let word = &mut self.rows[y].as_chunks_mut().0[left as usize / WORD_PIXELS as usize];
                let old = u64::from_le_bytes(*word);
                *word = (old ^ (old ^ pattern.on_line(y as i32)) & mask).to_le_bytes();
                y += 1;
            }
            left = next_word(left);
        }
    }

    /// A box without its four corner pixels.
    pub fn rounded(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        self.rect(x + 1, y, width - 2, 1, color);
        self.rect(x, y + 1, width, height - 2, color);
        self.rect(x + 1, y + height - 1, width - 2, 1, color);
    }

    /// The outline of `rounded`.
    pub fn frame(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        for far in 0..2 {
            self.rect(x + 1, y + far * (height - 1), width - 2, 1, color);
            self.rect(x + far * (width - 1), y + 1, 1, height - 2, color);
        }
    }

    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        self.styled(x, y, sprite, Style::empty());
    }

    pub fn styled(&mut self, x: i32, y: i32, sprite: Sprite, style: Style) {
        #[cfg(not(target_arch = "wasm32"))]
        super::trace::note(x, y, super::trace::Shape::Sprite(sprite));
        let rows = sprite.rows();
        for line in 0..TILE {
            let Row { mut pixels, mut mask } = rows.at(line as usize);
            if style.contains(Style::MIRRORED) {
                pixels = mirror(pixels);
                mask = mirror(mask);
            }
            if style.contains(Style::SILHOUETTE) {
                pixels = 0;
            } else if style.contains(Style::FLASHING) {
                pixels = mask;
            }
            self.paint(x, y + if style.contains(Style::UPSIDE_DOWN) { TILE - 1 - line } else { line }, pixels, mask);
        }
    }
}

/// Swaps neighbouring pixels, then pairs of them, and then the row's three bytes.
fn mirror(pixels: u32) -> u32 {
    let pixels = (pixels & 0x33_3333) << 2 | pixels >> 2 & 0x33_3333;
    let pixels = (pixels & 0x0f_0f0f) << 4 | pixels >> 4 & 0x0f_0f0f;
    pixels << 16 & 0xff_0000 | pixels & 0xff00 | pixels >> 16
}
