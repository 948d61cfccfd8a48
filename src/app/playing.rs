//! The buttons that lead out of play: the bag, changing the item, and the cheat chord.

use super::{App, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Code, Item};
use crate::input::Buttons;
use crate::view::notices::Notice;
use crate::world::Dir;

impl App {
    pub(super) fn playing(&mut self) {
        // The press that skips the intro counts in play too, unless it would swing at what the words hide.
        if self.intro > 0 && !self.input.pressed.is_empty() {
            self.intro = 0;
            self.input.swallow(Buttons::ACT);
            self.input.note_change();
        }
        self.intro = self.intro.saturating_sub(1);
        let input = &self.input;
        if input.presses(Buttons::Z) {
            self.changed_item = false;
        }
        let z_with_x = input.presses(Buttons::Z) && self.game.now.hand.is_swinging();
        if z_with_x || input.presses(Buttons::X) && input.holds(Buttons::Z) {
            self.code = Code::EMPTY;
            self.audio.effect(Sound::CHOOSE);
            return self.open(Screen::CheatPrompt, 0);
        }
        if input.presses(Buttons::RIGHT_CLICK) || input.released.contains(Buttons::Z) && !self.changed_item {
            self.audio.effect(Sound::CHOOSE);
            return self.open_bag();
        }
        if input.holds(Buttons::Z)
            && let Some(dir) = Dir::of(input.pressed)
        {
            self.changed_item = true;
            self.input.swallow(Buttons::ARROWS);
            if dir.x() != 0 {
                self.game.hold_next(dir.x());
            } else {
                self.game.hold(Item::Pickaxe);
            }
        }

        self.game.tick(&self.input);
        if self.input.presses(Buttons::MIDDLE_CLICK) {
            self.view.notices.remark = Notice::new(Text::NOTICE_NAMED, self.game.target_name(), 0);
            self.audio.effect(Sound::CURSOR);
        }
    }
}
