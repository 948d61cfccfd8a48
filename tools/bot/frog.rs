//! The frog's moves. Each starts and ends at rest in the middle of a tile, so that a route can be planned in tiles.

use super::Bot;
use crate::arrow;
use crate::input::{DOWN, NONE, UP, X};
use anyhow::Result;
use campcraft::catalog::Species;
use campcraft::world::{Cell, Dir};

const BAT_REACH: i32 = 3;
/// A swing that has not reached its ledge by now has missed it.
const FLIGHT_FRAMES: u32 = 45;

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

    /// Up to the root overhead, and onto the ledge beside it.
    pub fn swing_over(&mut self, side: Dir) -> Result<()> {
        self.step(NONE)?;
        self.hold_until(UP | X, "reach a root", |bot| bot.world().frog.hops.reeling > 0)?;
        let (column, start) = (self.here().step(side).x(), self.frames());
        self.hold_until(UP | arrow(side), "swing", |bot| {
            bot.here().x() == column || bot.frames() > start + FLIGHT_FRAMES
        })?;
        self.settle()
    }

    /// If one is in its row and near, with nothing between.
    pub fn catch_bat(&mut self) -> Result<()> {
        let (world, here) = (self.world(), self.here());
        let has_bat = |cell| world.creatures.living().any(|it| it.species == Species::Bat && it.actor.cell == cell);
        let is_in_reach = |&side: &Dir| {
            let row = (1..=BAT_REACH).map(|tiles| here.offset(side.x() * tiles, 0));
            row.take_while(|&cell| !world.grid.is_solid(cell)).any(has_bat)
        };
        let Some(side) = [Dir::Left, Dir::Right].into_iter().find(is_in_reach) else { return Ok(()) };
        self.step(X | arrow(side))?;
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
