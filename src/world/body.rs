//! The frog in the well: a box that slides among the blocks.

use super::{Cell, Grid, TILE};
use bytemuck::Zeroable;

/// Places and speeds are in parts of a pixel.
pub const PARTS: i32 = 16;
/// Half of the box's side. It fits a shaft one tile wide with room to spare.
const HALF: i32 = 4 * PARTS;
/// Less than a tile a frame, so that no move can skip over one.
const TOP_SPEED: i32 = 4 * PARTS;

#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Body {
    /// Its centre, across and down.
    pub at: [i32; 2],
    pub speed: [i32; 2],
}

impl Body {
    pub fn resting_in(cell: Cell) -> Self {
        let middle = |tile: i32| (tile * TILE + TILE / 2) * PARTS;
        Self { at: [middle(cell.x()), middle(cell.y())], speed: [0; 2] }
    }

    /// Its centre, in pixels of the world.
    pub fn x(&self) -> i32 {
        self.at[0] >> PARTS.ilog2()
    }

    pub fn y(&self) -> i32 {
        self.at[1] >> PARTS.ilog2()
    }

    /// The cell under one of its four corners.
    fn corner(&self, corner: i32) -> Cell {
        let edge = |at: i32, far: i32| (at - HALF + far * (2 * HALF - 1)) >> PARTS.ilog2();
        Cell::at_pixel(edge(self.at[0], corner & 1), edge(self.at[1], corner >> 1))
    }

    pub fn overlaps(&self, cell: Cell) -> bool {
        (0..4).any(|corner| self.corner(corner) == cell)
    }

    pub fn is_stuck(&self, grid: &Grid) -> bool {
        (0..4).any(|corner| grid.is_solid(self.corner(corner)))
    }

    /// Moves across, then down, each as far as the blocks allow. Tells whether it ends on a floor.
    pub fn slide(&mut self, grid: &Grid) -> bool {
        let mut landed = false;
        for axis in 0..2 {
            let mut travel = self.speed[axis].clamp(-TOP_SPEED, TOP_SPEED);
            self.speed[axis] = travel;
            self.at[axis] += travel;
            while travel != 0 && self.is_stuck(grid) {
                landed = axis == 1 && travel > 0;
                self.at[axis] -= travel.signum();
                travel -= travel.signum();
                self.speed[axis] = 0;
            }
        }
        landed
    }
}
