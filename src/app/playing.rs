//! The buttons that lead out of play: the bag, changing the item or the view, and the cheat chord.

use super::{App, Screen, intents};
use crate::assets::{Sound, Text};
use crate::catalog::{Code, Event, Item};
use crate::input::Buttons;
use crate::play::{Game, actions, items};
use crate::world::Dir;

impl App {
    pub(super) fn hold(&mut self, item: Item) {
        items::hold(&mut self.game.world.hero, &mut self.game.log, item);
    }

    /// Places below and the credits are always seen in the usual way.
    pub fn is_first_person(&self) -> bool {
        self.view.eye.is_open && !self.game.world.is_below() && self.screen != Screen::Ending
    }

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
        let z_with_x = input.presses(Buttons::Z) && self.game.world.hero.hand.is_swinging();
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
            && let Some(dir) = intents::ways(input.pressed).first()
        {
            self.changed_item = true;
            self.input.swallow(Buttons::ARROWS);
            let Game { world, log, .. } = &mut self.game;
            if dir.x() != 0 {
                items::hold_next(&mut world.hero, log, world.realm, dir.x());
            } else if dir == Dir::Down && !world.is_below() {
                self.view.eye.is_open ^= true;
                self.audio.effect(Sound::CHOOSE);
                self.view.notices.dismiss_remark();
                if self.view.eye.is_open {
                    self.notify(Text::NOTICE_STEERING);
                }
            } else {
                self.hold(Item::Pickaxe);
            }
        }

        // X stops a walk, and must not start another toward the pointer.
        self.input.aim.pointed &= !(self.game.world.hero.hand.has_errand && self.input.presses(Buttons::X));
        let (input, world) = (&self.input, &self.game.world);
        let intent = if self.is_first_person() {
            intents::through_eyes(input, world)
        } else if world.realm.info().is_side_on {
            intents::from_the_side(input, world)
        } else {
            intents::from_above(input, world)
        };
        self.tick_game(&intent);
        // The second half of a double click would be aimed at a tile that has moved, or at a stump.
        let Game { world, log, .. } = &self.game;
        if self.input.pointing && (world.hero.hand.has_errand || log.has(Event::Chopped) && !world.is_below()) {
            self.input.note_change();
        }
        if self.input.presses(Buttons::MIDDLE_CLICK) {
            self.view.notices.remark(Text::NOTICE_NAMED, actions::target_name(&self.game.world), 0);
            self.audio.effect(Sound::CURSOR);
        }
    }
}
