//! Moving through a menu, by pad or by pointer.

use super::{App, intents::ways};
use crate::assets::Sound;
use crate::input::Buttons;
use crate::view::layout::{Entry, Menu, PAGER};

impl App {
    /// The entry of `menu` under the pointer.
    pub(super) fn pointed(&self, menu: &Menu) -> Option<Entry> {
        menu.entry_at(self.input.pointer.x, self.input.pointer.y).filter(|_| self.input.pointing)
    }

    pub(super) fn clicked(&self, menu: &Menu) -> Option<Entry> {
        self.pointed(menu).filter(|_| self.input.presses(Buttons::CLICK))
    }

    pub(super) fn move_cursor(&mut self, entry: i32) {
        if self.cursor != entry {
            self.cursor = entry;
            self.audio.effect(Sound::CURSOR);
        }
    }

    /// Moves the cursor by less than `entries`, around the ends.
    pub(super) fn step_cursor(&mut self, step: i32, entries: i32) {
        self.move_cursor(((self.cursor + step + entries) as u32).checked_rem(entries as u32).unwrap_or(0) as i32);
    }

    /// Moves the cursor, and tells whether its entry is chosen.
    pub(super) fn choose(&mut self, menu: &Menu) -> bool {
        if let Some(dir) = ways(self.input.repeated).first() {
            let across = if menu.columns() > 1 { dir.x() } else { 0 };
            self.step_cursor(across + dir.y() * menu.columns(), menu.entries());
        }
        if let Some(entry) = self.pointed(menu)
            && self.input.stirred
        {
            self.move_cursor(entry.index());
        }
        let chosen = self.input.presses(Buttons::X) || self.clicked(menu).is_some();
        if chosen {
            self.audio.effect(Sound::CHOOSE);
        }
        chosen
    }

    /// -1 or 1 if the player asks for the page before or after, else 0.
    pub(super) fn page_turn(&self) -> i32 {
        match (self.clicked(&PAGER), ways(self.input.pressed).first()) {
            (Some(side), _) => side.index() * 2 - 1,
            (_, Some(dir)) => dir.x(),
            _ => 0,
        }
    }
}
