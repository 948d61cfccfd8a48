//! How the raid stands, while one is on. No save holds it.

use crate::assets::Words;
use bytemuck::Zeroable;

/// A raid that breaks this many blocks is lost. One frame adds no more than `SetAside` has room for beyond it.
pub const MOST_RUBBLE: usize = 200;

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct RaidProgress {
    /// What is told if it is lost now.
    pub moral: Words,
    /// Raiders who have yet to appear, in all and in this wave.
    pub to_come: u32,
    pub to_come_now: u32,
    /// Beats until the next wave.
    pub pause: u32,
    /// How many sides had no way in for the next raider.
    pub detour: u32,
    /// How many broken blocks are set aside.
    pub broken: usize,
}
