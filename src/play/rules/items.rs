//! Holding an item, and using food, the bow, flasks and abilities.

use super::{fight, missiles};
use crate::catalog::{Event, Item, Realm, Refusal, Species, Use};
use crate::play::{Log, Outcome};
use crate::world::{Actor, CreatureId, Hero, TILE, World, refill};

const MEND_HEALTH: u32 = 2;
/// A flare takes a dot off each monster within this many tiles.
const FLARE_RANGE: i32 = 3;
/// Outside the ruins, a flask reaches this far across and down: no farther than the player sees.
pub const FLASK_RANGE: [i32; 2] = [6 * TILE, 5 * TILE];

pub fn hold(hero: &mut Hero, log: &mut Log, item: Item) {
    hero.held = item;
    // A line goes on only with what it began with.
    hero.hand.stop();
    log.tell(Event::Switched);
}

/// Holds the next item that can be held, or the one before if `step` is -1. The ends join.
pub fn hold_next(hero: &mut Hero, log: &mut Log, realm: Realm, step: i32) {
    let mut item = hero.held;
    loop {
        item = Item::nth((item as usize + Item::COUNT).wrapping_add_signed(step as isize) % Item::COUNT);
        // The pickaxe always can be, so this ends.
        if hero.can_hold(item, realm) {
            return hold(hero, log, item);
        }
    }
}

pub fn use_held(world: &mut World, log: &mut Log) -> Outcome {
    let usage = world.hero.held.info().usage;
    let spent = if usage == Use::Shoot { Item::Arrow } else { world.hero.held };
    match usage {
        Use::Cast(cost) if world.hero.supply() < cost.into() => return Err(Refusal::NoMana.into()),
        _ if world.hero.supply() == 0 => return Err(Refusal::NoneLeft.about(spent)),
        _ if !take_effect(world, log, usage) => return Err(Refusal::NoNeed.into()),
        Use::Cast(cost) => world.hero.vitals.mana -= u32::from(cost),
        _ => world.hero.bag[spent] -= 1,
    }
    let event = match usage {
        Use::Cast(_) => Event::Cast,
        Use::Shoot => Event::Shot,
        Use::Uncork => Event::Uncorked,
        _ => Event::Ate,
    };
    log.report(event, spent, 0, world.hero.cell());
    Ok(())
}

/// Returns false if it would have been wasted.
fn take_effect(world: &mut World, log: &mut Log, usage: Use) -> bool {
    let hero = &mut world.hero;
    match usage {
        Use::Eat(food) => refill(&mut hero.vitals.food, food.into()),
        Use::Shoot => missiles::launch(&mut world.creatures, Species::Arrow, hero.cell(), hero.actor.facing),
        Use::Uncork => smite(world, log, i32::MAX, u8::MAX),
        _ if hero.held == Item::Mend => refill(&mut hero.vitals.health, MEND_HEALTH),
        _ => smite(world, log, FLARE_RANGE, 1),
    }
}

/// Wounds each monster without armour that is in plain view and within `range`, and tells whether there was one.
fn smite(world: &mut World, log: &mut Log, range: i32, dots: u8) -> bool {
    let mut any = false;
    for id in CreatureId::all() {
        let creature = world.creatures.at(id);
        let is_mortal = creature.is_monster() && !creature.species.info().is_armoured;
        let is_near = creature.actor.cell.box_distance(world.hero.cell()) <= range;
        if is_mortal && is_near && is_in_plain_view(world, &creature.actor) {
            fight::wound(world, log, id, dots);
            any = true;
        }
    }
    any
}

fn is_in_plain_view(world: &World, actor: &Actor) -> bool {
    let hero = &world.hero.actor;
    let is_in_range = (actor.x() - hero.x()).abs() <= FLASK_RANGE[0] && (actor.y() - hero.y()).abs() <= FLASK_RANGE[1];
    world.is_awake(actor.cell) && (is_in_range || world.realm.info().has_rooms)
}
