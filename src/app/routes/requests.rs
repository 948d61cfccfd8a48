//! Carrying out what the rules ask for.

use crate::app::{App, Screen, screens::hearing};
use crate::catalog::{Event, Question};
use crate::console::Console;
use crate::play::{Request, ruins::idols, rules::crafting::Offers};
use bytemuck::Zeroable;

impl App {
    pub(in crate::app) fn carry_out(&mut self, console: &mut impl Console, request: Request) {
        match request {
            Request::FadeIn => self.fade_in(),
            Request::ShowArrival => self.show_arrival(),
            Request::Startle => hearing::startle(&mut self.input),
            Request::ShowEnding => {
                self.screens.ending = Zeroable::zeroed();
                self.open(Screen::Ending);
            }
            Request::Save => self.save_or_ask(console, Question::Replace),
            Request::Autosave => {
                self.disk.autosave(console, &mut self.game.world);
                let event = if self.disk.save_skipped { Event::SaveSkipped } else { Event::Saved };
                self.game.log.show(event, self.game.world.hero.cell());
            }
            Request::Narrate => {
                self.ask(Question::Tale);
                self.screens.question.words = self.game.log.tale;
            }
            Request::Read => self.read(self.game.world.hero.held),
            Request::Trade => self.open_crafting(Offers::Goods, 0),
            Request::ChooseFloor => self.ask(Question::Ruins),
            Request::OfferBargain => self.ask_about(Question::Bargain, idols::bargain(&self.game.world).info().offer),
            Request::OfferWayHome => self.open_way_out(console),
            Request::ShowTreasure => self.ask(Question::Treasure),
            Request::ShowLoot => self.ask(Question::Looted),
            Request::OfferNewCavern if self.disk.options.is_kept() => {
                self.disk.autosave(console, &mut self.game.world);
                self.ask(Question::AnotherCavern);
            }
            Request::OfferNewCavern => self.ask(Question::StartAnew),
            Request::ShowEmber => self.ask(Question::Ember),
            Request::ShowKeeperAgain => self.ask(Question::KeeperAgain),
        }
    }
}
