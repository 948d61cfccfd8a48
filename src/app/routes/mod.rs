//! Where each screen's choices lead. This is the only code that knows of more than one screen.

mod opening;
mod requests;
mod worlds;

use super::screens::{Close, bag, cheat_prompt, craft, hearing, options, play};
use super::{App, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Answer, Code, Goal, Question, Refusal};
use crate::console::Console;
use crate::play::ruins::{idols, rooms};
use crate::play::rules::{crafting::Offers, items};
use crate::play::{Depth, well};
use crate::save::Contents;
use crate::view::panels::{Tab, menus::CREDITS_PAGE, title::Start};
use crate::world::Story;

impl App {
    pub(super) fn update_screen(&mut self, console: &mut impl Console) {
        let Self { screens, input, audio, game, view, .. } = self;
        match self.screen {
            Screen::Title => {
                game.world.clock = self.frames;
                match screens.title.update(input, audio) {
                    Some(Start::Continue) => self.continue_world(console, Contents::World),
                    Some(Start::Options) => self.open_options(),
                    Some(start) => {
                        self.disk.disown();
                        self.start_world(console, start);
                    }
                    None => {}
                }
            }
            Screen::Play => match screens.play.update(input, audio, game, view) {
                Some(play::Choice::Bag) => self.open_tab(console, Tab::Bag),
                Some(play::Choice::CheatPrompt) => {
                    screens.cheat_prompt.code = Code::EMPTY;
                    audio.effect(Sound::CHOOSE);
                    self.open(Screen::CheatPrompt);
                }
                None => {}
            },
            Screen::Bag => match screens.bag.update(input, audio, game) {
                Some(bag::Choice::Tab(tab)) => self.open_tab(console, tab),
                Some(bag::Choice::Read(item)) => self.read(item),
                Some(bag::Choice::Recipe(entry)) => self.open_crafting(Offers::Crafts, entry),
                Some(bag::Choice::Hold(item)) => {
                    items::hold(&mut game.world.hero, &mut game.log, item);
                    self.open(Screen::Play);
                }
                None => {}
            },
            Screen::Craft => match screens.craft.update(input, audio, game, &mut view.notices) {
                Some(craft::Choice::Tab(tab)) => self.open_tab(console, tab),
                Some(craft::Choice::Close) => {
                    self.go_back(Screen::Play);
                    if self.game.compass.goal == Goal::Shelter {
                        self.notify(Text::NOTICE_CHOOSE_BLOCK);
                    }
                }
                None => {}
            },
            Screen::Options => {
                match screens.options.update(
                    input,
                    audio,
                    &mut self.disk.options,
                    self.session.in_world,
                    game.world.is_in_raid(),
                ) {
                    Some(options::Choice::Keep) if !self.disk.keep_options(console) => {
                        self.notify(Text::NOTICE_OPTIONS_WAIT)
                    }
                    Some(options::Choice::TooLate) => self.game.log.refuse(Refusal::InRaid),
                    Some(options::Choice::Credits) => self.open_guide(CREDITS_PAGE),
                    Some(options::Choice::Tab(tab)) => self.open_tab(console, tab),
                    Some(options::Choice::Back) => {
                        screens.bag = bag::BagScreen::new(&game.world);
                        self.go_back(if self.session.in_world { Screen::Bag } else { Screen::Title });
                    }
                    Some(options::Choice::Keep) | None => {}
                }
            }
            Screen::Map => {
                if let Some(Close) = screens.map.update(input) {
                    self.close();
                }
            }
            Screen::Guide => {
                if let Some(Close) = screens.guide.update(input, audio) {
                    self.close();
                }
            }
            Screen::Question => {
                if let Some(answer) = screens.question.update(input, audio) {
                    self.close();
                    self.answer(console, answer);
                }
            }
            Screen::CheatPrompt => match screens.cheat_prompt.update(input, audio, self.frames) {
                Some(cheat_prompt::Choice::Cancel) => self.close(),
                Some(cheat_prompt::Choice::Enter(code)) => self.cheat(code),
                None => {}
            },
            Screen::Ending => {
                if let Some(Close) = screens.ending.update(input, &mut game.world, &mut view.effects) {
                    self.open(Screen::Play);
                    hearing::startle(&mut self.input);
                    if self.disk.save_skipped {
                        self.save_or_ask(console, Question::Replace);
                    }
                }
            }
        }
    }

    fn answer(&mut self, console: &mut impl Console, answer: Answer) {
        let game = &mut self.game;
        let Story { floors, descents, .. } = game.world.story;
        match answer {
            Answer::No | Answer::Understood | Answer::KeepDigging | Answer::Stay => {}
            Answer::Replace | Answer::ReplaceAndQuit => self.save(console, self.screens.question.question),
            Answer::QuitUnsaved => self.show_title(console),
            Answer::Salvage => self.continue_world(console, Contents::Salvage),
            Answer::SaveAndQuit => self.save_or_ask(console, Question::ReplaceAndQuit),
            // The new cavern has the old one's claim to the disk.
            Answer::StartAnew | Answer::AnotherCavern => {
                self.start_world(console, Start::Frog);
                self.game.world.is_unsaved = true;
            }
            Answer::SaveNow => {
                self.open(Screen::Play);
                self.save_or_ask(console, Question::Replace);
            }
            Answer::BackToRope => well::return_to_rope(&mut game.world, &mut game.log),
            Answer::QuitFrog => {
                if game.world.is_unsaved || self.disk.has_all_of(&game.world) {
                    self.disk.autosave(console, &mut game.world);
                }
                self.quit(console);
            }
            Answer::GoHome => game.come_up(),
            Answer::NewCavern => game.descend(Depth::Well),
            Answer::GoDeeper => game.descend(Depth::Floor(floors)),
            Answer::Revisit => game.descend(Depth::Floor(descents.checked_rem(floors).unwrap_or(0))),
            Answer::ResetRoom => {
                rooms::reset(&mut game.world, &mut game.log);
                self.open(Screen::Play);
            }
            Answer::Deal => {
                let outcome = idols::accept(&mut game.world, &mut game.log);
                game.log.note(outcome);
            }
        }
    }
}
