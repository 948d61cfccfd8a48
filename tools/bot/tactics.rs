//! Staying alive in the ruins: swords, arrows, food and mending.

use super::Bot;
use super::bolts::line_of_fire;
use crate::arrow;
use crate::input::NONE;
use anyhow::Result;
use campcraft::catalog::{Action, Item, Species, Use};
use campcraft::play::actions;
use campcraft::world::{Creature, Dir, FULL};

/// Fights leave these for the puzzles and the keeper.
const KEPT_ARROWS: u8 = 12;
/// With this many hearts or fewer it mends in the middle of a room.
const LOW_HEALTH: u32 = 3;

/// How the bot fights in the ruins. It solves rooms and minds bolts alike in both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactics {
    /// Shoots what its dice might not beat, strikes first, eats, mends, and gets its breath back between rooms.
    Careful,
    /// Only walks into the monsters that it meets.
    Reckless,
}

impl Bot {
    /// Deals with the monsters at hand. Tells whether it loosed an arrow.
    pub fn defend(&mut self, tactics: Tactics) -> Result<bool> {
        if tactics == Tactics::Reckless {
            while let Some(cell) = self.foe() {
                self.step(arrow(self.here().toward(cell)))?;
            }
            return Ok(false);
        }
        self.fight_neighbours()?;
        if self.world().hero.vitals.health <= LOW_HEALTH {
            self.patch_up()?;
        }
        let dice = self.world().hero.vitals.level();
        let is_risky = |monster: &Creature| u32::from(monster.dots) >= dice && monster.species != Species::Keeper;
        let aim = Dir::all().find(|&dir| self.in_sights(dir).is_some_and(is_risky));
        let aim = aim.filter(|_| self.count(Item::Arrow) > KEPT_ARROWS);
        aim.map_or(Ok(false), |dir| self.shoot(dir).map(|()| true))
    }

    /// Stays until it has nearly all its hearts, or nothing left to mend them with.
    pub fn recover(&mut self) -> Result<()> {
        loop {
            self.fight_neighbours()?;
            self.patch_up()?;
            let vitals = self.world().hero.vitals;
            if vitals.health >= FULL - 1 || vitals.food == 0 {
                return Ok(());
            }
            self.step(NONE)?;
        }
    }

    /// Casts Mend and eats, if neither would be wasted.
    pub fn patch_up(&mut self) -> Result<()> {
        let vitals = self.world().hero.vitals;
        let has_mana = matches!(Item::Mend.info().usage, Use::Cast(cost) if vitals.mana >= cost.into());
        if vitals.health <= FULL - 2 && has_mana {
            self.use_item(Item::Mend, Action::Cast)?;
        }
        if vitals.food == 0 {
            self.use_item(Item::Pie, Action::Eat)?;
        }
        Ok(())
    }

    /// Looses an arrow, and waits for it to land.
    pub fn shoot(&mut self, dir: Dir) -> Result<()> {
        self.hold(Item::Bow)?;
        self.swing_at(self.here().step(dir))?;
        self.hold_until(NONE, "see an arrow land", |bot| {
            bot.is_paused() || bot.world().creatures.living().all(|creature| creature.species != Species::Arrow)
        })
    }

    /// The first monster that an arrow would meet.
    fn in_sights(&self, dir: Dir) -> Option<&Creature> {
        let world = self.world();
        let mut line = line_of_fire(world, self.here(), dir).filter(|&cell| world.is_awake(cell));
        line.find_map(|cell| world.creatures.monster_on(cell)).map(|id| world.creatures.at(id))
    }

    /// Does nothing without the item, or while facing something that would take the press, such as a lever.
    pub(super) fn use_item(&mut self, item: Item, action: Action) -> Result<()> {
        if self.count(item) > 0 {
            self.hold(item)?;
            if actions::action(self.world()) == action {
                self.swing()?;
            }
        }
        Ok(())
    }
}
