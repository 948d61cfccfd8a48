//! The one fight: dice against levels.

use super::Game;
use crate::catalog::{Event, Goal, Item, Species};
use crate::world::CreatureId;
use bytemuck::Zeroable;

pub(super) const FACES: i32 = 6;
/// A die for each of five levels, and one for striking first.
const MOST_DICE: usize = 6;
/// Bare hands hit on this face or a higher one. Each grade of sword lowers it by one.
const BARE_HANDS: u8 = 5;
const SHOWN_FRAMES: u8 = 70;
/// The abilities that come with the second level and the third.
const FIRST_ABILITY: Item = Item::Mend;
const ABILITIES: u32 = 2;

/// The last roll of the dice.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Roll {
    /// From 1 to 6, then zeroes for the dice that were not rolled.
    pub faces: [u8; MOST_DICE],
    pub damage: u8,
    /// Frames for which it is still shown.
    pub frames_left: u8,
}

impl Roll {
    pub fn age(&self) -> u8 {
        SHOWN_FRAMES - self.frames_left
    }
}

impl Game {
    /// The lowest face that hits.
    pub fn hitting_face(&self) -> u8 {
        let bag = &self.world.bag;
        BARE_HANDS - bag[Item::WoodSword] - bag[Item::StoneSword] - bag[Item::IronSword]
    }

    /// Each hit takes a level off, the levels left are the hero's damage, and the monster is gone either way.
    pub(super) fn fight(&mut self, id: CreatureId, struck_first: bool) {
        if self.world.creatures.at(id).species == Species::Keeper {
            return self.report(Event::Shrugged);
        }
        let dice = self.world.vitals.level() as usize + usize::from(struck_first);
        let (mut left, mut roll) =
            (self.world.creatures.at(id).level, Roll { faces: [0; MOST_DICE], damage: 0, frames_left: SHOWN_FRAMES });
        for face in roll.faces.iter_mut().take(dice) {
            *face = self.world.random.below(FACES) as u8 + 1;
            left = left.saturating_sub((*face >= self.hitting_face()).into());
        }
        self.now.roll = Roll { damage: left, ..roll };
        self.wound(id, u8::MAX);
        self.hurt(left);
    }

    /// Takes levels off a monster. With its last, it leaves the level that it came with in coins and experience.
    pub(super) fn wound(&mut self, id: CreatureId, levels: u8) {
        let monster = self.world.creatures.get(id);
        let (cell, species, worth) = (monster.actor.cell, monster.species, monster.species.info().level);
        monster.level = monster.level.saturating_sub(levels);
        if monster.level > 0 {
            return self.report_on(Event::Wounded, cell);
        }
        self.leave(cell);
        let won = worth.min(u8::MAX - self.world.bag[Item::Coin]);
        self.world.bag[Item::Coin] += won;
        if won > 0 {
            self.report_number(Event::Won, Item::Coin, won, cell);
        }
        if won < worth {
            self.report_number(Event::Spilled, Item::Coin, worth - won, cell);
        }
        self.gain_experience(worth.into());
        if species == Species::Keeper {
            let embers = u8::from(self.world.bag[Item::Ember] == 0 && !self.world.story.has(Goal::Defend));
            self.world.bag[Item::Ember] += embers;
            self.report_number(Event::KeeperFell, Item::Ember, embers, cell);
        }
    }

    pub(super) fn gain_experience(&mut self, points: u32) {
        let vitals = &mut self.world.vitals;
        let before = vitals.level();
        vitals.experience = (vitals.experience + points).min(u8::MAX.into());
        let level = vitals.level();
        self.now.unsaved = true;
        for reached in before + 1..level + 1 {
            let (ability, learns) = (FIRST_ABILITY.plus(reached as isize - 2), reached <= 1 + ABILITIES);
            self.world.bag[ability] |= u8::from(learns);
            let event = if learns { Event::Learned } else { Event::LevelledUp };
            self.report_number(event, ability, reached as u8, self.world.hero.cell);
        }
    }
}
