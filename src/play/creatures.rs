//! Each creature's turn.

use super::hunting::{self, BEAT, SCENT_STEPS};
use super::{Log, blasts, missiles, well};
use crate::catalog::{Behaviour, Species};
use crate::world::{CreatureId, Flood, TILE, World};

pub fn take_turns(world: &mut World, log: &mut Log, flood: &mut Flood) {
    // Whether the flood holds the ways to the hero.
    let mut has_scent = false;
    for id in CreatureId::all() {
        let creature = world.creatures.at(id);
        if !creature.is_alive() {
            continue;
        }
        let cell = creature.actor.cell;
        // An arrow may start in a doorway.
        let is_awake =
            world.is_awake(cell) || creature.species == Species::Arrow && world.is_awake(creature.actor.front());
        let creature = world.creatures.get(id);
        let info = creature.species.info();
        let flies = info.behaviour == Behaviour::Flies;
        creature.actor.glide(if flies { TILE / i32::from(info.pace).max(1) } else { (world.clock % 2) as i32 });
        creature.wait = creature.wait.saturating_sub(1);
        creature.is_dazed &= creature.wait > 0;
        match info.behaviour {
            Behaviour::Flies if !is_awake => creature.vanish(),
            _ if !is_awake => creature.fuse = 0,
            _ if creature.fuse > 0 => has_scent &= !blasts::burn_fuse(world, log, id, flood),
            _ if creature.wait > 0 => {}
            Behaviour::Flies => missiles::fly(world, log, id),
            Behaviour::Swoops => well::swoop(world, log, id),
            Behaviour::Flits => well::flit(creature, world.hero.actor.cell),
            _ if world.clock.is_multiple_of(BEAT) && !world.siege.is_on => {
                if !core::mem::replace(&mut has_scent, true) {
                    flood.track(&world.grid, world.hero.cell(), SCENT_STEPS);
                }
                hunting::hunt(world, log, id, flood);
            }
            _ => {}
        }
    }
}
