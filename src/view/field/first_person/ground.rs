//! The sky and the ground. A line of the screen is a straight line across either, so it is walked in equal steps.

use super::Sight;
use super::eye::{EYE, FOCUS, HALF, HORIZON, ONE, SETBACK, TEXEL, UNIT};
use crate::console::SCREEN;
use crate::view::field::tiles::floor_of;
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::canvas::{DIM, INK, LIGHT, MID, ROW_BYTES, darken};
use crate::view::paint::pattern::{Pattern, quarters, solid};
use crate::view::scramble;
use crate::world::{Cell, DARKEST, TILE};

/// The ground begins at this line, short of where the grid wraps round.
const BRINK: i32 = HORIZON + 5;
/// Above this line it is beyond the backdrop, and each tile is one colour.
const NEAR: i32 = HORIZON + 14;
/// A cloud is one pixel of a ceiling this low. It drifts by, and ignores the hero's steps.
const CEILING: i32 = ONE / 8;
/// Below this line they would be too thin to see.
const CLOUD_BASE: i32 = HORIZON - 12;
/// Their drift starts again after this long, before it can overflow.
const DRIFT_FRAMES: u32 = 1 << 24;
/// The sky has a tone for each quarter of a dither: from ink to dim, and from there to its brightest.
const DIM_TONE: i32 = 4;
const LINES_A_TONE: i32 = 16;
/// How many tones brighter a cloud is.
const CLOUD_TONES: i32 = 3;
/// From this gloom on, the palette's third colour is a sunset's.
const SUNSET: u32 = DARKEST * 3 / 8;

/// Where on the ground or the ceiling a line of the screen starts, and how far on each byte of it is.
struct Line {
    at: [i32; 2],
    step: [i32; 2],
}

impl Line {
    /// Replaces each byte of `row` by what `look` makes of it and of its place.
    #[inline(always)]
    fn walk(&self, row: &mut [u8; ROW_BYTES], mut look: impl FnMut(u8, i32, i32) -> u8) {
        let [mut x, mut y] = self.at;
        for byte in row {
            *byte = look(*byte, x, y);
            x += self.step[0];
            y += self.step[1];
        }
    }
}

/// From a place on a line to a pixel of the world.
#[inline(always)]
fn pixel(place: i32) -> i32 {
    place >> (TEXEL * UNIT).ilog2()
}

impl Sight<'_, '_> {
    pub(super) fn sky_and_ground(&mut self) {
        for y in 0..VIEW_HEIGHT {
            self.line(y);
        }
    }

    fn line(&mut self, y: i32) {
        let (eye, world, gloom) = (&*self.eye, self.world, self.world.story.gloom());
        let Some(row) = self.canvas.rows.get_mut(y as usize) else { return };
        let (mut at, depth) = if y < BRINK {
            ([(world.clock % DRIFT_FRAMES) as i32 * 2, 0], CEILING * FOCUS / (BRINK - y))
        } else {
            ([(eye.x * TEXEL + HALF) * UNIT, (eye.y * TEXEL + HALF) * UNIT], EYE * FOCUS / (y - HORIZON))
        };
        let step = [-eye.south * depth / (FOCUS / 4), eye.east * depth / (FOCUS / 4)];
        let ahead = if y < BRINK { depth } else { depth - SETBACK };
        at[0] += eye.east * ahead - step[0] * (SCREEN / 8);
        at[1] += eye.south * ahead - step[1] * (SCREEN / 8);
        let line = Line { at, step };

        let tone = (y + 84 - gloom as i32 * 3 / 4) / LINES_A_TONE;
        if y < BRINK {
            let (clear, cloudy) = (sky(tone, gloom).on_line(y) as u8, sky(tone + CLOUD_TONES, gloom).on_line(y) as u8);
            row.fill(clear);
            if y < CLOUD_BASE && cloudy != clear {
                line.walk(
                    row,
                    |_, x, y| if scramble((pixel(x) + pixel(y) * 64) as u32) & 3 == 0 { cloudy } else { clear },
                );
            }
        } else if y == BRINK {
            // Sand and snow are the sky's colour, and would have no horizon.
            row.fill(DIM * 0x55);
        } else if y < NEAR {
            line.walk(row, |_, x, y| floor_of(&world.grid, Cell::at_pixel(pixel(x), pixel(y))).info().color * 0x55);
        } else {
            // Pixels go in pairs, which halves the work and can't be seen on a slope so flat.
            line.walk(row, |_, x, y| {
                let second = self.tiles.pixel(pixel(x + (step[0] >> 1)), pixel(y + (step[1] >> 1)));
                (self.tiles.pixel(pixel(x), pixel(y)) * 0x05 + second * 0x50) as u8
            });
        }
        if gloom > 0 && y >= BRINK {
            let half_width = depth * (SCREEN / 2) / FOCUS;
            self.lights.focus(|x, y| {
                let (x, y) = (x - TILE / 2, y - TILE / 2);
                let (aside, beyond) = (eye.rightward(x, y) * TEXEL, eye.onward(x, y) * TEXEL - ahead * UNIT);
                pixel((aside.abs() - half_width * UNIT).max(beyond.abs()))
            });
            line.walk(row, |byte, left, top| {
                let shade = quarters(self.lights.darkness(pixel(left) - eye.x, pixel(top) - eye.y)).on_line(y);
                byte ^ (byte ^ darken(byte.into()) as u8) & shade as u8
            });
        }
        // Each dark line has a star, which turns with the world.
        if tone < 2 && gloom > SUNSET {
            let x = (scramble(y as u32) as u8).wrapping_sub(eye.angle.wrapping_mul(3));
            self.canvas.rect(x.into(), y, 1, 1, LIGHT);
        }
    }
}

#[inline(never)]
fn sky(tone: i32, gloom: u32) -> Pattern {
    let brightest = if gloom < SUNSET { LIGHT } else { MID };
    let (dark, light, tone) = if tone < DIM_TONE { (INK, DIM, tone) } else { (DIM, brightest, tone - DIM_TONE) };
    solid(dark).under(solid(light), quarters(tone))
}
