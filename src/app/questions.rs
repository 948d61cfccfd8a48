//! Messages that wait for an answer. The cursor starts on the one that loses nothing.

use super::{App, Screen};
use crate::assets::Text;
use crate::catalog::catalog;
use crate::console::Console;
use crate::input::Buttons;
use crate::view::layout::{ANSWERS, Menu};

/// News of a win takes no answer for this long, since it comes up under fingers that are still playing.
pub const NEWS_FRAMES: u32 = 45;

/// Rows of the answers.
const HARMLESS: i32 = 0;
const GO_HOME: i32 = 1;
const SKIP_FLOORS: i32 = 1;

pub struct QuestionInfo {
    /// `{$}` says what the disk holds, or what the idol offers.
    pub message: Text,
    /// Those that are not needed are `Text::NONE`.
    pub answers: [Text; 3],
}

const fn tell(message: Text) -> QuestionInfo {
    QuestionInfo { message, answers: [Text::ANSWER_OK, Text::NONE, Text::NONE] }
}

const fn confirm(message: Text, yes: Text) -> QuestionInfo {
    QuestionInfo { message, answers: [Text::ANSWER_NO, yes, Text::NONE] }
}

const fn in_well(message: Text) -> QuestionInfo {
    QuestionInfo { message, answers: [Text::ANSWER_DIG, Text::ANSWER_HOME, Text::ANSWER_NEW_CAVERN] }
}

catalog! {
    Question: QuestionInfo {
        CannotContinue => tell(Text::QUESTION_CANNOT_CONTINUE),
        SaveFailed => tell(Text::QUESTION_SAVE_FAILED),
        Salvage => confirm(Text::QUESTION_SALVAGE, Text::ANSWER_OPEN),
        Replace => confirm(Text::QUESTION_REPLACE, Text::ANSWER_REPLACE),
        Quit => confirm(Text::QUESTION_QUIT, Text::ANSWER_QUIT),
        LeaveWell => in_well(Text::QUESTION_LEAVE),
        Treasure => in_well(Text::QUESTION_TREASURE),
        Looted => in_well(Text::QUESTION_LOOTED),
        Ruins => QuestionInfo { message: Text::QUESTION_RUINS, answers: [Text::ANSWER_NO, Text::ANSWER_DEEPEST, Text::ANSWER_TOP] },
        LeaveRuins => QuestionInfo { message: Text::QUESTION_LEAVE, answers: [Text::ANSWER_STAY, Text::ANSWER_HOME, Text::ANSWER_RESET] },
        Ember => QuestionInfo { message: Text::QUESTION_EMBER, answers: [Text::ANSWER_STAY, Text::ANSWER_HOME, Text::NONE] },
        Bargain => confirm(Text::SUBJECT, Text::ANSWER_DEAL),
    }
}

impl Question {
    pub fn is_news(self) -> bool {
        matches!(self, Self::Treasure | Self::Looted | Self::Ember)
    }

    pub fn answers(self) -> &'static Menu {
        let [_, second, third] = self.info().answers;
        &ANSWERS[usize::from(second != Text::NONE) + usize::from(third != Text::NONE)]
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        (self.question, self.marked_frame) = (question, self.frames);
        self.open(Screen::Question, 0);
        // An arrow still held from walking must not move the cursor to "yes".
        self.input.swallow(Buttons::ARROWS);
    }

    pub(super) fn question(&mut self, console: &mut impl Console) {
        if self.question.is_news() && self.frames - self.marked_frame < NEWS_FRAMES {
            return;
        }
        let answered = self.choose(self.question.answers());
        let answer = if answered { self.cursor } else { HARMLESS };
        if answered || self.input.presses(Buttons::BACK) {
            self.close();
        }
        let floors = self.game.world.story.floors;
        match (self.question, answer) {
            (_, HARMLESS) => {}
            (Question::Salvage, _) => self.continue_world(),
            (Question::Replace, _) => self.save(console),
            (Question::Quit, _) => self.show_title(),
            (Question::Bargain, _) => self.game.accept_bargain(),
            (Question::Ruins, _) => self.descend(Some(if answer == SKIP_FLOORS { floors } else { 0 })),
            (_, GO_HOME) => self.come_up(),
            (Question::LeaveRuins, _) => {
                self.game.reset_room();
                self.resume();
            }
            (Question::LeaveWell | Question::Treasure | Question::Looted, _) => self.descend(None),
            _ => {}
        }
    }
}
