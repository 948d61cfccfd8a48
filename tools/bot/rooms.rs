//! Crossing one room of the ruins: the solver's moves, with the fights and bolts that it leaves out.

use super::{Bot, Tactics};
use crate::arrow;
use crate::input::NONE;
use crate::solver::{Move, solve};
use anyhow::{Result, ensure};
use campcraft::catalog::{Answer, Block};
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, Dir};

const MOST_RESETS: u32 = 4;
/// A step that has not begun after this many frames is blocked.
const BLOCKED_FRAMES: u32 = 12;

impl Bot {
    /// Gets onto a cell of the hero's room or a doorway, or next to it if it is solid. A stuck puzzle is reset.
    pub fn reach(&mut self, target: Cell, tactics: Tactics) -> Result<()> {
        let is_thing = matches!(self.world().grid.block(target), Block::Lock | Block::Stairs);
        let mut resets = 0;
        while self.here().steps_to(target) != i32::from(is_thing) {
            if let Some(moves) = solve(self.world(), target) {
                ensure!(!moves.is_empty(), "the solver stops short of {},{}", target.x(), target.y());
                self.follow(&moves, tactics)?;
            } else {
                resets += 1;
                ensure!(resets <= MOST_RESETS, "found no way across room {}", self.world().floor.room.map);
                self.open_tab(Tab::Quit)?;
                self.answer(Answer::ResetRoom)?;
            }
        }
        Ok(())
    }

    /// One step, which may push a boulder. Tells whether it was taken: bars can shut, and a monster can come between.
    pub fn try_step(&mut self, dir: Dir) -> Result<bool> {
        let (from, start) = (self.here(), self.frames());
        self.hold_until(arrow(dir), "take a step", |bot| {
            let is_blocked =
                bot.frames() > start + BLOCKED_FRAMES || bot.world().creatures.monster_on(from.step(dir)).is_some();
            bot.world().hero.actor.is_still() && (bot.here() != from || is_blocked)
        })?;
        if self.here() == from {
            self.step(NONE)?;
        }
        Ok(self.here() != from)
    }

    /// Stops early at whatever may have spoilt the plan, such as an arrow, which a monster can take in a lever's place.
    fn follow(&mut self, moves: &[Move], tactics: Tactics) -> Result<()> {
        for &next in moves {
            let from = self.here();
            if self.defend(tactics)? || self.here() != from {
                break;
            }
            match next {
                Move::Step(dir) => {
                    self.let_bolts_pass(from.step(dir))?;
                    if !self.try_step(dir)? || self.world().grid.block(self.here()) == Block::Teleporter {
                        break;
                    }
                }
                Move::Shoot(dir) => return self.shoot(dir),
                Move::Use(dir) => return self.swing_at(from.step(dir)),
            }
        }
        Ok(())
    }
}
