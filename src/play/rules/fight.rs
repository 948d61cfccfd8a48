//! The one fight: dice against dots.

use super::health;
use super::rewards::{gain_coins, gain_experience};
use crate::catalog::{Event, Refusal};
use crate::play::Log;
use crate::world::{CreatureId, Hero, MOST_DICE, Random, Roll, World};

const FACES: i32 = 6;
/// The hearts that a monster in armour takes. No dice answer it.
const HEAVY_BLOW: u8 = 2;
/// How long a roll is shown.
pub const ROLL_FRAMES: u8 = 70;
/// For so much of that, the hero can't start another fight.
pub const RECOVERY_FRAMES: u8 = 40;

/// Who strikes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum First {
    /// That costs the hero a heart, whatever the dice say.
    Monster,
    /// The hero has walked into it.
    Neither,
    /// That earns one more die.
    Hero,
}

pub fn is_winded(hero: &Hero) -> bool {
    hero.roll.frames_left > ROLL_FRAMES - RECOVERY_FRAMES
}

pub fn roll_die(random: &mut Random) -> u8 {
    random.below(FACES) as u8 + 1
}

/// Each hit takes a dot off and a six two, the dots left are the hero's damage, and the monster is gone either way.
pub fn fight(world: &mut World, log: &mut Log, id: CreatureId, first: First) {
    let (monster, hero) = (world.creatures.at(id), &mut world.hero);
    if monster.species.info().is_armoured {
        return if first == First::Monster {
            health::hurt(hero, log, HEAVY_BLOW)
        } else {
            log.refuse(Refusal::Shrugged)
        };
    }
    let dice = hero.vitals.level() as usize + usize::from(first == First::Hero);
    let mut roll = Roll { faces: [0; MOST_DICE], damage: monster.dots, frames_left: ROLL_FRAMES };
    for face in roll.faces.iter_mut().take(dice) {
        *face = roll_die(&mut world.random);
        let hits = u8::from(*face >= hero.hitting_face()) + u8::from(*face == FACES as u8);
        roll.damage = roll.damage.saturating_sub(hits);
    }
    roll.damage += u8::from(first == First::Monster);
    hero.roll = roll;
    wound(world, log, id, u8::MAX);
    health::hurt(&mut world.hero, log, roll.damage);
}

/// Takes dots off a monster. With its last it leaves its level in coins and experience, where there are bounties.
pub fn wound(world: &mut World, log: &mut Log, id: CreatureId, dots: u8) {
    let monster = world.creatures.get(id);
    let (cell, info) = (monster.actor.cell, monster.species.info());
    monster.dots = monster.dots.saturating_sub(dots);
    world.grid.note_footfall(cell);
    if monster.is_alive() || !world.realm.info().has_bounties {
        return log.show(Event::Wounded, cell);
    }
    world.is_unsaved = true;
    gain_coins(&mut world.hero.bag, log, info.level, cell);
    gain_experience(&mut world.hero, log, info.level.into());
}
