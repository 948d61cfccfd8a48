//! The scene after the last night. The cursor counts its frames.

use super::{App, Question, Screen};
use crate::console::Console;
use crate::input::{Buttons, STARTLE_FRAMES};
use crate::view::tale::{ENDING_PAGES, PAGE_FRAMES};
use crate::world::{Cell, DAY, NIGHT};

/// A page is up this long before a press turns it, since the player was fighting a moment ago.
const LEAST_FRAMES: i32 = 150;
const SUNRISE_FRAMES: i32 = 1024;
const SPARK_EVERY: i32 = 3;

impl App {
    pub(super) fn open_ending(&mut self) {
        let world = &mut self.game.world;
        (world.hero.cell, world.hero.lag) = (world.beside_campfire(world.campfire), 0);
        self.arrive();
        self.game.world.frog.cell = self.game.world.beside_campfire(self.game.world.hero.cell);
        self.open(Screen::Ending, 0);
        // Many players switch off during the credits.
        self.game.now.checkpoint = true;
    }

    pub(super) fn ending(&mut self, console: &mut impl Console) {
        let shown = self.cursor % PAGE_FRAMES;
        self.cursor += if shown >= LEAST_FRAMES && self.input.presses(Buttons::ACT | Buttons::BACK) {
            PAGE_FRAMES - shown
        } else {
            1
        };
        self.game.world.clock += 1;
        // Out to sea, where the bracket is not in the picture.
        self.game.now.hand.target = Cell::from_index(0);
        // The last of the night is played again slowly, as a sunrise.
        let before_dawn = (SUNRISE_FRAMES - self.cursor) / 2;
        self.game.world.story.time = if before_dawn > 0 { DAY + NIGHT - before_dawn as u32 } else { 0 };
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
