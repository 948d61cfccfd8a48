//! The beacon and the last night.

use super::Game;
use crate::catalog::{Block, Event, Goal, Item, Realm};
use crate::world::DAY;

/// Lighting it brings the night on this soon.
const KINDLED_AT: u32 = DAY - 300;

impl Game {
    /// Whether a lantern stands at each of the campfire's corners.
    pub(super) fn has_beacon(&self) -> bool {
        let (grid, fire) = (&self.world.grid, self.world.campfire);
        let is_lantern = |corner: i32| {
            grid.block(fire.offset(corner % 2 * 2 - 1, corner / 2 * 2 - 1)).switched(false) == Block::Lantern
        };
        self.world.realm == Realm::Island && grid.block(fire) == Block::Campfire && (0..4).all(is_lantern)
    }

    pub(super) fn kindle(&mut self) {
        let event = if !self.has_beacon() || !self.is_by_campfire() {
            Event::NoBeacon
        } else if self.world.story.time >= KINDLED_AT {
            Event::TooLate
        } else {
            self.world.story.time = KINDLED_AT;
            self.now.unsaved = true;
            self.hold(Item::Pickaxe);
            Event::Kindled
        };
        self.report_on(event, self.world.campfire);
    }

    /// Ends the siege in defeat, if there is one. The ember is kept for the next dusk.
    pub(super) fn douse(&mut self) {
        if self.world.story.is_besieged() {
            self.world.story.goals &= !(1 << Goal::Kindle as u32);
            self.world.creatures.dismiss_monsters();
            self.report_on(Event::Doused, self.world.campfire);
        }
    }
}
