//! Handles for what is in `assets/music/`. Each is the number of a line of the score.

use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Song(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Sound(pub(super) u8);

impl Song {
    /// The first of the song's tracks.
    pub const fn line(self) -> u8 {
        self.0
    }
}

impl Sound {
    /// Is silent, and interrupts nothing.
    pub const NONE: Self = Self(0);

    pub const fn line(self) -> u8 {
        self.0
    }

    pub const fn is_quiet(self) -> bool {
        self.0 >= super::FIRST_QUIET_LINE
    }
}
