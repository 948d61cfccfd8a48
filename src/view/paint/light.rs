//! Darkness with pools of light in it, and the shadows of clouds. Both are discs, drawn a line at a time.

use super::canvas::{Canvas, ROW_BYTES};
use crate::console::SCREEN;
use crate::view::layout::VIEW_HEIGHT;
use crate::world::{MOST_FIXTURES, TILE, longer};
use bytemuck::Zeroable;

/// A line of the screen is this many words of 32 pixels.
const WORDS: usize = ROW_BYTES / 8;
const WORD_PIXELS: i32 = 32;
/// The low bit of every pixel, and of every second one.
const ALL: u64 = 0x5555_5555_5555_5555;
const ALTERNATE: u64 = 0x1111_1111_1111_1111;
/// The width of the chequered rim around a pool of light.
const RIM: i32 = 5;

/// Half the width of a circle of radius 256, in equal steps from its middle to its top. A root for each line is slow.
static ARC: [u8; 64] = {
    let (mut arc, mut step) = ([0; 64], 0);
    while step < arc.len() {
        arc[step] = (255 * 255 - 16 * step * step).isqrt() as u8;
        step += 1;
    }
    arc
};

type Line = [u64; WORDS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// One colour down, thinly, inside the discs.
    Clouds,
    /// One colour down outside them.
    Dark,
    /// The same, but most of the lightest goes two down, or unlit sand would look like lit grass.
    Night,
}

#[derive(Clone, Copy, Zeroable)]
struct Disc {
    x: i32,
    y: i32,
    radius: i32,
}

#[derive(Clone, Zeroable)]
pub struct Discs {
    count: usize,
    /// Every fixture can be a lantern, and there are the campfire and the hero.
    list: [Disc; MOST_FIXTURES + 2],
}

impl Discs {
    /// Adds one, in pixels of the screen, unless it is out of view.
    pub fn add(&mut self, x: i32, y: i32, radius: i32) {
        let in_view = longer(x - SCREEN / 2, y - SCREEN / 2) < SCREEN / 2 + radius + RIM;
        if in_view && let Some(disc) = self.list.get_mut(self.count) {
            *disc = Disc { x, y, radius };
            self.count += 1;
        }
    }

    /// Darkens the view, and forgets the discs. `left` and `top` are the world's pixel at the screen's corner.
    pub fn shade(&mut self, canvas: &mut Canvas, [left, top]: [i32; 2], shade: Shade) {
        // The dither keeps to the ground, or it would shimmer with each step.
        let (alternate, odd_row) = (ALTERNATE << (2 * (left & 1)), top & 1 != 0);
        let deeper = if shade == Shade::Night { ALL } else { 0 };
        let pairs = canvas.rows.as_chunks_mut::<2>().0;
        for (y, [even, odd]) in (0..VIEW_HEIGHT).step_by(2).zip(pairs) {
            let (first, second) = if odd_row { (odd, even) } else { (even, odd) };
            let (mut inner, mut outer) = ([0; WORDS], [0; WORDS]);
            for disc in self.list.iter().take(self.count) {
                if (y - disc.y).abs() < disc.radius + RIM {
                    disc.cover(&mut outer, y, disc.radius + RIM);
                    disc.cover(&mut inner, y, disc.radius);
                }
            }
            for word in 0..WORDS {
                let (inner, outer) = (inner[word], outer[word]);
                let [upper, lower] = match shade {
                    Shade::Clouds => [inner & alternate, 0],
                    _ => [ALL & !(inner | outer & alternate), ALL & !(inner | outer & !alternate)],
                };
                darken(first, word, upper, deeper & alternate);
                darken(second, word, lower, deeper);
            }
        }
        self.clear();
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// How far into the dark a pixel is, counted from the hero's top left: 0 or less in the light, and 4 or more well
    /// outside it. With no discs it is day.
    pub fn darkness(&self, x: i32, y: i32) -> i32 {
        let (x, y) = (x + (SCREEN - TILE) / 2, y + (VIEW_HEIGHT - TILE) / 2);
        let mut least = if self.count == 0 { 0 } else { i32::MAX };
        for disc in self.list.iter().take(self.count) {
            least = least.min((x - disc.x) * (x - disc.x) + (y - disc.y) * (y - disc.y) - disc.radius * disc.radius);
        }
        least >> 7
    }
}

impl Disc {
    /// Sets the bits of the pixels of line `y` that are within `radius` of the centre.
    fn cover(&self, line: &mut Line, y: i32, radius: i32) {
        let step = ((y - self.y).unsigned_abs() * ARC.len() as u32).checked_div(radius as u32).unwrap_or(0);
        let half = (i32::from(*ARC.get(step as usize).unwrap_or(&0)) * radius) >> u8::BITS;
        let (mut from, to) = ((self.x - half).max(0), self.x + half);
        while from < to
            && let Some(word) = line.get_mut((from / WORD_PIXELS) as usize)
        {
            let end = to.min((from | (WORD_PIXELS - 1)) + 1);
            *word |= u64::MAX.wrapping_shr((WORD_PIXELS - (end - from)) as u32 * 2).wrapping_shl(from as u32 * 2);
            from = end;
        }
    }
}

/// Steps down the pixels of one word whose low bit is set in `which`, and the lightest twice if it is in `deeper` too.
#[inline(always)]
fn darken(row: &mut [u8; ROW_BYTES], word: usize, which: u64, deeper: u64) {
    let bytes = &mut row.as_chunks_mut::<8>().0[word];
    let pixels = u64::from_le_bytes(*bytes);
    *bytes = (pixels - ((pixels | pixels >> 1) & which) - (pixels & pixels >> 1 & which & deeper)).to_le_bytes();
}
