//! Messages that wait for an answer. The cursor starts on the one that loses nothing.

use super::{App, Screen};
use crate::assets::Text;
use crate::catalog::{Realm, catalog};
use crate::console::Console;
use crate::input::{Buttons, DELIBERATE_FRAMES, STARTLE_FRAMES};
use crate::play::ruins::{idols, rooms};
use crate::play::{Depth, Words, well};
use crate::save::Contents;
use crate::view::layout::{ANSWERS, Menu};
use crate::world::Story;

/// Rows of the answers.
const HARMLESS: i32 = 0;
const GO_HOME: i32 = 1;
const GO_DEEPER: i32 = 1;
const LOSE_WORLD: i32 = 1;
const SAVE_NOW: i32 = 1;
const TO_THE_ROPE: i32 = 2;

pub struct QuestionInfo {
    /// `{$}` says what the disk holds, why there is no saving, or what the idol offers.
    pub message: Text,
    /// Those that are not needed are `Text::NONE`.
    pub answers: [Text; 4],
}

const fn ask(message: Text, offered: &[Text]) -> QuestionInfo {
    let mut answers = [Text::NONE; _];
    answers.split_at_mut(offered.len()).0.copy_from_slice(offered);
    QuestionInfo { message, answers }
}

const fn tell(message: Text) -> QuestionInfo {
    ask(message, &[Text::ANSWER_OK])
}

const fn confirm(message: Text, yes: Text) -> QuestionInfo {
    ask(message, &[Text::ANSWER_NO, yes])
}

const fn in_well(message: Text) -> QuestionInfo {
    ask(message, &[Text::ANSWER_DIG, Text::ANSWER_HOME, Text::ANSWER_NEW_CAVERN])
}

catalog! {
    Question: QuestionInfo {
        CannotContinue => tell(Text::QUESTION_CANNOT_CONTINUE),
        SaveFailed => tell(Text::QUESTION_SAVE_FAILED),
        Salvage => confirm(Text::QUESTION_SALVAGE, Text::ANSWER_OPEN),
        Replace => confirm(Text::QUESTION_REPLACE, Text::ANSWER_REPLACE),
        ReplaceAndQuit => confirm(Text::QUESTION_REPLACE, Text::ANSWER_REPLACE),
        Quit => ask(Text::QUESTION_QUIT, &[Text::ANSWER_NO, Text::ANSWER_QUIT, Text::ANSWER_SAVE]),
        QuitUnsaved => confirm(Text::QUESTION_QUIT_UNSAVED, Text::ANSWER_QUIT),
        /// Frog's chest is found, and its bag's last tab.
        StartAnew => ask(Text::QUESTION_START_ANEW, &[Text::ANSWER_DIG, Text::ANSWER_ANEW]),
        /// The same chest, where the old cavern is kept.
        AnotherCavern => ask(Text::QUESTION_ANOTHER_CAVERN, &[Text::ANSWER_DIG, Text::ANSWER_NEW_CAVERN]),
        FrogMenu => ask(Text::QUESTION_FROG, &[Text::ANSWER_DIG, Text::ANSWER_SAVE_NOW, Text::ANSWER_ROPE, Text::TAB_QUIT]),
        LeaveWell => in_well(Text::QUESTION_LEAVE),
        Treasure => in_well(Text::QUESTION_TREASURE),
        Looted => in_well(Text::QUESTION_LOOTED),
        Ruins => ask(Text::QUESTION_RUINS, &[Text::ANSWER_NO, Text::ANSWER_DEEPEST, Text::ANSWER_TOP]),
        LeaveRuins => ask(Text::QUESTION_LEAVE_RUINS, &[Text::ANSWER_STAY, Text::ANSWER_HOME, Text::ANSWER_RESET]),
        Ember => ask(Text::QUESTION_EMBER, &[Text::ANSWER_STAY, Text::ANSWER_HOME]),
        KeeperAgain => ask(Text::QUESTION_KEEPER, &[Text::ANSWER_STAY, Text::ANSWER_HOME]),
        /// Its words are the log's.
        Tale => tell(Text::NONE),
        Bargain => confirm(Text::SUBJECT, Text::ANSWER_DEAL),
    }
}

