//! Putting each screen up.

use crate::app::screens::{bag, hearing, question::QuestionScreen};
use crate::app::{App, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Cheat, Code, Item, Question, Realm, Refusal};
use crate::console::Console;
use crate::play::{cheats, rules::crafting::Offers};
use crate::view::panels::{Tab, menus::FROG_PAGE};
use bytemuck::Zeroable;

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        hearing::begin(&mut self.input, self.screen, screen);
        // One question may take another's place, and still leads back to where that came from.
        if screen != self.screen {
            self.previous = core::mem::replace(&mut self.screen, screen);
        }
        self.view.notices.dismiss_reply();
        self.game.world.hero.hand.stop();
    }

    pub(super) fn go_back(&mut self, screen: Screen) {
        self.audio.effect(Sound::BACK);
        self.open(screen);
    }

    pub(super) fn close(&mut self) {
        self.go_back(self.previous);
    }

    /// The place or the held item has changed under the player's fingers.
    pub(in crate::app) fn note_change(&mut self) {
        self.input.note_change();
        self.game.world.hero.hand.stop();
    }

    pub(super) fn notify(&mut self, notice: Text) {
        self.view.notices.reply(notice.into());
    }

    pub(super) fn open_tab(&mut self, console: &mut impl Console, tab: Tab) {
        self.audio.effect(Sound::CHOOSE);
        match tab {
            Tab::Bag => {
                self.screens.bag = bag::BagScreen::new(&self.game.world);
                self.open(Screen::Bag);
            }
            Tab::Craft => {
                let entry = self.screens.craft.first_entry(&self.game);
                self.open_crafting(Offers::Crafts, entry);
            }
            Tab::Options => self.open_options(),
            Tab::Quit => self.open_way_out(console),
        }
    }

    pub(super) fn open_crafting(&mut self, offers: Offers, entry: i32) {
        self.screens.craft.show(offers, entry);
        self.open(Screen::Craft);
    }

    pub(super) fn open_options(&mut self) {
        self.screens.options = Zeroable::zeroed();
        self.open(Screen::Options);
    }

    pub(super) fn open_guide(&mut self, page: i32) {
        self.screens.guide.page.0 = page;
        self.open(Screen::Guide);
    }

    pub(super) fn read(&mut self, item: Item) {
        if item == Item::Map {
            self.screens.map = Zeroable::zeroed();
            self.open(Screen::Map);
        } else {
            self.open_guide(if self.game.world.realm.info().is_side_on { FROG_PAGE } else { 0 });
        }
    }

    pub(super) fn open_way_out(&mut self, console: &mut impl Console) {
        match self.game.world.realm {
            Realm::Classic | Realm::Island | Realm::Raid => self.quit(console),
            Realm::Well => self.ask(Question::LeaveWell),
            Realm::Frog => self.ask(Question::FrogMenu),
            Realm::Ruins => self.ask(Question::LeaveRuins),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.ask_about(question, Text::NONE);
    }

    pub(super) fn ask_about(&mut self, question: Question, subject: Text) {
        self.screens.question = QuestionScreen::new(question, question.info().message.about(subject));
        self.open(Screen::Question);
        if question.info().is_news {
            hearing::startle(&mut self.input);
        }
    }

    pub(super) fn cheat(&mut self, code: Code) {
        self.open(Screen::Play);
        let Some(cheat) = Cheat::all().find(|cheat| cheat.info().code == code) else {
            return self.game.log.refuse(Refusal::WrongCode);
        };
        cheats::cheat(&mut self.game, cheat);
        self.audio.effect(Sound::CHEAT);
        self.notify(cheat.info().notice);
    }

    pub(super) fn fade_in(&mut self) {
        self.view.effects.change_scene();
        self.view.notices.dismiss_reply();
        self.note_change();
    }

    pub(super) fn show_arrival(&mut self) {
        self.fade_in();
        self.view.hotbar = Zeroable::zeroed();
        self.open(Screen::Play);
    }
}
