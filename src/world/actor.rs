//! Something that walks from tile to tile.

use super::{Cell, Dir, TILE};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Actor {
    /// The rules see a step as taken from its first frame.
    pub cell: Cell,
    /// Pixels still to go to `cell`.
    pub pixels_left: i32,
    /// The way of the last step.
    pub heading: Dir,
    pub facing: Dir,
}

impl Actor {
    pub fn step(&mut self, dir: Dir) {
        self.cell = self.cell.step(dir);
        self.heading = dir;
        self.pixels_left = TILE;
    }

    /// Moves it at once.
    pub fn put(&mut self, cell: Cell) {
        self.cell = cell;
        self.pixels_left = 0;
    }

    pub fn glide(&mut self, pixels: i32) {
        self.pixels_left = (self.pixels_left - pixels).max(0);
    }

    pub fn is_still(&self) -> bool {
        self.pixels_left == 0
    }

    pub fn front(&self) -> Cell {
        self.cell.step(self.facing)
    }

    /// The cell that it is stepping out of, or its own if it is still.
    pub fn origin(&self) -> Cell {
        if self.is_still() { self.cell } else { self.cell.offset(-self.heading.x(), -self.heading.y()) }
    }

    /// Its left edge, in pixels of the world.
    pub fn x(&self) -> i32 {
        self.cell.x() * TILE - self.heading.x() * self.pixels_left
    }

    pub fn y(&self) -> i32 {
        self.cell.y() * TILE - self.heading.y() * self.pixels_left
    }
}
