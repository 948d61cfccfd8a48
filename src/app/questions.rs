//! Messages that wait for an answer. The cursor starts on the one that loses nothing.

use super::{App, Screen};
use crate::assets::Text;
use crate::catalog::catalog;
use crate::console::Console;
use crate::input::Buttons;
use crate::view::layout::{ACKNOWLEDGE, ANSWERS, Menu};

pub struct QuestionInfo {
    /// `{$}` says what the disk holds.
    pub message: Text,
    /// None for a message that only needs reading.
    pub yes: Text,
}

const fn question(message: Text, yes: Text) -> QuestionInfo {
    QuestionInfo { message, yes }
}

catalog! {
    Question: QuestionInfo {
        CannotContinue => question(Text::QUESTION_CANNOT_CONTINUE, Text::NONE),
        SaveFailed => question(Text::QUESTION_SAVE_FAILED, Text::NONE),
        Salvage => question(Text::QUESTION_SALVAGE, Text::ANSWER_OPEN),
        Replace => question(Text::QUESTION_REPLACE, Text::ANSWER_REPLACE),
        Quit => question(Text::QUESTION_QUIT, Text::ANSWER_QUIT),
    }
}

impl Question {
    pub fn answers(self) -> &'static Menu {
        if self.info().yes == Text::NONE { &ACKNOWLEDGE } else { &ANSWERS }
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.question = question;
        self.open(Screen::Question, 0);
        // An arrow still held from walking must not move the cursor to "yes".
        self.input.swallow(Buttons::ARROWS);
    }

    pub(super) fn question(&mut self, console: &mut impl Console) {
        let answered = self.choose(self.question.answers());
        let agreed = answered && self.cursor > 0;
        if answered || self.input.presses(Buttons::BACK) {
            self.close();
        }
        match self.question {
            _ if !agreed => {}
            Question::Salvage => self.continue_world(),
            Question::Replace => self.save(console),
            _ => self.show_title(),
        }
    }
}
