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
}

catalog! {
    Dir: DirInfo {
        Right => DirInfo { x: 1, y: 0, way: Ways::RIGHT },
        Left => DirInfo { x: -1, y: 0, way: Ways::LEFT },
        Up => DirInfo { x: 0, y: -1, way: Ways::UP },
        Down => DirInfo { x: 0, y: 1, way: Ways::DOWN },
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
}

impl Ways {
    /// One of them: across before up or down.
    pub fn first(self) -> Option<Dir> {
        Dir::all().find(|dir| self.intersects(dir.info().way))
    }

    /// -1, 0 or 1.
    pub fn x(self) -> i32 {
        i32::from(self.contains(Self::RIGHT)) - i32::from(self.contains(Self::LEFT))
    }

    pub fn y(self) -> i32 {
        i32::from(self.contains(Self::DOWN)) - i32::from(self.contains(Self::UP))
    }
}
