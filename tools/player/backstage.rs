//! What no button can do. The cart can't follow, so these need a player who is on the host alone.

use super::Player;
use super::stage::options_for;
use crate::{Drive, Stage};
use campcraft::app::App;
use campcraft::catalog::{Settler, Species};
use campcraft::input::DOUBLE_TAP_GAP;
use campcraft::play::island::{self, settlers};
use campcraft::view::panels::title::Start;
use campcraft::world::{Cell, Creature, Dir, World};
use std::sync::LazyLock;

/// A game that is well into play, and has an island to come home to. Thousands of scenes start from it.
static IN_PLAY: LazyLock<(Box<App>, Drive)> = LazyLock::new(|| {
    let mut player = Player::power_on_host(&Stage::generated(0).disk());
    player.wait(1).start(Start::Continue).fade_in().wait(DOUBLE_TAP_GAP).take_tones();
    (player.app, player.drive)
});

impl Player {
    /// In exactly `world`, which need not fit on a disk.
    pub(crate) fn placed_in(world: &World) -> Self {
        let (mut app, drive) = IN_PLAY.clone();
        app.game.world.clone_from(world);
        app.disk.options = options_for(world);
        app.game.begin();
        island::follow_tiles(&mut app.game.world, &mut app.game.log);
        app.game.follow_goals();
        // Settlers have long since said their thanks.
        for _ in Settler::all() {
            settlers::announce_homes(&mut app.game.world, &mut app.game.log);
        }
        Self { app, drive, ..Self::power_on_host(&[]) }
    }

    pub(crate) fn framing(self, corner: Cell) -> Self {
        Self { corner, ..self }
    }

    /// Plays on with the host alone.
    pub fn leave_cart(&mut self) -> &mut Self {
        self.cart = None;
        self
    }

    #[track_caller]
    pub fn world_mut(&mut self) -> &mut World {
        assert!(self.cart.is_none(), "the cart's world can't be changed: use `play_on_host` or `leave_cart`");
        &mut self.app.game.world
    }

    /// Adds a creature at a place in the picture. A raider faces the fire.
    #[track_caller]
    pub fn spawn(&mut self, species: Species, x: i32, y: i32) -> &mut Creature {
        let (cell, world) = (self.at(x, y), self.world_mut());
        let facing = if world.is_in_raid() { cell.toward(world.campfire) } else { Dir::Right };
        let creature = world.creatures.spawn(species, cell).expect("the list has room");
        creature.actor.facing = facing;
        creature
    }

    /// Adds a monster that does nothing for four seconds.
    #[track_caller]
    pub fn spawn_dozing(&mut self, species: Species, x: i32, y: i32) -> &mut Self {
        self.spawn(species, x, y).wait = u8::MAX;
        self
    }

    /// Leaves the cart, and puts the frog where holding down and X leads to the chest.
    pub fn skip_to_chest(&mut self) -> &mut Self {
        crate::put_above_chest(self.leave_cart().world_mut());
        self.world_mut().creatures = bytemuck::Zeroable::zeroed();
        self.wait(20)
    }

    /// Takes the hero's last heart, and plays the frame in which they fall.
    #[track_caller]
    pub fn faint(&mut self) -> &mut Self {
        self.world_mut().hero.vitals.health = 0;
        self.wait(1)
    }
}
