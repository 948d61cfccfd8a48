//! Hunger, mending, and being hit.

use crate::catalog::Event;
use crate::play::{Intent, Log};
use crate::world::{Hero, refill};

/// In frames.
const HUNGER_EVERY: u32 = 4096;
const MEND_EVERY: u32 = 256;
const MANA_EVERY: u32 = 512;
const HIT_PAUSE_FRAMES: u8 = 6;
/// After a fight or a hit, nothing attacks for this long.
const GRACE_FRAMES: u8 = 40;

pub fn live(hero: &mut Hero, log: &mut Log, clock: u32, hungers: bool) {
    hero.grace = hero.grace.saturating_sub(1);
    hero.roll.frames_left = hero.roll.frames_left.saturating_sub(1);
    let vitals = &mut hero.vitals;
    if vitals.health == 0 {
        return log.tell(Event::Fainted);
    }
    let mends = vitals.food > 0 && clock.is_multiple_of(MEND_EVERY) && refill(&mut vitals.health, 1);
    if hungers && (mends || clock.is_multiple_of(HUNGER_EVERY)) {
        vitals.food = vitals.food.saturating_sub(1);
    }
    refill(&mut vitals.mana, clock.is_multiple_of(MANA_EVERY).into());
}

pub fn hurt(hero: &mut Hero, log: &mut Log, damage: u8) {
    hero.grace = hero.grace.max(GRACE_FRAMES);
    hero.hit_pause = HIT_PAUSE_FRAMES;
    if damage > 0 {
        hero.vitals.health = hero.vitals.health.saturating_sub(damage.into());
        log.show(Event::Hurt, hero.cell());
    }
}

/// Whether a hit holds everything still in this frame. A new intent ends that, so none is lost.
pub fn sits_out_hit(hero: &mut Hero, intent: &Intent) -> bool {
    hero.hit_pause = if intent.is_new { 0 } else { hero.hit_pause.saturating_sub(1) };
    hero.hit_pause > 0
}
