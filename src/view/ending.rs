//! The words of the ending, over the player's own camp.

use super::canvas::{Canvas, LIGHT, MID};
use super::widgets::{LEFT, RIGHT};
use crate::assets::Text;
use crate::world::World;

pub const PAGES: i32 = Text::ENDING_PAGES.len() as i32;
pub const PAGE_FRAMES: i32 = 512;

pub fn ending(canvas: &mut Canvas, world: &World, frames: i32) {
    let page = (frames / PAGE_FRAMES) as usize % Text::ENDING_PAGES.len();
    canvas.panel(0, 104, 160, 56);
    canvas.number = if page == 1 { world.story.nights } else { world.vitals.level() };
    canvas.text(LEFT, 111, Text::ENDING_PAGES[page], MID);
    canvas.right_aligned(RIGHT, 147, Text::HINT_NEXT, LIGHT);
}
