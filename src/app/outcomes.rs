//! Answering what came of a frame: a fact with a sound, a look and words, a refusal with its reason, and a request by
//! carrying it out.

use super::{App, Question, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Event, Item, Look, Refusal};
use crate::console::Console;
use crate::input::{Buttons, STARTLE_FRAMES};
use crate::play::crafting::Offers;
use crate::play::ruins::idols;
use crate::play::{Report, Request};
use crate::view::hud::notices::Notice;
use bytemuck::Zeroable;

impl App {
    pub(super) fn answer_log(&mut self, console: &mut impl Console) {
        // Carrying out a request can add facts and requests, so this is no iterator.
        let mut shown = 0;
        loop {
            if let Some(&report) = self.game.log.reports().get(shown) {
                self.show_report(&report);
                shown += 1;
            } else if let Some(request) = self.game.log.take_request() {
                self.carry_out(request, console);
            } else {
                break;
            }
        }
        if let Some(refused) = self.game.log.refusal() {
            self.audio.effect(Sound::REFUSE);
            // In the ruins the words would cover the label, which says what to do with the thing instead.
            if refused.reason != Refusal::Protected || !self.game.world.realm.info().has_rooms {
                self.view.notices.remark(*refused.reason.info(), self.name_of(refused.item), 0);
            }
        }
    }

    fn name_of(&self, item: Item) -> Text {
        item.info_in(self.game.world.realm).name
    }

    #[inline(never)]
    fn show_report(&mut self, report: &Report) {
        // In a raid, that notice would never leave the screen.
        if report.event == Event::Spilled && self.game.world.siege.is_on {
            return;
        }
        let info = report.event.info();
        self.audio.effect(info.sound);
        let (name, number) = (self.name_of(report.item), report.number.into());
        if info.is_news {
            self.view.notices.announce(Notice::new(info.notice, name, number));
        } else if info.notice != Text::NONE {
            self.view.notices.remark(info.notice, name, number);
        } else if matches!(report.event, Event::Placed | Event::Switched) {
            // A count or a refusal would now be out of date.
            self.view.notices.dismiss_remark();
        }
        if info.look != Look::Nothing {
            self.view.effects.show(info.look, report.cell, report.item);
        }
        if info.look == Look::Jolt && self.options.shake() {
            self.view.effects.jolt();
        }
        if report.event == Event::Switched {
            self.note_change();
        }
    }

    fn carry_out(&mut self, request: Request, console: &mut impl Console) {
        match request {
            Request::FadeIn => self.fade_in(),
            Request::ShowArrival => self.show_arrival(),
            Request::Startle => {
                self.input.swallow(Buttons::ACT);
                self.input.startled = STARTLE_FRAMES;
            }
            Request::ShowEnding => self.open(Screen::Ending, 0),
            Request::Save => self.save_or_ask(console, Question::Replace),
            Request::Autosave => self.autosave(console),
            Request::Narrate => {
                self.ask(Question::Tale);
                self.question_words = self.game.log.tale;
            }
            Request::Read => self.read(self.game.world.hero.held),
            Request::Trade => self.open_crafting(Offers::Goods, 0),
            Request::ChooseFloor => self.ask(Question::Ruins),
            Request::OfferBargain => self.ask_about(Question::Bargain, idols::bargain(&self.game.world).info().offer),
            Request::OfferWayHome => self.offer_way_out(),
            Request::ShowTreasure => self.ask(Question::Treasure),
            Request::ShowLoot => self.ask(Question::Looted),
            Request::OfferNewCavern if self.options.is_kept() => {
                self.autosave(console);
                self.ask(Question::AnotherCavern);
            }
            Request::OfferNewCavern => self.ask(Question::StartAnew),
            Request::ShowEmber => self.ask(Question::Ember),
            Request::ShowKeeperAgain => self.ask(Question::KeeperAgain),
        }
    }

    fn fade_in(&mut self) {
        self.view.effects.change_scene();
        self.view.notices.dismiss_remark();
        self.note_change();
    }

    pub(super) fn show_arrival(&mut self) {
        self.fade_in();
        self.view.hotbar = Zeroable::zeroed();
        self.resume();
    }

    pub(super) fn read(&mut self, item: Item) {
        self.open(if item == Item::Map { Screen::Map } else { Screen::Guide }, 0);
    }
}
