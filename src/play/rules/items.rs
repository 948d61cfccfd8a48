//! Holding an item, and using food, the bow, flasks and abilities.

use super::{fight, missiles};
use crate::catalog::{Event, Item, Realm, Refusal, Species, Use};
use crate::play::{Log, Outcome};
use crate::world::{Actor, CreatureId, FULL, Hero, TILE, World, refill};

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
    let (mut place, mut is_past_held) = (0, false);
    loop {
        let item = Item::in_hotbar(place);
        // The pickaxe always can be, so this ends.
        if is_past_held && hero.can_hold(item, realm) {
            return hold(hero, log, item);
        }
        is_past_held |= item == hero.held;
        place = (place + Item::COUNT).wrapping_add_signed(step as isize);
    }
}

fn spent_by(held: Item) -> Item {
    if held.info().usage == Use::Shoot { Item::Arrow } else { held }
}

/// Says why the held item can't be used, or would be wasted.
pub fn check_held(world: &World) -> Outcome {
    let (hero, usage) = (&world.hero, world.hero.held.info().usage);
    let is_needed = match usage {
        Use::Cast(cost) if hero.supply() < cost.into() => return Err(Refusal::NoMana.into()),
        _ if hero.supply() == 0 => return Err(Refusal::NoneLeft.about(spent_by(hero.held))),
        Use::Eat(_) => hero.vitals.food < FULL,
        _ if hero.held == Item::Mend => hero.vitals.health < FULL,
        Use::Cast(_) | Use::Uncork => world.creatures.ids().any(|id| would_smite(world, id)),
        _ => true,
    };
    if is_needed { Ok(()) } else { Err(Refusal::NoNeed.into()) }
}

/// Once `check_held` has passed.
pub fn use_held(world: &mut World, log: &mut Log) {
    let hero = &mut world.hero;
    let (usage, spent) = (hero.held.info().usage, spent_by(hero.held));
    match usage {
        Use::Eat(food) => _ = refill(&mut hero.vitals.food, food.into()),
        Use::Shoot if missiles::launch(&mut world.creatures, Species::Arrow, hero.cell(), hero.actor.facing) => {}
        Use::Shoot => return,
        _ if hero.held == Item::Mend => _ = refill(&mut hero.vitals.health, MEND_HEALTH),
        _ => {
            for id in CreatureId::all() {
                if would_smite(world, id) {
                    fight::wound(world, log, id, if usage == Use::Uncork { u8::MAX } else { 1 });
                }
            }
        }
    }
    match usage {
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
}

/// Whether the held flask or flare would hurt it: a monster without armour, in plain view.
fn would_smite(world: &World, id: CreatureId) -> bool {
    let creature = world.creatures.at(id);
    let is_mortal = creature.is_monster() && !creature.species.info().is_armoured;
    let is_near = world.hero.held == Item::Flask || creature.actor.cell.box_distance(world.hero.cell()) <= FLARE_RANGE;
    is_mortal && is_near && is_in_plain_view(world, &creature.actor)
}

fn is_in_plain_view(world: &World, actor: &Actor) -> bool {
    let hero = &world.hero.actor;
    let is_in_range = (actor.x() - hero.x()).abs() <= FLASK_RANGE[0] && (actor.y() - hero.y()).abs() <= FLASK_RANGE[1];
    world.is_awake(actor.cell) && (is_in_range || world.realm.info().has_rooms)
}
