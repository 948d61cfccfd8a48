//! The beacon and the last night. `kindle` starts the `Siege`, `douse` loses it and `outlast` wins it.
//!
//! While it rages, monsters come from all over the island (`spawning.rs`) and go for the fire (`play/hunting.rs`), and
//! there is no resting or going below (`play/actions.rs`).

use crate::catalog::{Block, Event, Goal, Item, Refusal};
use crate::play::{Log, Outcome, crafting, goals, items};
use crate::world::{CreatureId, DAY, World};

/// Lighting it brings the night on this soon.
const KINDLED_AT: u32 = DAY - 300;
/// A blast stops every monster for this long, so that the player can get to the breach first.
const DAZE_FRAMES: u8 = 180;

/// Whether a lantern stands at each of the campfire's corners.
pub fn has_beacon(world: &World) -> bool {
    let is_lantern = |corner: i32| {
        let cell = world.campfire.offset(corner % 2 * 2 - 1, corner / 2 * 2 - 1);
        world.grid.block(cell).switched(false) == Block::Lantern
    };
    world.is_campfire_lit() && (0..4).all(is_lantern)
}

pub fn kindle(world: &mut World, log: &mut Log) -> Outcome {
    if !has_beacon(world) || !crafting::is_by_campfire(world) {
        return Err(Refusal::NoBeacon.into());
    }
    if world.story.time >= KINDLED_AT {
        return Err(Refusal::TooLate.into());
    }
    world.story.time = KINDLED_AT;
    world.is_unsaved = true;
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.show(Event::Kindled, world.campfire);
    goals::reach(&mut world.story, log, Goal::Kindle);
    Ok(())
}

/// Ends the siege in defeat, if it rages. The ember is kept for the next dusk.
pub fn douse(world: &mut World, log: &mut Log) {
    if world.story.is_besieged() {
        world.story.goals &= !(1 << Goal::Kindle as u32);
        world.creatures.dismiss_monsters();
        log.show(Event::Doused, world.campfire);
    }
}

/// At dawn: ends the siege in victory, if it rages.
pub fn outlast(world: &mut World, log: &mut Log) {
    if world.story.is_besieged() {
        world.hero.bag[Item::Ember] = 0;
        items::hold(&mut world.hero, log, Item::Pickaxe);
        log.tell(Event::Victory);
        goals::reach(&mut world.story, log, Goal::Defend);
    }
}

/// After a blast: stops every monster, if the siege rages.
pub fn daze(world: &mut World) {
    for id in CreatureId::all() {
        let creature = world.creatures.get(id);
        if creature.is_monster() && world.story.is_besieged() {
            creature.wait = DAZE_FRAMES;
        }
    }
}
