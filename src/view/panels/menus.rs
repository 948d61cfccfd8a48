//! The panels that are mostly words: options, the guide, questions and the cheat prompt.

use super::{Tab, tabs};
use crate::assets::{BUTTON_GLYPHS, Text, Words};
use crate::catalog::{Answer, CODE_PRESSES, Code, catalog};
use crate::console::SCREEN;
use crate::input::DELIBERATE_FRAMES;
use crate::save::Options;
use crate::view::layout::{Menu, OPTIONS};
use crate::view::paint::canvas::{Canvas, DIM, LIGHT, MID};
use crate::view::paint::widgets::{BAR_HEIGHT, HEADING_Y, LEFT, RIGHT};
use crate::world::World;

const MIDDLE: i32 = SCREEN / 2;
pub const GUIDE_PAGES: i32 = Text::GUIDE_TITLES.len() as i32;
pub const FROG_PAGE: i32 = 6;
pub const CREDITS_PAGE: i32 = GUIDE_PAGES - 1;

catalog! {
    Setting: Text {
        Colors => Text::OPTION_COLORS,
        Music => Text::OPTION_MUSIC,
        Sounds => Text::OPTION_SOUNDS,
        Shake => Text::OPTION_SHAKE,
        Difficulty => Text::OPTION_DIFFICULTY,
        Credits => Text::OPTION_CREDITS,
        Back => Text::OPTION_BACK,
    }
}

pub fn options(canvas: &mut Canvas, options: Options, cursor: i32, world: Option<&World>) {
    canvas.full_panel(Text::HINT_IN_OPTIONS.into());
    if let Some(world) = world {
        tabs(canvas, world, Tab::Options);
    } else {
        canvas.centred(MIDDLE, HEADING_Y, Text::TAB_OPTIONS.into(), LIGHT);
    }
    let switch = |on| if on { Text::OPTION_ON } else { Text::OPTION_OFF };
    for setting in Setting::all() {
        let value = match setting {
            Setting::Colors => options.colors().info().name,
            Setting::Difficulty => options.difficulty().info().name,
            Setting::Music => switch(options.music()),
            Setting::Sounds => switch(options.sounds()),
            _ => switch(options.shake()),
        };
        canvas.entry(&OPTIONS, setting as i32, setting.info().about(value), setting as i32 == cursor, true);
    }
}

pub fn guide(canvas: &mut Canvas, page: i32) {
    const PICTURE_Y: i32 = 26;
    const PICTURE_HEIGHT: i32 = 30;
    canvas.full_panel(Text::HINT_IN_GUIDE.into());
    canvas.pager(page, GUIDE_PAGES);
    let page = page as usize % Text::GUIDE_TITLES.len();
    canvas.centred(MIDDLE, HEADING_Y, Text::GUIDE_TITLES[page].into(), LIGHT);
    canvas.rounded(LEFT - 2, PICTURE_Y, RIGHT - LEFT + 4, PICTURE_HEIGHT, MID);
    canvas.centred(MIDDLE, PICTURE_Y + 6, Text::GUIDE_PICTURES[page].into(), 0);
    canvas.text(LEFT, PICTURE_Y + PICTURE_HEIGHT + 5, Text::GUIDE_PAGES[page], MID);
}

/// `held` is for how many frames the chosen answer has been held, if it takes a hold.
pub fn question(canvas: &mut Canvas, message: Words, menu: &Menu, answers: &[Answer], cursor: i32, held: u32) {
    canvas.panel(4, 32, 152, 104);
    canvas.text(LEFT, 39, message, LIGHT);
    canvas.right_aligned(RIGHT, 123, Text::HINT_IN_QUESTION.into(), MID);
    for (entry, answer) in (0..).zip(answers) {
        canvas.entry(menu, entry, (*answer.info()).into(), cursor == entry, true);
    }
    let filled = menu.width() * held as i32 / DELIBERATE_FRAMES as i32;
    canvas.rect(menu.left(cursor), menu.top(cursor) + BAR_HEIGHT - 1, filled, 3, MID);
}

pub fn cheat_prompt(canvas: &mut Canvas, code: Code) {
    canvas.panel(30, 14, 100, 48);
    canvas.centred(MIDDLE, 20, Text::CHEAT_PROMPT.into(), LIGHT);
    for press in 0..CODE_PRESSES {
        let x = 46 + press as i32 * 14;
        canvas.rect(x, 42, 11, 1, DIM);
        if let Some(button) = code.button(press) {
            canvas.glyph(x + 1, 33, BUTTON_GLYPHS + button, LIGHT);
        }
    }
    canvas.centred(MIDDLE, 48, Text::HINT_IN_CHEAT.into(), MID);
}
