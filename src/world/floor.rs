//! The plan of one floor of the ruins: rooms on a lattice, with a wall between each two.

use super::{Cell, Dir};
use crate::catalog::Block;
use bytemuck::Zeroable;

/// A room's floor reaches this far from its centre.
pub const ROOM_RADIUS: i32 = 4;
/// From one room's centre to the next.
pub const STRIDE: i32 = 2 * ROOM_RADIUS + 2;
/// The start, six puzzles and the stairs.
pub const MOST_ROOMS: usize = 8;
/// The floors are numbered from 0, and this one is the keeper's.
pub const LAIR: u32 = 3;

#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Room {
    pub centre: Cell,
    /// The way in which it is first entered. Its map is turned so that this is left to right.
    pub heading: Dir,
    pub mirrored: bool,
    /// Which square of `Map::ROOMS`.
    pub map: u8,
}

impl Room {
    pub fn holds(&self, cell: Cell) -> bool {
        cell.box_distance(self.centre) <= ROOM_RADIUS
    }

    /// The cell `tiles` from the centre.
    pub fn toward(&self, dir: Dir, tiles: i32) -> Cell {
        self.centre.offset(dir.x() * tiles, dir.y() * tiles)
    }

    /// The gap in the wall by which it is first entered.
    pub fn doorway(&self) -> Cell {
        self.toward(self.heading, -ROOM_RADIUS - 1)
    }
}

/// A push of a boulder, which can be taken back.
#[derive(Clone, Copy, Zeroable)]
pub struct Push {
    pub from: Cell,
    pub dir: Dir,
    /// What the boulder went onto, or into.
    pub ground: Block,
}

impl Push {
    /// Where the hero stood.
    pub fn behind(&self) -> Cell {
        self.from.offset(-self.dir.x(), -self.dir.y())
    }

    /// Nobody stands in the grid's corner.
    pub fn forget(&mut self) {
        self.from = Cell::zeroed();
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct Floor {
    pub number: u32,
    /// The keys in hand, which fit only this floor's locks.
    pub keys: u32,
    /// The one that the hero is in.
    pub room: Room,
    /// The one last touched. The hand may have swung elsewhere before the answer comes.
    pub idol: Cell,
    pub last_push: Push,
    /// Frames until the keeper's fall has been seen, and the words for it come.
    pub fall_frames: u32,
    pub is_first_fall: bool,
    pub count: usize,
    /// Each joins an earlier one. The first is the start, and the last holds the stairs behind a lock.
    pub list: [Room; MOST_ROOMS],
}

impl Floor {
    #[inline(always)]
    pub fn rooms(&self) -> &[Room] {
        self.list.get(..self.count).unwrap_or_default()
    }

    pub fn room_holding(&self, cell: Cell) -> Option<&Room> {
        self.rooms().iter().find(|room| room.holds(cell))
    }
}
