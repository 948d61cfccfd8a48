//! The raiders' search: from every cell, the way to a goal through the fewest blocks, and then in the fewest steps.
//!
//! It floods the open ground first. What stopped that is where the next round starts, and so on through every wall.
//! A mark holds a way and not a distance, so no maze is too long.

use super::flood::QUEUE;
use super::{Cell, Dir, Flood, Grid};

/// A mark's low bits are the `Dir` to go in.
const WAY: u8 = 0b11;
const TOUCHED: u8 = 1 << 2;
/// The next round spreads from here.
const WAITING: u8 = 1 << 3;
/// Nothing needs breaking on the way from here.
const OPEN: u8 = 1 << 4;

impl Flood {
    pub fn add_goal(&mut self, cell: Cell) {
        self.marks[cell.index()] = TOUCHED | WAITING;
    }

    /// The hero counts as a block, so one who fills the only gap has shut it.
    pub fn lay_trails(&mut self, grid: &Grid, hero: Cell) {
        let mut round = TOUCHED | OPEN;
        loop {
            let (mut head, mut tail) = (0, 0);
            for cell in Cell::all() {
                if self.marks[cell.index()] & WAITING != 0 && tail < QUEUE {
                    self.marks[cell.index()] &= !WAITING;
                    self.queue[tail] = cell.index() as u16;
                    tail += 1;
                }
            }
            if tail == 0 {
                return;
            }
            while head != tail {
                let cell = Cell::from_index(self.queue[head % QUEUE].into());
                head += 1;
                for (way, next) in cell.neighbours().enumerate() {
                    if self.marks[next.index()] != 0 || !next.is_on_island() {
                        continue;
                    }
                    let (mut mark, is_clear) = (round | Dir::opposite_row(way), grid.can_wade(next));
                    if is_clear && next != hero && tail - head < QUEUE {
                        self.queue[tail % QUEUE] = next.index() as u16;
                        tail += 1;
                    } else if is_clear || grid.toughness(next) > 0 {
                        mark |= WAITING;
                    }
                    self.marks[next.index()] = mark;
                }
            }
            round = TOUCHED;
        }
    }

    pub fn trail(&self, cell: Cell) -> Dir {
        Dir::nth((self.marks[cell.index()] & WAY).into())
    }

    pub fn has_open_trail(&self, cell: Cell) -> bool {
        self.marks[cell.index()] & OPEN != 0
    }
}
