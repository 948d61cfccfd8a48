//! The questions that the game asks, and their answers. The first answer to each loses nothing.

use super::run;
use crate::assets::Text;
use Answer::*;

catalog! {
    /// `app/routes/mod.rs` says what each does.
    Answer: Text {
        No => Text::ANSWER_NO,
        Understood => Text::ANSWER_OK,
        KeepDigging => Text::ANSWER_DIG,
        Stay => Text::ANSWER_STAY,

        Replace => Text::ANSWER_REPLACE,
        ReplaceAndQuit => Text::ANSWER_REPLACE,
        QuitUnsaved => Text::ANSWER_QUIT,
        StartAnew => Text::ANSWER_ANEW,

        Salvage => Text::ANSWER_OPEN,
        SaveAndQuit => Text::ANSWER_SAVE,
        /// Another world of Frog, where the old one is kept.
        AnotherCavern => Text::ANSWER_NEW_CAVERN,
        SaveNow => Text::ANSWER_SAVE_NOW,
        BackToRope => Text::ANSWER_ROPE,
        QuitFrog => Text::TAB_QUIT,
        GoHome => Text::ANSWER_HOME,
        NewCavern => Text::ANSWER_NEW_CAVERN,
        GoDeeper => Text::ANSWER_DEEPEST,
        Revisit => Text::ANSWER_TOP,
        ResetRoom => Text::ANSWER_RESET,
        Deal => Text::ANSWER_DEAL,
    }
}

run! { LOSSES: Answer = [Replace, ReplaceAndQuit, QuitUnsaved, StartAnew] }

impl Answer {
    /// If so, it takes a deliberate hold.
    pub fn loses_a_world(self) -> bool {
        LOSSES.holds(self)
    }
}

pub struct QuestionInfo {
    /// `{$}` says what the disk holds, why there is no saving, or what the idol offers.
    pub message: Text,
    /// It comes up unasked, under fingers that are still playing.
    pub is_news: bool,
    /// Up to four.
    pub answers: &'static [Answer],
}

const fn ask(message: Text, answers: &'static [Answer]) -> QuestionInfo {
    QuestionInfo { message, is_news: false, answers }
}

const fn news(message: Text, answers: &'static [Answer]) -> QuestionInfo {
    QuestionInfo { message, is_news: true, answers }
}

const IN_WELL: &[Answer] = &[KeepDigging, GoHome, NewCavern];

catalog! {
    Question: QuestionInfo {
        CannotContinue => ask(Text::QUESTION_CANNOT_CONTINUE, &[Understood]),
        SaveFailed => ask(Text::QUESTION_SAVE_FAILED, &[Understood]),
        Salvage => ask(Text::QUESTION_SALVAGE, &[No, Salvage]),
        Replace => ask(Text::QUESTION_REPLACE, &[No, Replace]),
        ReplaceAndQuit => ask(Text::QUESTION_REPLACE, &[No, ReplaceAndQuit]),
        Quit => ask(Text::QUESTION_QUIT, &[No, QuitUnsaved, SaveAndQuit]),
        QuitUnsaved => ask(Text::QUESTION_QUIT_UNSAVED, &[No, QuitUnsaved]),
        /// Frog's chest is found.
        StartAnew => news(Text::QUESTION_START_ANEW, &[KeepDigging, StartAnew]),
        /// The same chest, where the old cavern is kept.
        AnotherCavern => news(Text::QUESTION_ANOTHER_CAVERN, &[KeepDigging, AnotherCavern]),
        FrogMenu => ask(Text::QUESTION_FROG, &[KeepDigging, SaveNow, BackToRope, QuitFrog]),
        LeaveWell => ask(Text::QUESTION_LEAVE, IN_WELL),
        Treasure => news(Text::QUESTION_TREASURE, IN_WELL),
        Looted => news(Text::QUESTION_LOOTED, IN_WELL),
        Ruins => ask(Text::QUESTION_RUINS, &[No, GoDeeper, Revisit]),
        LeaveRuins => ask(Text::QUESTION_LEAVE_RUINS, &[Stay, GoHome, ResetRoom]),
        Ember => news(Text::QUESTION_EMBER, &[Stay, GoHome]),
        KeeperAgain => news(Text::QUESTION_KEEPER, &[Stay, GoHome]),
        /// Its words are the log's.
        Tale => ask(Text::NONE, &[Understood]),
        Bargain => ask(Text::SUBJECT, &[No, Deal]),
    }
}
