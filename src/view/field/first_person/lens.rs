//! Perspective. All that stands is a sprite drawn by `Sight::panel`, as boxes of one pattern each.

use super::Sight;
use super::eye::{EYE, FOCUS, HALF, HORIZON, ONE, TEXEL, UNIT};
use crate::assets::{Row, Sprite};
use crate::catalog::Form;
use crate::console::SCREEN;
use crate::view::paint::canvas::Color;
use crate::view::paint::pattern::{quarters, solid};
use crate::world::TILE;

/// Nothing nearer is drawn.
const NEAREST: i32 = ONE / 3 * UNIT;
/// Within this, there is more detail.
pub const CLOSE: i32 = 5 * ONE * UNIT;
/// Beyond this, ink pales by day.
const HAZE: i32 = 8 * ONE * UNIT;

/// A form's pixel is `TEXEL` wide at its natural size.
const WIDTH_BITS: u32 = TEXEL.ilog2();
/// The fraction of a scale: the screen's pixels to a length that is multiplied by `UNIT`.
const SCALE_BITS: u32 = 22;
/// What a length to the side gives up, so that it can be scaled without overflow.
const COARSE_BITS: u32 = 4;
/// The fractions of a place on the screen. Heights are not multiplied by `UNIT`.
const X_BITS: u32 = SCALE_BITS - COARSE_BITS;
const Y_BITS: u32 = SCALE_BITS - UNIT.ilog2();
/// Where the eye looks, and half a pixel more so that places are rounded.
const CENTRE_X: i32 = (SCREEN + 1) << (X_BITS - 1);
const CENTRE_Y: i32 = (HORIZON * 2 + 1) << (Y_BITS - 1);

/// How a panel stands on the tile last located, and in what light.
pub struct Pose {
    /// The way in which its lines run, to the right of the eye and away from it.
    pub right: i32,
    pub away: i32,
    /// How much shorter each line is than the one below, at the left and at the right.
    pub hips: [i32; 2],
    /// How many quarters of its pixels step one colour down.
    pub darkness: i32,
}

impl Sight<'_, '_> {
    /// A run of one colour is a box or, if it recedes, several.
    #[inline(never)]
    pub(super) fn panel(&mut self, form: Form, sprite: Sprite, pose: &Pose) {
        let (form, aside, ahead, away) = (form.info(), self.eye.aside, self.eye.ahead, pose.away);
        let (right, height) = ((pose.right * i32::from(form.width)) >> WIDTH_BITS, i32::from(form.height));
        let slice = if ahead < CLOSE { TEXEL / 4 } else { TEXEL - i32::from(form.lean) };
        let (haze, shade) = (Color::from(ahead > HAZE && pose.darkness <= 1), quarters(pose.darkness));
        let rows = form.sprite.unwrap_or(sprite).rows();
        for rise in 0..TILE {
            let Row { pixels, mask } = rows.at((TILE - 1 - rise) as usize);
            if mask == 0 {
                continue;
            }
            // A bit in each pixel that differs from the one before it.
            let breaks = pixels ^ pixels << 2 | mask ^ mask << 2;
            let drop = EYE - i32::from(form.foot) - rise * height;
            let out = i32::from(form.out) - rise * i32::from(form.lean);
            let (mut place, end) = (i32::from(form.cut) + rise * pose.hips[0], ONE - rise * pose.hips[1]);
            let (left_ahead, left_aside) = (ahead - away * HALF - right * out, aside - right * HALF + away * out);
            let mut last_x = -1;
            loop {
                let depth = left_ahead + away * place;
                if depth > NEAREST {
                    let scale = (((FOCUS as u32) << SCALE_BITS) / (depth as u32 | 1)) as i32;
                    let x = ((left_aside + right * place) >> COARSE_BITS) * scale + CENTRE_X;
                    let (x, bottom) = ((x >> X_BITS).clamp(0, SCREEN), drop * scale + CENTRE_Y);
                    if last_x >= 0 && x != last_x && texel(mask, place - 1) != 0 {
                        let color = texel(pixels, place - 1).max(haze);
                        let pattern = solid(color).under(solid(color.saturating_sub(1)), shade);
                        let top = (bottom - height * scale) >> Y_BITS;
                        self.canvas.fill(x.min(last_x), x.max(last_x), top, bottom >> Y_BITS, pattern);
                    }
                    last_x = x;
                }
                if place >= end {
                    break;
                }
                let next = place as u32 / TEXEL as u32 + 1;
                let run_end = (next + breaks.wrapping_shr(2 * next).trailing_zeros() / 2) as i32 * TEXEL;
                place = end.min(if away == 0 { run_end } else { place + slice });
            }
        }
    }
}

/// The two bits of a sprite's line at a length from its left.
#[inline(always)]
fn texel(line: u32, place: i32) -> Color {
    line.wrapping_shr(place as u32 / TEXEL as u32 * 2) as Color & 3
}
