//! The scene after the last night. The cursor counts its frames.

use super::{App, Question};
use crate::console::Console;
use crate::input::{Buttons, STARTLE_FRAMES};
use crate::play::island::ending;
use crate::view::panels::tale::{ENDING_PAGES, LEAST_FRAMES, PAGE_FRAMES};

const SPARK_EVERY: i32 = 3;

impl App {
    pub(super) fn ending(&mut self, console: &mut impl Console) {
        let shown = self.cursor % PAGE_FRAMES;
        self.cursor += if shown >= LEAST_FRAMES && self.input.presses(Buttons::ACT | Buttons::BACK) {
            PAGE_FRAMES - shown
        } else {
            1
        };
        ending::tick(&mut self.game.world, self.cursor as u32);
        if self.cursor % SPARK_EVERY == 0 {
            self.view.effects.sparkle(self.game.world.campfire, self.cursor as u32);
        }
        if self.cursor >= ENDING_PAGES * PAGE_FRAMES {
            self.resume();
            self.input.startled = STARTLE_FRAMES;
            if self.save_skipped {
                self.save_or_ask(console, Question::Replace);
            }
        }
    }
}