impl Question {
    /// It comes up under fingers that are still playing.
    fn is_news(self) -> bool {
        matches!(
            self,
            Self::StartAnew | Self::AnotherCavern | Self::Treasure | Self::Looted | Self::Ember | Self::KeeperAgain
        )
    }

    /// Whether `answer` loses a world, and so takes a deliberate hold.
    pub fn takes_hold(self, answer: i32) -> bool {
        answer == LOSE_WORLD
            && matches!(self, Self::Replace | Self::ReplaceAndQuit | Self::Quit | Self::QuitUnsaved | Self::StartAnew)
    }

    pub fn answers(self) -> &'static Menu {
        let [_, second, third, fourth] = self.info().answers;
        &ANSWERS
            [usize::from(second != Text::NONE) + usize::from(third != Text::NONE) + usize::from(fourth != Text::NONE)]
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.ask_about(question, Text::NONE);
    }

    pub(super) fn ask_about(&mut self, question: Question, subject: Text) {
        self.question = question;
        self.question_words = Words { text: question.info().message, subject, number: 0 };
        self.answer_held = 0;
        self.open(Screen::Question, 0);
        // An arrow still held from walking must not move the cursor to "yes".
        self.input.swallow(Buttons::ARROWS);
        if question.is_news() {
            self.input.startled = STARTLE_FRAMES;
        }
    }

    pub(super) fn offer_way_out(&mut self) {
        self.ask(match self.game.world.realm {
            Realm::Frog => Question::FrogMenu,
            Realm::Ruins => Question::LeaveRuins,
            _ => Question::LeaveWell,
        });
    }

    /// Moves the cursor, and tells whether its answer is given.
    fn is_answered(&mut self) -> bool {
        let menu = self.question.answers();
        let chosen = self.choose(menu);
        let takes_hold = self.question.takes_hold(self.cursor);
        let is_down = self.input.holds(if self.pointed(menu).is_some() { Buttons::ACT } else { Buttons::X });
        self.answer_held = if takes_hold && is_down { self.answer_held + 1 } else { 0 };
        if takes_hold { self.answer_held == DELIBERATE_FRAMES } else { chosen }
    }

    pub(super) fn question(&mut self, console: &mut impl Console) {
        if self.input.startled > 0 {
            return;
        }
        let answered = self.is_answered();
        let answer = if answered { self.cursor } else { HARMLESS };
        if answered || self.input.presses(Buttons::BACK) {
            self.close();
        }
        let Story { floors, descents, .. } = self.game.world.story;
        match (self.question, answer) {
            (_, HARMLESS) => {}
            (Question::Salvage, _) => self.continue_world(console, Contents::Salvage),
            (Question::Replace | Question::ReplaceAndQuit, _) => self.save(console, self.question),
            (Question::Quit | Question::QuitUnsaved, LOSE_WORLD) => self.show_title(console),
            (Question::Quit, _) => self.save_or_ask(console, Question::ReplaceAndQuit),
            (Question::StartAnew | Question::AnotherCavern, _) => self.start_frog_anew(console),
            (Question::FrogMenu, SAVE_NOW) => {
                self.resume();
                self.save_or_ask(console, Question::Replace);
            }
            (Question::FrogMenu, TO_THE_ROPE) => well::return_to_rope(&mut self.game.world, &mut self.game.log),
            (Question::FrogMenu, _) => {
                if self.game.world.is_unsaved || self.is_saved() {
                    self.autosave(console);
                }
                self.quit(console);
            }
            (Question::Bargain, _) => {
                let outcome = idols::accept(&mut self.game.world, &mut self.game.log);
                self.game.log.note(outcome);
            }
            (Question::Ruins, _) => {
                let cleared = descents.checked_rem(floors).unwrap_or(0);
                self.game.descend(Depth::Floor(if answer == GO_DEEPER { floors } else { cleared }));
            }
            (_, GO_HOME) => self.game.come_up(),
            (Question::LeaveRuins, _) => {
                rooms::reset(&mut self.game.world, &mut self.game.log);
                self.resume();
            }
            (Question::LeaveWell | Question::Treasure | Question::Looted, _) => self.game.descend(Depth::Well),
            _ => {}
        }
    }
}
