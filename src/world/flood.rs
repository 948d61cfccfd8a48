//! A breadth-first search of the grid. Paths, shelter, houses, signals and blasts are all this one spreading.

use super::{Cell, Grid};
use crate::catalog::{Block, Traits};
use bytemuck::Zeroable;

/// More than the front of a search can hold, in any maze that fits the island.
pub(super) const QUEUE: usize = 512;

/// The most steps along a wall from a door to its roof.
const DOOR_TO_ROOF: u8 = 3;

/// What is spreading, which decides what stops it.
#[derive(Clone, Copy)]
pub enum Medium {
    Feet,
    /// Goes where the hero walks by themselves.
    Stroll,
    /// Goes wherever the frog can dig.
    Burrow,
    /// Stopped only by what shuts a shelter.
    Draught,
    Signal,
    /// Goes from a door over a roof, and over the walls that are near the one or under the other.
    House,
    /// Goes where a pickaxe can clear a way, and over the sea on this many stepping stones. Two cross any sea, since
    /// the one behind can be taken up again.
    Trek(u32),
}

#[derive(Zeroable)]
#[repr(C)]
pub struct Flood {
    pub(super) queue: [u16; QUEUE],
    /// One more than the steps to each cell that was touched, or zero.
    pub(super) marks: [u8; Cell::COUNT],
}

impl Flood {
    /// Runs `work` with a clear flood. It is on the stack, which has room for one at a time.
    /// `work` should capture two values at most: see "Constant addresses" in `docs/performance.md`.
    #[inline(never)]
    pub fn lend<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        work(&mut Self::zeroed())
    }

    /// Starts again, and floods the ground that can be walked from `source`.
    pub fn track(&mut self, grid: &Grid, source: Cell, most_steps: u8) {
        self.clear();
        self.spread(grid, source, Medium::Feet, most_steps);
    }

    pub fn clear(&mut self) {
        self.marks.fill(0);
    }

    /// Makes the spreading go round `cell`.
    pub fn bar(&mut self, cell: Cell) {
        self.marks[cell.index()] = u8::MAX;
    }

    /// What stopped the spreading was touched too.
    pub fn is_touched(&self, cell: Cell) -> bool {
        self.marks[cell.index()] != 0
    }

    /// Row by row. It passes over untouched cells eight at a time, since a house is a speck on the grid.
    pub fn for_each_touched(&self, mut visit: impl FnMut(Cell)) {
        let mut index = 0;
        while index < Cell::COUNT {
            if self.marks[index] != 0 {
                visit(Cell::from_index(index));
            }
            index = if self.marks.as_chunks().0[index / 8] == [0; 8] { (index | 7) + 1 } else { index + 1 };
        }
    }

    /// The steps from the source, or 255 if it was not touched.
    pub fn steps(&self, cell: Cell) -> u8 {
        self.marks[cell.index()].wrapping_sub(1)
    }

    /// Spreads up to `most_steps`, over what earlier sources left untouched. Stops, and returns true, if it gets
    /// off the island.
    pub fn spread(&mut self, grid: &Grid, source: Cell, medium: Medium, most_steps: u8) -> bool {
        let (stoppers, passes_them) = match medium {
            Medium::Feet | Medium::Trek(_) => (Traits::SOLID, false),
            // No block has them all, so each is asked about below.
            Medium::Stroll | Medium::Burrow => (Traits::all(), true),
            Medium::Draught => (Traits::SOLID | Traits::BUILT, false),
            Medium::Signal => (Traits::CONDUCTS, true),
            Medium::House => (Traits::ROOFING, true),
        };
        self.queue[0] = source.index() as u16;
        self.marks[source.index()] = 1;
        let (mut head, mut tail) = (0, 1);
        while head != tail {
            let cell = Cell::from_index(self.queue[head % QUEUE].into());
            head += 1;
            if !cell.is_on_island() {
                return true;
            }
            let mark = self.marks[cell.index()].saturating_add(1);
            for next in cell.neighbours() {
                if self.marks[next.index()] == 0 {
                    self.marks[next.index()] = mark;
                    let passes = grid.block(next).info().traits.contains(stoppers) == passes_them
                        || match medium {
                            Medium::House => {
                                let is_near = mark <= DOOR_TO_ROOF || grid.block(cell).is(Traits::ROOFING);
                                is_near && grid.block(next).is(Traits::MASONRY)
                            }
                            Medium::Trek(stones) => grid.is_editable(next) && stones >= stones_needed(grid, cell, next),
                            Medium::Stroll => grid.can_stroll(next),
                            Medium::Burrow => grid.can_burrow(next),
                            _ => false,
                        };
                    if passes && mark <= most_steps {
                        self.queue[tail % QUEUE] = next.index() as u16;
                        tail += 1;
                    }
                }
            }
        }
        false
    }
}

fn stones_needed(grid: &Grid, from: Cell, to: Cell) -> u32 {
    if grid.block(to) == Block::Sea { 1 + u32::from(grid.ground(from) == Block::Sea) } else { 0 }
}
