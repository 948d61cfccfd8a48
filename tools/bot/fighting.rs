//! Striking first.

use super::Bot;
use crate::input::NONE;
use anyhow::Result;
use campcraft::world::Cell;

impl Bot {
    /// Fights until no monster is beside the hero.
    pub fn fight_neighbours(&mut self) -> Result<()> {
        while let Some(cell) = self.foe() {
            self.swing_at(cell)?;
        }
        Ok(())
    }

    /// Stays put until `done`, and fights whatever comes.
    pub fn stand_guard(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        while !done(self) {
            self.fight_neighbours()?;
            self.step(NONE)?;
        }
        Ok(())
    }

    /// The cell of a monster beside the hero.
    pub fn foe(&self) -> Option<Cell> {
        self.here().neighbours().find(|&cell| self.world().creatures.monster_on(cell).is_some())
    }
}
