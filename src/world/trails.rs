//! The raiders' search: from any cell, the quickest way to a goal, counting the walk, the breaking and the queue.
//!
//! It is a breadth-first search in which a slow cell goes round the queue once more for each step that it costs. A mark
//! holds a way and not a distance, so no maze is too long. It spreads only as far as it is asked about.

use super::flood::QUEUE;
use super::{Cell, Dir, Flood, Grid, World};
use crate::catalog::{Block, GaitInfo, Traits};

/// A mark's low bits are the `Dir` to go in, and those above them the steps that the cell still costs.
const WAY: u8 = 0b11;
const A_STEP: u8 = 1 << 2;
const MOST_STEPS: u8 = 31;
const TOUCHED: u8 = 1 << 7;

pub struct Trails<'a> {
    flood: &'a mut Flood,
    gait: &'static GaitInfo,
    head: usize,
    tail: usize,
}

impl GaitInfo {
    /// Whether it can stand there.
    pub fn can_enter(&self, grid: &Grid, cell: Cell) -> bool {
        let block = grid.block(cell);
        cell.is_on_island()
            && (!block.is(Traits::SOLID) || block == Block::Sea || self.slips && block.is(Traits::CONDUCTS))
    }

    /// The seconds that it must spend breaking what is there. Zero if it need not, or can't.
    pub fn toughness(&self, grid: &Grid, cell: Cell) -> u8 {
        if self.can_enter(grid, cell) { 0 } else { grid.toughness(cell) }
    }
}

impl<'a> Trails<'a> {
    /// With no goal yet. `flood` must be clear.
    pub fn new(flood: &'a mut Flood, world: &World, gait: &'static GaitInfo) -> Self {
        for raider in world.creatures.monsters() {
            flood.marks[raider.actor.cell.index()] = gait.queue_steps * A_STEP;
        }
        for cell in world.hero.cell().square(gait.slips.into()) {
            flood.marks[cell.index()] = MOST_STEPS * A_STEP;
        }
        Self { flood, gait, head: 0, tail: 0 }
    }

    pub fn add_goal(&mut self, cell: Cell) {
        self.push(cell, TOUCHED);
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell, mark: u8) {
        self.flood.marks[cell.index()] = mark;
        self.flood.queue[self.tail % QUEUE] = cell.index() as u16;
        self.tail += 1;
    }

    /// None, if no goal can be reached.
    pub fn way_from(&mut self, grid: &Grid, start: Cell) -> Option<Dir> {
        while self.flood.marks[start.index()] < TOUCHED {
            if self.head == self.tail {
                return None;
            }
            let cell = Cell::from_index(self.flood.queue[self.head % QUEUE].into());
            let mark = self.flood.marks[cell.index()];
            self.head += 1;
            // In a field of walls, the queue would overflow if they all waited their turn.
            if mark >= TOUCHED + A_STEP && self.tail - self.head < QUEUE / 2 {
                self.push(cell, mark - A_STEP);
            } else {
                self.spread_from(grid, cell);
            }
        }
        Some(Dir::nth((self.flood.marks[start.index()] & WAY).into()))
    }

    fn spread_from(&mut self, grid: &Grid, cell: Cell) {
        for (way, next) in cell.neighbours().enumerate() {
            let mark = self.flood.marks[next.index()];
            if mark >= TOUCHED || self.tail - self.head == QUEUE {
                continue;
            }
            let steps = match () {
                // Wading takes twice as long.
                () if self.gait.can_enter(grid, next) => (grid.block(next) == Block::Sea).into(),
                () if grid.toughness(next) > 0 => self.gait.steps_to_break(grid.toughness(next)),
                () => continue,
            };
            self.push(next, TOUCHED | ((steps + mark / A_STEP).min(MOST_STEPS) * A_STEP) | Dir::opposite_row(way));
        }
    }
}
