//! The last roll, over the hero's head.

use super::notices::Notice;
use crate::assets::Text;
use crate::console::SCREEN;
use crate::play::ROLL_FRAMES;
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT, MID};
use crate::view::scramble;
use crate::world::Hero;

/// A bit for each of the nine places of a pip, row by row.
const PIPS: [u16; 6] = [0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101, 0b101_010_101, 0b101_101_101];
const DIE: i32 = 12;
const PITCH: i32 = DIE + 2;
const TOP: i32 = 26;
const TUMBLE_FRAMES: u8 = 10;

pub fn dice(canvas: &mut Canvas, hero: &Hero) {
    let (roll, age) = (&hero.roll, ROLL_FRAMES - hero.roll.frames_left);
    if roll.frames_left == 0 {
        return;
    }
    let count = roll.faces.iter().filter(|&&face| face > 0).count() as i32;
    let mut x = (SCREEN - count * PITCH) / 2 + 1;
    canvas.panel(x - 4, TOP, count * PITCH + 6, DIE + 8);
    for &face in roll.faces.iter().filter(|&&face| face > 0) {
        let (pips, color, pip_color) = match age {
            ..TUMBLE_FRAMES => (scramble(u32::from(age / 3) + x as u32) as usize, MID, INK),
            _ if face >= hero.hitting_face() => (usize::from(face - 1), LIGHT, INK),
            _ => (usize::from(face - 1), DIM, MID),
        };
        canvas.rounded(x, TOP + 4, DIE, DIE, color);
        for place in (0..9).filter(|place| PIPS[pips % PIPS.len()] >> place & 1 != 0) {
            canvas.rect(x + 2 + place % 3 * 3, TOP + 6 + place / 3 * 3, 2, 2, pip_color);
        }
        x += PITCH;
    }
    if roll.damage > 0 && age >= TUMBLE_FRAMES {
        Notice::new(Text::NOTICE_DAMAGE, Text::NONE, roll.damage.into()).draw(canvas, TOP + DIE + 8);
    }
}
