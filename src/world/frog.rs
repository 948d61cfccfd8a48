//! The hero's frog. It follows them on foot, and goes down the well alone.

use super::{Actor, Body};
use bytemuck::Zeroable;

/// A tongue that is kept at work lashes again after this.
pub const LASH_FRAMES: u8 = 14;

#[derive(Clone, Copy, Zeroable)]
pub struct Frog {
    /// A second player has it, so it does not follow.
    pub is_led: bool,
    /// Where it is on the island and in the ruins.
    pub actor: Actor,
    /// Where it is in the well.
    pub body: Body,
    pub hops: Hops,
    pub tongue: Tongue,
}

impl Frog {
    /// In a cavern.
    pub fn is_still(&self) -> bool {
        self.hops.footing > 0 && self.body.speed[0] | self.body.speed[1] == 0
    }
}

/// `play/well/hopping.rs` moves them.
#[derive(Clone, Copy, Zeroable)]
pub struct Hops {
    /// Frames left in which a jump is allowed.
    pub footing: u8,
    /// Frames left in which a jump is wanted.
    pub eagerness: u8,
    /// Frames into the hop of a step, or zero.
    pub hop: u8,
    /// Frames for which the tongue still reels the frog in.
    pub reeling: u8,
    /// Frames since the last croak.
    pub silence: i32,
}

#[derive(Clone, Copy, Zeroable)]
pub struct Tongue {
    /// Where the last lash ended.
    pub tip: [i32; 2],
    /// Frames until it is back in.
    pub frames: u8,
}
