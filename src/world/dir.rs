//! The four ways across the grid, one at a time and as a set.

use crate::catalog::catalog;
use bytemuck::Zeroable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Ways(u8);

bitflags::bitflags! {
    impl Ways: u8 {
        const LEFT = 1;
        const RIGHT = 2;
        const UP = 4;
        const DOWN = 8;
    }
}

pub struct DirInfo {
    x: i8,
    y: i8,
    way: Ways,
    /// Quarter turns clockwise from the north.
    quarters: u8,
}

catalog! {
    Dir: DirInfo {
        Right => DirInfo { x: 1, y: 0, way: Ways::RIGHT, quarters: 1 },
        Left => DirInfo { x: -1, y: 0, way: Ways::LEFT, quarters: 3 },
        Up => DirInfo { x: 0, y: -1, way: Ways::UP, quarters: 0 },
        Down => DirInfo { x: 0, y: 1, way: Ways::DOWN, quarters: 2 },
    }
}

// `opposite_row` counts on each being beside its opposite, and `Cell::neighbours` has this order.
const _: () = assert!(Dir::Right as u8 ^ Dir::Left as u8 == 1 && Dir::Up as u8 ^ Dir::Down as u8 == 1);

impl Dir {
    pub(super) fn opposite_row(row: usize) -> u8 {
        row as u8 ^ 1
    }

    pub fn x(self) -> i32 {
        self.info().x.into()
    }

    pub fn y(self) -> i32 {
        self.info().y.into()
    }

    pub fn quarters(self) -> u8 {
        self.info().quarters
    }

    fn from_quarters(quarters: u8) -> Self {
        [Self::Up, Self::Right, Self::Down, Self::Left][usize::from(quarters) % Self::COUNT]
    }

    /// Where `arrow` points for someone who faces this way.
    #[inline(never)]
    pub fn turned(self, arrow: Self) -> Self {
        Self::from_quarters(self.quarters() + arrow.quarters())
    }

    /// The arrow that points this way for someone who faces `facing`.
    #[inline(never)]
    pub fn seen_facing(self, facing: Self) -> Self {
        Self::from_quarters(self.quarters().wrapping_sub(facing.quarters()))
    }
}

impl Ways {
    /// One of them: across before up or down.
    pub fn first(self) -> Option<Dir> {
        Dir::all().find(|dir| self.intersects(dir.info().way))
    }

    /// Where the first of them points for someone who faces `facing`.
    #[inline(never)]
    pub fn turned(self, facing: Dir) -> Self {
        self.first().map_or(self, |arrow| facing.turned(arrow).info().way)
    }

    /// -1, 0 or 1.
    pub fn x(self) -> i32 {
        i32::from(self.contains(Self::RIGHT)) - i32::from(self.contains(Self::LEFT))
    }

    pub fn y(self) -> i32 {
        i32::from(self.contains(Self::DOWN)) - i32::from(self.contains(Self::UP))
    }
}
