//! The sky and the ground. A line of the screen is a straight line across either, so it is walked in equal steps.

use super::Sight;
use super::eye::{EYE, FOCUS, HALF, HORIZON, ONE, SETBACK, TEXEL, UNIT};
use super::lens::{Pattern, quarters, solid};
use crate::console::SCREEN;
use crate::view::field::tiles::floor_of;
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::canvas::{DIM, INK, LIGHT, MID, ROW_BYTES, darken};
use crate::view::scramble;
use crate::world::{Cell, DARKEST, TILE};

/// The ground begins at this line, short of where the grid wraps round.
const BRINK: i32 = HORIZON + 5;
/// Above this line it is beyond the backdrop, and each tile is one colour.
const NEAR: i32 = HORIZON + 14;
/// A cloud is one pixel of a ceiling this low. It drifts by, and ignores the hero's steps.
const CEILING: i32 = ONE / 8;
/// A place on the ground, shifted by this, is a pixel of the world.
const PIXEL_SHIFT: u32 = (TEXEL * UNIT).ilog2();
/// The sky has a tone for each quarter of a dither: from ink to dim, and from there to its brightest.
const DIM_TONE: i32 = 4;
const LINES_A_TONE: i32 = 16;
/// How many tones brighter a cloud is.
const CLOUD_TONES: i32 = 3;
/// From this gloom on, the palette's third colour is a sunset's.
const SUNSET: u32 = DARKEST * 3 / 8;

impl Sight<'_, '_> {
    pub(super) fn sky_and_ground(&mut self) {
        for y in 0..VIEW_HEIGHT {
            self.line(y);
        }
    }

    fn line(&mut self, y: i32) {
        let (eye, world, gloom) = (&*self.eye, self.world, self.world.story.gloom());
        let Some(row) = self.canvas.rows.get_mut(y as usize) else { return };
        let is_sky = y < BRINK;
        let (mut at_x, mut at_y, depth) = if is_sky {
            ((world.clock % (1 << 24)) as i32 * 2, 0, CEILING * FOCUS / (BRINK - y))
        } else {
            ((eye.x * TEXEL + HALF) * UNIT, (eye.y * TEXEL + HALF) * UNIT, EYE * FOCUS / (y - HORIZON))
        };
        // Pixels go in pairs, which halves the work and can't be seen on a slope so flat.
        let (step_x, step_y) = (-eye.south * depth / (FOCUS / 2), eye.east * depth / (FOCUS / 2));
        let ahead = if is_sky { depth } else { depth - SETBACK };
        at_x += eye.east * ahead - step_x * (SCREEN / 4);
        at_y += eye.south * ahead - step_y * (SCREEN / 4);

        let tone = (y + 84 - gloom as i32 * 3 / 4) / LINES_A_TONE;
        let (clear, cloudy) = (sky(tone, gloom).on_line(y), sky(tone + CLOUD_TONES, gloom).on_line(y));
        for column in 0..ROW_BYTES {
            let (left, top) = (at_x >> PIXEL_SHIFT, at_y >> PIXEL_SHIFT);
            let mut pixels = if is_sky {
                u32::from(if y < HORIZON - TILE && scramble((left + top * 64) as u32) % 4 == 0 {
                    cloudy
                } else {
                    clear
                })
            } else if y < NEAR {
                u32::from(floor_of(&world.grid, Cell::at_pixel(left, top)).info().color) * 0x55
            } else {
                let second = self.tiles.pixel((at_x + step_x) >> PIXEL_SHIFT, (at_y + step_y) >> PIXEL_SHIFT);
                self.tiles.pixel(left, top) * 0x05 + second * 0x50
            };
            if gloom > 0 && !is_sky {
                let shade = quarters(self.lights.darkness(left - eye.x, top - eye.y)).on_line(y);
                pixels ^= (pixels ^ darken(pixels)) & u32::from(shade);
            }
            row[column] = pixels as u8;
            at_x += 2 * step_x;
            at_y += 2 * step_y;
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
