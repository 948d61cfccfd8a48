//! Food, the bow, flasks and abilities.

use super::Game;
use crate::catalog::{Event, Item, Species, Use};
use crate::world::{CreatureId, refill};

const MEND_HEALTH: u32 = 2;
/// A flare takes a level off each monster within this many tiles.
const FLARE_REACH: i32 = 3;

impl Game {
    pub(super) fn use_held(&mut self) {
        let held = self.world.held;
        let usage = held.info().usage;
        let spent = if usage == Use::Shoot { Item::Arrow } else { held };
        let event = match usage {
            Use::Cast(cost) if self.supply() < cost.into() => Event::NoMana,
            _ if self.supply() == 0 => Event::NoneLeft,
            _ if !self.take_effect(usage) => Event::NoNeed,
            Use::Cast(cost) => {
                self.world.vitals.mana -= u32::from(cost);
                Event::Cast
            }
            _ => {
                self.world.bag[spent] -= 1;
                match usage {
                    Use::Shoot => Event::Shot,
                    Use::Uncork => Event::Uncorked,
                    _ => Event::Ate,
                }
            }
        };
        self.report_about(event, spent);
    }

    /// Returns false if it would have been wasted.
    fn take_effect(&mut self, usage: Use) -> bool {
        let (hero, world) = (self.world.hero, &mut self.world);
        match usage {
            Use::Eat(food) => refill(&mut world.vitals.food, food.into()),
            Use::Shoot => self.launch(Species::Arrow, hero.cell, hero.facing),
            Use::Uncork => self.smite(i32::MAX, u8::MAX),
            _ if world.held == Item::Mend => refill(&mut world.vitals.health, MEND_HEALTH),
            _ => self.smite(FLARE_REACH, 1),
        }
    }

    /// Wounds each monster but the keeper that is on the screen and within `reach`, and tells whether there was one.
    fn smite(&mut self, reach: i32, levels: u8) -> bool {
        let mut any = false;
        for id in CreatureId::all() {
            let creature = self.world.creatures.at(id);
            let cell = creature.actor.cell;
            let is_mortal = creature.is_monster() && creature.species != Species::Keeper;
            if is_mortal && self.is_on_screen(&creature.actor) && cell.ring(self.world.hero.cell) <= reach {
                self.wound(id, levels);
                any = true;
            }
        }
        any
    }
}
