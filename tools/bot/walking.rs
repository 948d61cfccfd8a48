//! Getting about on foot, and using what is there.

use super::Bot;
use super::search::{Edge, first_move};
use crate::arrow;
use crate::input::{NONE, X};
use anyhow::{Context, Result};
use campcraft::catalog::{Block, Item};
use campcraft::world::{Cell, Dir, World};

const STEP_FRAMES: u32 = 12;
const CHOP_FRAMES: u32 = 24;

impl Bot {
    /// Walks to the nearest cell that is `wanted`, felling the trees and fighting the monsters that it meets.
    pub fn walk_to(&mut self, wanted: impl Fn(&World, Cell) -> bool) -> Result<()> {
        loop {
            self.fight_neighbours()?;
            let (world, here) = (self.world(), self.here());
            if wanted(world, here) {
                return self.step(NONE);
            }
            let dir = first_move(here, |cell, _| steps(world, cell), |cell| wanted(world, cell));
            let dir = dir.context("found no way to walk")?;
            if world.grid.is_passable(here.step(dir)) {
                self.stride(dir)?;
            } else {
                self.take(here.step(dir))?;
            }
        }
    }

    /// Walks up to the nearest cell that is `wanted`, and returns it.
    pub fn approach(&mut self, wanted: impl Fn(&World, Cell) -> bool) -> Result<Cell> {
        let beside = |world: &World, cell: Cell| cell.neighbours().find(|&next| wanted(world, next));
        self.walk_to(|world, cell| beside(world, cell).is_some())?;
        beside(self.world(), self.here()).context("it has gone")
    }

    /// Presses X at the nearest `block`, such as the well or the trader.
    pub fn use_block(&mut self, block: Block) -> Result<()> {
        let cell = self.approach(|world, cell| world.grid.block(cell) == block);
        self.swing_at(cell.with_context(|| format!("on the way to the {block:?}"))?)
    }

    /// Turns to a cell beside the hero, and presses X.
    pub fn swing_at(&mut self, cell: Cell) -> Result<()> {
        let dir = self.here().toward(cell);
        if self.world().hero.actor.facing != dir {
            self.tap(arrow(dir))?;
        }
        self.swing()
    }

    pub fn swing(&mut self) -> Result<()> {
        self.tap(X)?;
        self.hold_until(NONE, "land a swing", |bot| !bot.app().game.world.hero.hand.is_swinging())
    }

    /// One step, unless a monster gets there first.
    fn stride(&mut self, dir: Dir) -> Result<()> {
        let (from, to) = (self.here(), self.here().step(dir));
        self.hold_until(arrow(dir), "take a step", |bot| {
            let world = bot.world();
            world.hero.actor.is_still() && (bot.here() != from || world.creatures.monster_on(to).is_some())
        })
    }
}

fn steps(world: &World, from: Cell) -> Vec<Edge<Dir>> {
    let step = |dir| {
        let to = from.step(dir);
        let is_tree = world.grid.block(to).info().yields == Some(Item::Log) && world.grid.is_editable(to);
        let frames = if is_tree { STEP_FRAMES + CHOP_FRAMES } else { STEP_FRAMES };
        (is_tree || world.grid.is_passable(to)).then_some(Edge { action: dir, to, frames, dug: Vec::new() })
    };
    Dir::all().filter_map(step).collect()
}
