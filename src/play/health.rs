//! Hunger, mending, and waking after a defeat.

use super::Game;
use crate::catalog::{Event, Item};
use crate::world::{FULL, refill};

/// In frames.
const HUNGER_EVERY: u32 = 4096;
const MEND_EVERY: u32 = 256;
const MANA_EVERY: u32 = 512;
const PAUSE_FRAMES: u8 = 6;
const WAKING_FOOD: u32 = 2;
/// After a fight or a hit, nothing attacks for this long.
const GRACE_FRAMES: u8 = 40;

impl Game {
    pub(super) fn live(&mut self) {
        let (now, vitals, clock) = (&mut self.now, &mut self.world.vitals, self.world.clock);
        now.grace = now.grace.saturating_sub(1);
        now.roll.frames_left = now.roll.frames_left.saturating_sub(1);
        if vitals.health == 0 {
            return self.report(Event::Fainted);
        }
        let mends = vitals.food > 0 && clock.is_multiple_of(MEND_EVERY) && refill(&mut vitals.health, 1);
        if mends || clock.is_multiple_of(HUNGER_EVERY) {
            vitals.food = vitals.food.saturating_sub(1);
        }
        refill(&mut vitals.mana, clock.is_multiple_of(MANA_EVERY).into());
    }

    pub(super) fn hurt(&mut self, damage: u8) {
        (self.now.grace, self.now.pause) = (self.now.grace.max(GRACE_FRAMES), PAUSE_FRAMES);
        if damage > 0 {
            self.world.vitals.health = self.world.vitals.health.saturating_sub(damage.into());
            self.report(Event::Hurt);
        }
    }

    /// Puts the hero beside the campfire, with half their coins.
    pub fn wake(&mut self) {
        let world = &mut self.world;
        let pitched = world.pitch_campfire();
        world.creatures.dismiss_monsters();
        world.hero.cell = world.beside_campfire(world.campfire);
        (world.hero.lag, world.vitals.health) = (0, FULL);
        refill(&mut world.vitals.food, WAKING_FOOD);
        world.bag[Item::Coin] /= 2;
        world.grid.touch();
        self.begin();
        self.now.unsaved = true;
        self.report(Event::Woke);
        if pitched {
            self.report(Event::Pitched);
        }
        self.douse();
    }
}
