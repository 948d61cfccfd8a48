//! Looking outward from a cell for the nearest of some kind, whatever lies between.

use super::{Cell, zigzag};

pub(super) struct Outward {
    centre: Cell,
    /// How many rows have been passed, and how many cells of this one.
    rows: usize,
    columns: usize,
    /// The rank of the latest cell, and of the best.
    rank: i32,
    least: i32,
    pub best: Option<Cell>,
}

impl Outward {
    #[inline(never)]
    pub fn from(centre: Cell) -> Self {
        Self { centre, rows: 0, columns: 0, rank: 0, least: i32::MAX, best: None }
    }

    /// The next cell that is nearer than the best, or as near and earlier row by row.
    #[inline(never)]
    pub fn next_better(&mut self) -> Option<Cell> {
        while self.rows < Cell::SIDE {
            let (across, down) = (zigzag(self.columns), zigzag(self.rows));
            self.columns += 1;
            if self.columns > Cell::SIDE || (across * across + down * down) * Cell::COUNT as i32 > self.least {
                self.rows += 1;
                self.columns = 0;
                continue;
            }
            let cell = self.centre.wrapping_offset(across, down);
            self.rank = cell.distance_squared(self.centre) * Cell::COUNT as i32 + cell.index() as i32;
            if self.rank < self.least {
                return Some(cell);
            }
        }
        None
    }

    /// The latest `cell` is of the kind.
    pub fn accept(&mut self, cell: Cell) {
        self.best = Some(cell);
        self.least = self.rank;
    }
}
