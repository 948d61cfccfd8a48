//! The rules. They say what happened, and know nothing of pixels or tones.

mod building;
mod camera;
mod cheats;
mod crafting;
mod hand;
mod hotbar;
mod reports;
mod walking;

pub use camera::VIEW_HEIGHT;
pub use hand::Action;
pub use reports::Report;

use crate::input::Input;
use crate::world::World;
use bytemuck::Zeroable;

/// A world, and what the hero is in the middle of doing there.
#[derive(Zeroable)]
#[repr(C)]
pub struct Game {
    pub hand: hand::Hand,
    legs: walking::Legs,
    /// The speed cheat is on.
    pub fast: bool,
    /// Something has been gathered, made or built since the last save.
    pub unsaved: bool,
    pub reports: reports::Reports,
    pub world: World,
}

impl Game {
    /// Takes up a world that has just been generated or loaded.
    pub fn begin(&mut self) {
        (self.hand, self.legs, self.unsaved) = (Zeroable::zeroed(), Zeroable::zeroed(), false);
        self.hand.target = self.world.hero.front();
    }

    /// Plays one frame.
    pub fn tick(&mut self, input: &Input) {
        self.world.clock = self.world.clock.wrapping_add(1);
        self.use_hand(input);
        self.walk(input);
        self.aim(input);
    }
}
