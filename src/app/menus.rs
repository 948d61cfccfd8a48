//! Options, the guide and the map.

use super::{App, Screen};
use crate::assets::Sound;
use crate::console::Console;
use crate::input::Buttons;
use crate::view::layout::OPTIONS;
use crate::view::panels::menus::{CREDITS_PAGE, GUIDE_PAGES, Setting};
use crate::view::panels::title::Start;

impl App {
    pub(super) fn options(&mut self, console: &mut impl Console) {
        if self.in_world && self.click_tab(console) {
            return;
        }
        let (before, chosen) = (self.options, self.choose(&OPTIONS));
        let changed = chosen || self.input.presses(Buttons::LEFT | Buttons::RIGHT);
        match Setting::nth(self.cursor as usize) {
            _ if self.input.presses(Buttons::BACK) => return self.leave_options(),
            Setting::Colors if changed => self.options.next_colors(self.input.presses(Buttons::LEFT)),
            Setting::Music if changed => self.options.toggle_music(),
            Setting::Sounds if changed => self.options.toggle_sounds(),
            Setting::Shake if changed => self.options.toggle_shake(),
            Setting::Credits if chosen => self.open(Screen::Guide, CREDITS_PAGE),
            Setting::Back if chosen => return self.leave_options(),
            _ => return,
        }
        self.audio.effect(Sound::CHOOSE);
        if self.options != before {
            self.keep_options(console);
        }
    }

    fn leave_options(&mut self) {
        self.audio.effect(Sound::BACK);
        if self.in_world { self.open_bag() } else { self.open(Screen::Title, Start::Options as i32) }
    }

    pub(super) fn guide(&mut self) {
        let turn = match self.page_turn() {
            0 => self.input.presses(Buttons::ACT).into(),
            turn => turn,
        };
        if self.input.presses(Buttons::BACK) || self.cursor + turn == GUIDE_PAGES {
            self.close();
        } else {
            self.move_cursor((self.cursor + turn).max(0));
        }
    }

    pub(super) fn map(&mut self) {
        self.cursor = self.cursor.wrapping_add(1);
        if self.input.presses(Buttons::ACT | Buttons::BACK) {
            self.close();
        }
    }
}
