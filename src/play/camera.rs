//! What is in view. It is a rule, since the pointer reaches whatever can be seen.

use super::Game;
use crate::console::SCREEN;
use crate::world::TILE;

/// The world fills the screen down to here.
pub const VIEW_HEIGHT: i32 = 144;

impl Game {
    /// The pixel of the world at the screen's left edge.
    pub fn camera_x(&self) -> i32 {
        self.world.hero.x() - (SCREEN - TILE) / 2
    }

    pub fn camera_y(&self) -> i32 {
        self.world.hero.y() - (VIEW_HEIGHT - TILE) / 2
    }
}
