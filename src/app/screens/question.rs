//! Messages that wait for an answer.

use super::cursor::{self, Cursor};
use crate::assets::Words;
use crate::audio::Audio;
use crate::catalog::{Answer, Question};
use crate::input::{Buttons, DELIBERATE_FRAMES, Input};
use crate::view::layout::{ANSWERS, Menu};
use crate::view::{Canvas, panels::menus};
use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
pub struct QuestionScreen {
    pub cursor: Cursor,
    pub question: Question,
    pub words: Words,
    /// Frames for which an answer that loses a world has been held.
    held_frames: u32,
}

impl QuestionScreen {
    /// The cursor starts on the answer that loses nothing.
    pub fn new(question: Question, words: Words) -> Self {
        Self { cursor: Cursor(0), question, words, held_frames: 0 }
    }

    pub fn menu(&self) -> &'static Menu {
        &ANSWERS[self.question.info().answers.len().wrapping_sub(1) % ANSWERS.len()]
    }

    /// The answer under the cursor.
    pub fn answer(&self) -> Answer {
        self.question.info().answers.get(self.cursor.0 as usize).copied().unwrap_or(Answer::No)
    }

    pub fn update(&mut self, input: &Input, audio: &mut Audio) -> Option<Answer> {
        if input.startled > 0 {
            return None;
        }
        let menu = self.menu();
        let chosen = self.cursor.choose(input, audio, menu);
        let takes_hold = self.answer().loses_a_world();
        let is_down = input.holds(if cursor::pointed(input, menu).is_some() { Buttons::ACT } else { Buttons::X });
        self.held_frames = if takes_hold && is_down { self.held_frames + 1 } else { 0 };
        let is_given = if takes_hold { self.held_frames == DELIBERATE_FRAMES } else { chosen };
        if is_given { Some(self.answer()) } else { input.presses(Buttons::BACK).then_some(Answer::No) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        menus::question(canvas, self.words, self.menu(), self.question.info().answers, self.cursor.0, self.held_frames);
    }
}
