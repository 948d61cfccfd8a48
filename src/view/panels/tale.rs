//! The words of the intro and the ending, over the player's own camp.

use crate::assets::{Text, Words};
use crate::view::paint::canvas::{Canvas, LIGHT, MID};
use crate::view::paint::widgets::{LEFT, RIGHT};
use crate::world::World;

pub const ENDING_PAGES: i32 = Text::ENDING_PAGES.len() as i32;
pub const PAGE_FRAMES: i32 = 512;
/// A page is up this long before a press turns it, since the player was fighting a moment ago.
pub const LEAST_FRAMES: i32 = 150;
const INTRO_PAGE_FRAMES: u32 = 256;
pub const INTRO_FRAMES: u32 = Text::INTRO_PAGES.len() as u32 * INTRO_PAGE_FRAMES;

pub fn intro(canvas: &mut Canvas, frames_left: u32) {
    let page = (INTRO_FRAMES - frames_left) / INTRO_PAGE_FRAMES;
    caption(canvas, Text::INTRO_PAGES[page as usize % Text::INTRO_PAGES.len()].into(), Text::HINT_SKIP);
}

pub fn ending(canvas: &mut Canvas, world: &World, frames: i32) {
    const NIGHTS_PAGE: usize = 1;
    let page = (frames / PAGE_FRAMES) as usize % Text::ENDING_PAGES.len();
    let number = if page == NIGHTS_PAGE { world.story.nights } else { world.hero.vitals.level() };
    caption(
        canvas,
        Text::ENDING_PAGES[page].counting(number),
        if frames % PAGE_FRAMES < LEAST_FRAMES { Text::NONE } else { Text::HINT_NEXT },
    );
}

fn caption(canvas: &mut Canvas, words: Words, hint: Text) {
    canvas.panel(0, 104, 160, 56);
    canvas.text(LEFT, 111, words, MID);
    canvas.right_aligned(RIGHT, 147, hint.into(), LIGHT);
}
