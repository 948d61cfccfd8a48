//! The last roll, in the labels' line.

use crate::assets::Text;
use crate::play::rules::fight::ROLL_FRAMES;
use crate::view::layout::LABELS_Y;
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT, MID};
use crate::view::paint::widgets::BAR_HEIGHT;
use crate::view::scramble;
use crate::world::Hero;

/// A bit for each of the nine places of a pip, row by row.
const PIPS: [u16; 6] = [0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101, 0b101_010_101, 0b101_101_101];
const DIE: i32 = 10;
const PITCH: i32 = DIE + 2;
const TOP: i32 = LABELS_Y + 1;
const TUMBLE_FRAMES: u8 = 10;

pub fn dice(canvas: &mut Canvas, hero: &Hero) {
    let (roll, age, mut x) = (&hero.roll, ROLL_FRAMES - hero.roll.frames_left, 1);
    for &face in roll.faces.iter().filter(|&&face| face > 0) {
        let (pips, color, pip_color) = match age {
            ..TUMBLE_FRAMES => (scramble(u32::from(age / 3) + x as u32) as usize, MID, INK),
            _ if face >= hero.hitting_face() => (usize::from(face - 1), LIGHT, INK),
            _ => (usize::from(face - 1), DIM, MID),
        };
        canvas.rect(x - 1, LABELS_Y, PITCH, BAR_HEIGHT + 1, INK);
        canvas.rect(x, TOP, DIE, DIE, color);
        for place in (0..9).filter(|place| PIPS[pips % PIPS.len()] >> place & 1 != 0) {
            canvas.rect(x + 1 + place % 3 * 3, TOP + 1 + place / 3 * 3, 2, 2, pip_color);
        }
        x += PITCH;
    }
    if roll.damage > 0 && age >= TUMBLE_FRAMES {
        canvas.label(x - 2, LABELS_Y, Text::NOTICE_DAMAGE.counting(roll.damage.into()));
    }
}
