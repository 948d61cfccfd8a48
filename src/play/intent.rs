//! What a player wants in one frame, in the world's terms. `app/screens/intents.rs` makes one from a pad or a pointer.

use crate::world::Ways;

/// Whether the hand, or the frog's tongue, is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    None,
    Begins,
    Continues,
}

#[derive(Clone, Copy, Debug)]
pub struct Intent {
    /// The ways to go.
    pub ways: Ways,
    /// Those that were not asked for in the frame before. Asked for briefly, a new way only turns the hero.
    pub new_ways: Ways,
    /// Step without turning.
    pub keeps_facing: bool,
    /// Take no step but those that were asked for already.
    pub stands: bool,
    pub effort: Effort,
    /// A place to act at, in the world's pixels. With none, the hero acts in front and the frog along `ways`.
    pub aim: Option<[i32; 2]>,
    /// Something has been asked for in this frame, so it must not be sat out.
    pub is_new: bool,
    /// It is the second player's, who can answer no menu.
    pub is_guests: bool,
}

impl Intent {
    pub fn is_at_work(&self) -> bool {
        self.effort != Effort::None
    }
}
