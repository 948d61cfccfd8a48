//! The frog's moves. Each starts and ends at rest in the middle of a tile, so that a route can be planned in tiles.

use super::Bot;
use crate::arrow;
use crate::input::{DOWN, NONE, UP, X};
use anyhow::Result;
use campcraft::world::{Cell, Dir};

impl Bot {
    /// Lines up with the column and lands, unless a question interrupts.
    pub fn settle(&mut self) -> Result<()> {
        self.hold_until(NONE, "draw the tongue in", |bot| {
            bot.is_paused() || bot.app().game.world.frog.tongue.frames == 0
        })?;
        if !self.is_paused() {
            self.step(DOWN)?;
        }
        self.hold_until(DOWN, "land", |bot| {
            let (world, below) = (bot.world(), bot.here().step(Dir::Down));
            let stands = bot.app().game.world.frog.hops.footing > 0 && world.grid.is_solid(below);
            bot.is_paused() || stands && world.frog.body.speed == [0, 0]
        })
    }

    pub fn jump(&mut self) -> Result<()> {
        self.tap(UP)?;
        self.settle()
    }

    /// One tile to the side, and down as far as it falls.
    pub fn hop(&mut self, side: Dir) -> Result<()> {
        let column = self.here().step(side).x();
        self.hold_until(arrow(side), "hop", |bot| bot.here().x() == column)?;
        self.settle()
    }

    /// Onto the block at its side.
    pub fn climb(&mut self, side: Dir) -> Result<()> {
        let column = self.here().step(side).x();
        self.hold_until(UP | arrow(side), "climb", |bot| bot.here().x() == column)?;
        self.settle()
    }

    /// Lashes a cell that is next to the frog or, with a jump, next to the one above it.
    pub fn lash(&mut self, cell: Cell) -> Result<()> {
        if self.here().steps_to(cell) > 1 {
            self.hold_until(UP, "jump", |bot| bot.here().y() == cell.y())?;
        }
        self.step(X | arrow(self.here().toward(cell)))?;
        self.settle()
    }
}
