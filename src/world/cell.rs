//! Places on the grid.

use super::Dir;
use crate::catalog::count_to;
use bytemuck::Zeroable;

/// A tile's width and height in pixels.
pub const TILE: i32 = 12;
/// The island's width and height in tiles.
pub const ISLAND: i32 = 50;
/// The grid is a power of two wide, so that a mask keeps every cell on it.
const SIDE: i32 = 64;
/// The sea around the island is as wide as the hero can see.
const MARGIN: i32 = (SIDE - ISLAND) / 2;

/// The length of the longer of two offsets.
#[inline(never)]
pub fn longer(across: i32, down: i32) -> i32 {
    across.abs().max(down.abs())
}

/// 0, -1, 1, -2, 2 and so on.
#[inline(always)]
pub fn zigzag(nth: usize) -> i32 {
    (nth >> 1) as i32 ^ -(nth as i32 & 1)
}

/// A place that is always on the grid. The island's top left is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Cell(i32);

impl Cell {
    pub const SIDE: usize = SIDE as usize;
    pub const COUNT: usize = (SIDE * SIDE) as usize;

    pub const fn new(x: i32, y: i32) -> Self {
        Self(MARGIN * SIDE + MARGIN).offset(x, y)
    }

    /// The cell that holds a pixel of the world.
    pub fn at_pixel(x: i32, y: i32) -> Self {
        // Counted from the grid's corner, so that division never meets a negative number.
        Self(0).offset((x + MARGIN * TILE) / TILE, (y + MARGIN * TILE) / TILE)
    }

    pub fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as i32)
    }

    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        count_to(Self::COUNT, |index| Self(index as i32))
    }

    /// The square that reaches `radius` tiles from this one, row by row.
    pub fn square(self, radius: i32) -> impl Iterator<Item = Self> {
        let side = 2 * radius as usize + 1;
        count_to(side * side, move |index| self.in_square(radius, index))
    }

    #[inline(never)]
    fn in_square(self, radius: i32, index: usize) -> Self {
        // Odd, which also spares the cart the panic of a division.
        let side = (2 * radius as usize) | 1;
        self.offset((index % side) as i32 - radius, (index / side) as i32 - radius)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self((self.0 + y * SIDE + x) & (SIDE * SIDE - 1))
    }

    /// What runs off one side comes back at the other in the same row, and not in the next as with `offset`.
    #[inline(always)]
    pub fn wrapping_offset(self, x: i32, y: i32) -> Self {
        Self(self.offset(0, y).0 & -SIDE | (self.0 + x) & (SIDE - 1))
    }

    #[inline(never)]
    pub fn step(self, dir: Dir) -> Self {
        self.offset(dir.x(), dir.y())
    }

    /// The four cells beside it, in the order of `Dir`.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        const OFFSETS: &[i8] = &[1, -1, -SIDE as i8, SIDE as i8];
        OFFSETS.iter().map(move |&offset| self.offset(offset.into(), 0))
    }

    pub const fn x(self) -> i32 {
        (self.0 & (SIDE - 1)) - MARGIN
    }

    pub const fn y(self) -> i32 {
        (self.0 as u32 / SIDE as u32) as i32 - MARGIN
    }

    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline(never)]
    pub fn is_on_island(self) -> bool {
        (0..ISLAND).contains(&self.x()) && (0..ISLAND).contains(&self.y())
    }

    /// In steps, with nothing in the way.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x() - other.x()).abs() + (self.y() - other.y()).abs()
    }

    /// The larger of the distances across and down, so that equal values make a square.
    pub fn box_distance(self, other: Self) -> i32 {
        longer(self.x() - other.x(), self.y() - other.y())
    }

    /// The square of the straight distance.
    pub fn distance_squared(self, other: Self) -> i32 {
        let (x, y) = (self.x() - other.x(), self.y() - other.y());
        x * x + y * y
    }

    /// Whether the two touch at a corner.
    pub fn is_diagonal_to(self, other: Self) -> bool {
        self.distance_squared(other) == 2
    }

    /// The way to go along whichever axis has farther to go.
    pub fn toward(self, other: Self) -> Dir {
        let (x, y) = (other.x() - self.x(), other.y() - self.y());
        match (x.abs() >= y.abs(), x >= 0, y >= 0) {
            (true, true, _) => Dir::Right,
            (true, false, _) => Dir::Left,
            (false, _, true) => Dir::Down,
            (false, _, false) => Dir::Up,
        }
    }
}
