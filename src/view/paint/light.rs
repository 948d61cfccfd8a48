//! Darkness with pools of light in it, and the shadows of clouds. Both are discs, drawn a line at a time.

use super::canvas::{Canvas, ROW_BYTES, WORD_PIXELS, first_word_of, next_word};
use crate::console::SCREEN;
use crate::view::layout::VIEW_HEIGHT;
use crate::world::{MOST_FIXTURES, TILE, longer};
use bytemuck::Zeroable;

/// A line of the screen is this many words of 32 pixels.
const WORDS: usize = ROW_BYTES / 8;
/// The low bit of every pixel, and of every second one.
const ALL: u64 = 0x5555_5555_5555_5555;
const ALTERNATE: u64 = 0x1111_1111_1111_1111;
/// The width of the chequered rim around a pool of light.
const RIM: i32 = 5;
/// In the first person it is one step darker for each so much by which the square of the distance exceeds the radius's.
const DARKENING: i32 = 128;
/// So the last step is well within this many pixels of the disc.
const PENUMBRA: i32 = 26;

/// The hero's top left, on the screen.
const HERO_X: i32 = (SCREEN - TILE) / 2;
const HERO_Y: i32 = (VIEW_HEIGHT - TILE) / 2;

/// Half the width of a circle of radius 256, in equal steps from its middle to its top. A root for each line is slow.
static ARC: [u8; 64] = {
    let (mut arc, mut step) = ([0; 64], 0);
    while step < arc.len() {
        arc[step] = (255 * 255 - 16 * step * step).isqrt() as u8;
        step += 1;
    }
    arc
};

/// The pixels of a line that discs cover.
#[derive(Zeroable)]
struct Line {
    words: [u64; WORDS],
    /// A stretch that is not in them yet. Neighbouring discs overlap, so most only lengthen it.
    from: i32,
    to: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// One colour down, thinly, inside the discs.
    Clouds,
    /// The same outside them, but only for the lightest colour, so that no shape is lost.
    Dim,
    /// One colour down outside them.
    Dark,
    /// Like that, but most of the lightest goes two down, or unlit sand would look like lit grass.
    Night,
}

#[derive(Clone, Copy, Zeroable)]
struct Disc {
    x: i16,
    y: i16,
    radius: i16,
}

#[derive(Clone, Zeroable)]
pub struct Discs {
    count: usize,
    /// How many of them, from the first, `darkness` looks at.
    in_focus: usize,
    /// Every fixture can be a lantern, and there are the campfire and the hero.
    list: [Disc; MOST_FIXTURES + 2],
}

impl Discs {
    /// Adds one, in pixels of the screen, unless it is out of view.
    pub fn add(&mut self, x: i32, y: i32, radius: i32) {
        let in_view = longer(x - SCREEN / 2, y - SCREEN / 2) < SCREEN / 2 + radius + RIM;
        if in_view && let Some(disc) = self.list.get_mut(self.count) {
            *disc = Disc { x: x as i16, y: y as i16, radius: radius as i16 };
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
            let (mut inner, mut outer) = (Line::zeroed(), Line::zeroed());
            for disc in self.list.iter().take(self.count) {
                let (down, radius) = ((y - i32::from(disc.y)).abs(), i32::from(disc.radius));
                if down < radius + RIM {
                    outer.cover(disc.x.into(), down, radius + RIM);
                    inner.cover(disc.x.into(), down, radius);
                }
            }
            inner.flush();
            outer.flush();
            for word in 0..WORDS {
                let (inner, outer) = (inner.words[word], outer.words[word]);
                let [upper, lower] = match shade {
                    Shade::Clouds => [inner & alternate, 0],
                    Shade::Dim => [!outer & alternate & lightest(first, word), 0],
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

    /// Leaves out of `darkness` the discs that are too far to matter. `distance` may be less than the true one.
    #[inline(always)]
    pub fn focus(&mut self, distance: impl Fn(i32, i32) -> i32) {
        self.in_focus = 0;
        for place in 0..self.count.min(self.list.len()) {
            let Disc { x, y, radius } = self.list[place];
            if distance(i32::from(x) - HERO_X, i32::from(y) - HERO_Y) < i32::from(radius) + PENUMBRA {
                self.list.swap(place, self.in_focus.min(place));
                self.in_focus += 1;
            }
        }
    }

    pub fn focus_on_all(&mut self) {
        self.in_focus = self.count;
    }

    /// How far into the dark a pixel is, counted from the hero's top left: 0 in the light, and 4 or more well outside
    /// it. With no discs it is day.
    pub fn darkness(&mut self, x: i32, y: i32) -> i32 {
        let mut least = if self.count == 0 { 0 } else { i32::MAX };
        for place in 0..self.in_focus.min(self.list.len()) {
            let disc = &self.list[place];
            let (across, down) = (x + HERO_X - i32::from(disc.x), y + HERO_Y - i32::from(disc.y));
            least = least.min(across * across + down * down - i32::from(disc.radius).pow(2));
            if least < DARKENING {
                // It is likely to light the next pixel too.
                self.list.swap(0, place);
                return 0;
            }
        }
        least >> DARKENING.ilog2()
    }
}

impl Line {
    /// Adds the pixels within `radius` of a centre that is at `x`, and `down` lines away.
    #[inline(always)]
    fn cover(&mut self, x: i32, down: i32, radius: i32) {
        let step = (down as u32 * ARC.len() as u32).checked_div(radius as u32).unwrap_or(0);
        let Some(&arc) = ARC.get(step as usize) else { return };
        let half = (i32::from(arc) * radius) >> u8::BITS;
        let (from, to) = (x - half, x + half);
        if from > self.to || to < self.from {
            self.flush();
            self.from = from;
            self.to = to;
        }
        self.from = self.from.min(from);
        self.to = self.to.max(to);
    }

    #[inline(never)]
    fn flush(&mut self) {
        let mut from = self.from.max(0);
        while from < self.to
            && let Some(word) = self.words.get_mut((from / WORD_PIXELS) as usize)
        {
            *word |= first_word_of(from, self.to);
            from = next_word(from);
        }
    }
}

/// The low bit of each pixel of one word that has the lightest colour.
#[inline(always)]
fn lightest(row: &[u8; ROW_BYTES], word: usize) -> u64 {
    let pixels = u64::from_le_bytes(row.as_chunks().0[word]);
    pixels & pixels >> 1
}

/// Steps down the pixels of one word whose low bit is set in `which`, and the lightest twice if it is in `deeper` too.
#[inline(always)]
fn darken(row: &mut [u8; ROW_BYTES], word: usize, which: u64, deeper: u64) {
    let bytes = &mut row.as_chunks_mut::<8>().0[word];
    let pixels = u64::from_le_bytes(*bytes);
    *bytes = (pixels - ((pixels | pixels >> 1) & which) - (pixels & pixels >> 1 & which & deeper)).to_le_bytes();
}
