//! The rules. They say what happened, and draw and sound nothing.

mod actions;
mod beacon;
mod building;
mod camera;
mod cheats;
mod crafting;
mod creatures;
mod days;
mod fight;
mod fixtures;
mod frog;
mod goals;
mod hand;
mod health;
mod hotbar;
mod hunting;
mod idols;
mod items;
mod loot;
mod missiles;
mod plans;
mod puffball;
mod reports;
mod rooms;
mod spawning;
mod tongue;
mod walking;

pub use camera::{VIEW_HEIGHT, VIEW_TOP};
pub use fight::Roll;
pub use frog::HOP_FRAMES;
pub use plans::Plan;
pub use puffball::BLAST_REACH;
pub use reports::Report;
pub use rooms::TRAP_BEAT;
pub use tongue::LASH_FRAMES;

use crate::catalog::Realm;
use crate::input::Input;
use crate::world::{Cell, Flood, World};
use bytemuck::Zeroable;

/// All that follows from the world or is soon over, and so starts afresh with each load.
#[derive(Clone, Copy, Zeroable)]
pub struct Moment {
    pub hand: hand::Hand,
    legs: walking::Legs,
    pub frog: frog::Frog,
    pub tongue: tongue::Tongue,
    pub roll: Roll,
    /// The one last touched. The hand may have swung elsewhere before the answer comes.
    idol: Cell,
    pub compass: goals::Compass,
    pub hotbar: hotbar::Hotbar,
    /// Frames for which the hero can't be attacked.
    pub grace: u8,
    /// Frames for which a hit holds everything still. A press ends that, so none is lost.
    pause: u8,
    /// Something has been gathered, made or built since the last save.
    pub unsaved: bool,
    /// A save is due that nobody has asked for.
    pub checkpoint: bool,
    /// The campfire is enclosed.
    pub sheltered: bool,
    pub fixtures: fixtures::Fixtures,
}

/// A world, and what the hero is in the middle of doing there.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Game {
    pub now: Moment,
    /// The speed cheat is on.
    pub fast: bool,
    /// The crafting list holds the trader's goods.
    pub trading: bool,
    pub reports: reports::Reports,
    pub world: World,
}

impl Game {
    /// Takes up a world that has just been generated or loaded.
    pub fn begin(&mut self) {
        self.now = Zeroable::zeroed();
        self.now.hand.target = self.world.hero.front();
        self.world.frog.cell = self.world.hero.cell.offset(-1, 0);
        if self.world.realm == Realm::Island && self.world.frog.cell == self.world.campfire {
            // It would hide the fire.
            self.world.frog.cell = self.world.beside_campfire(self.world.hero.cell);
        }
        if self.world.is_adventure() {
            // A shelter that was there already is no news.
            self.now.sheltered = true;
            self.settle();
            self.follow_goals();
        }
    }

    /// Plays one frame.
    pub fn tick(&mut self, input: &Input) {
        self.now.pause = if input.pressed.is_empty() { self.now.pause.saturating_sub(1) } else { 0 };
        if self.now.pause > 0 {
            return;
        }
        self.world.clock = self.world.clock.wrapping_add(1);
        if self.world.realm == Realm::Well {
            self.leap(input);
            self.use_tongue(input);
        } else {
            self.use_hand(input);
            self.walk(input);
            self.aim(input);
        }
        if self.world.is_adventure() {
            self.settle();
            match self.world.realm {
                Realm::Island => self.pass_time(),
                Realm::Ruins => self.stir_room(),
                _ => self.stir_cavern(),
            }
            Flood::lend(|flood| self.move_creatures(flood));
            self.live();
            self.follow_goals();
        }
    }
}
