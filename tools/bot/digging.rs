//! Finding a way through the well, and out of it.

use super::Bot;
use super::search::{Edge, first_move};
use anyhow::{Context, Result, ensure};
use campcraft::app::Screen;
use campcraft::catalog::{Answer, Block, Item};
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, Dir, World};

const MOST_DESCENTS: u32 = 8;
const HOP_FRAMES: u32 = 20;
const CLIMB_FRAMES: u32 = 40;
const SWING_FRAMES: u32 = 60;
/// With a jump, the tongue reaches a root this many tiles overhead.
const ROOT_REACH: usize = 5;
const DIG_FRAMES: u32 = 16;
const FALL_FRAMES: u32 = 4;

#[derive(Clone, Copy)]
enum Move {
    Hop(Dir),
    Climb(Dir),
    Swing(Dir),
    Lash(Cell),
}

impl Bot {
    /// Digs to the nearest block that is `wanted` and lashes it, or stops when it takes one on the way.
    pub fn dig_for(&mut self, wanted: impl Fn(Block) -> bool) -> Result<()> {
        self.hold(Item::Pickaxe)?;
        loop {
            self.catch_bat()?;
            let (world, here) = (self.world(), self.here());
            let beside = |cell: Cell| cell.neighbours().find(|&next| wanted(world.grid.block(next)));
            let search =
                || first_move(here, |cell, dug| Cavern { world, dug }.moves(cell), |cell| beside(cell).is_some());
            let Some(next) = beside(here).map(Move::Lash).or_else(search) else {
                // It neither leaps gaps nor builds, so a long shaft can cut it off.
                self.try_another_cavern()?;
                continue;
            };
            match next {
                Move::Hop(side) => self.hop(side)?,
                Move::Climb(side) => self.climb(side)?,
                Move::Swing(side) => self.swing_over(side)?,
                Move::Lash(cell) if wanted(world.grid.block(cell)) => return self.lash(cell),
                Move::Lash(cell) => self.lash(cell)?,
            }
        }
    }

    /// Digs to the chest, opens it, and stays below.
    pub fn open_chest(&mut self) -> Result<()> {
        // A fly or a bat can catch the lash.
        while self.app().screen != Screen::Question {
            self.dig_for(|block| block == Block::Chest).context("on the way to the chest")?;
        }
        self.answer(Answer::KeepDigging)?;
        self.settle()
    }

    pub fn go_up(&mut self) -> Result<()> {
        self.open_tab(Tab::Quit)?;
        self.answer(Answer::GoHome)
    }

    fn try_another_cavern(&mut self) -> Result<()> {
        ensure!(self.world().story.descents < MOST_DESCENTS, "found no way to dig in {MOST_DESCENTS} caverns");
        self.open_tab(Tab::Quit)?;
        self.answer(Answer::NewCavern)?;
        self.settle()
    }
}

/// The well as it will be partway along a route.
struct Cavern<'a> {
    world: &'a World,
    dug: &'a [Cell],
}

impl Cavern<'_> {
    fn is_solid(&self, cell: Cell) -> bool {
        self.world.grid.is_solid(cell) && !self.dug.contains(&cell)
    }

    fn moves(&self, from: Cell) -> Vec<Edge<Move>> {
        let (above, below) = (from.step(Dir::Up), from.step(Dir::Down));
        let mut edges = Vec::from_iter(self.through(&[below], Move::Lash(below), 0));
        for side in [Dir::Left, Dir::Right] {
            edges.extend(self.through(&[from.step(side)], Move::Hop(side), HOP_FRAMES));
            edges.extend(self.swing(from, side));
            if self.is_solid(from.step(side)) {
                edges.extend(self.through(&[above, above.step(side)], Move::Climb(side), CLIMB_FRAMES));
            }
        }
        edges
    }

    /// From a root overhead, onto the ledge beside it.
    fn swing(&self, from: Cell, side: Dir) -> Option<Edge<Move>> {
        let column = std::iter::successors(Some(from), |cell| Some(cell.step(Dir::Up))).skip(1).take(ROOT_REACH);
        let root =
            column.take_while(|&cell| !self.is_solid(cell)).find(|&cell| self.world.grid.block(cell) == Block::Root)?;
        let to = root.step(side);
        let is_ledge = !self.is_solid(to) && self.is_solid(to.step(Dir::Down));
        is_ledge.then_some(Edge { action: Move::Swing(side), to, frames: SWING_FRAMES, dug: Vec::new() })
    }

    /// A move through `cells` and the fall after it, if the frog can dig them. It begins with the first that needs digging.
    fn through(&self, cells: &[Cell], action: Move, frames: u32) -> Option<Edge<Move>> {
        let pick = self.world.hero.bag[Item::LeafPick] + self.world.hero.bag[Item::StonePick];
        let mut edge = Edge { action, to: *cells.last()?, frames, dug: Vec::new() };
        for &cell in cells.iter().rev().filter(|&&cell| self.is_solid(cell)) {
            let block = self.world.grid.block(cell).info();
            if block.yields.is_none() || block.hardness > pick {
                return None;
            }
            (edge.action, edge.frames) = (Move::Lash(cell), edge.frames + DIG_FRAMES * (1 + u32::from(block.hardness)));
            edge.dug.push(cell);
        }
        while !self.is_solid(edge.to.step(Dir::Down)) {
            (edge.to, edge.frames) = (edge.to.step(Dir::Down), edge.frames + FALL_FRAMES);
        }
        Some(edge)
    }
}
