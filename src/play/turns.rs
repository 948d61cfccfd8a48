//! Each creature's turn, and how the place answers what it does.

use super::rules::creatures::{self, Turn};
use super::rules::hunting::{self, BEAT, SCENT_STEPS};
use super::rules::{blasts, fight, missiles};
use super::{Log, island, raid, ruins, well};
use crate::catalog::{Behaviour, Realm};
use crate::world::{CreatureId, Flood, World};

pub fn take(world: &mut World, log: &mut Log, flood: &mut Flood) {
    // Whether the flood holds the ways to the hero.
    let mut has_scent = false;
    for id in CreatureId::all() {
        if !world.creatures.at(id).is_alive() {
            continue;
        }
        match (creatures::begin_turn(world, id), world.creatures.at(id).species.info().behaviour) {
            (Turn::Waits, _) => {}
            (Turn::Burns, _) => has_scent &= !burn_fuse(world, log, id, flood),
            (_, Behaviour::Flies) => fly(world, log, id),
            (_, Behaviour::Swoops) => well::swoop(world, log, id),
            (_, Behaviour::Flits) => well::flit(world.creatures.get(id), world.hero.actor.cell),
            // A raid moves its own.
            _ if world.realm == Realm::Raid || !world.clock.is_multiple_of(BEAT) => {}
            _ => {
                if !core::mem::replace(&mut has_scent, true) {
                    flood.track(&world.grid, world.hero.cell(), SCENT_STEPS);
                }
                if hunting::hunt(world, log, id, flood) {
                    island::defences::tread(world, log, id);
                }
            }
        }
    }
}

/// Tells whether it ended in a blast, which uses the flood.
fn burn_fuse(world: &mut World, log: &mut Log, id: CreatureId, flood: &mut Flood) -> bool {
    // A raider has come for the walls, and bursts wherever the hero is.
    let goes_off_anyway = world.realm == Realm::Raid;
    if !blasts::burn_fuse(world.creatures.get(id), log, world.hero.actor.cell, goes_off_anyway) {
        return false;
    }
    if world.creatures.at(id).species.info().guards_ember {
        ruins::traps::set_off(world, log);
    }
    blasts::blast(world, log, id, flood, |world, log, cell| match world.realm {
        Realm::Raid => raid::blast_block(world, log, cell, id),
        _ => blasts::knock_into_bag(world, log, cell),
    });
    true
}

fn fly(world: &mut World, log: &mut Log, id: CreatureId) {
    missiles::fly(world, log, id, |world, log, target| match world.realm {
        Realm::Ruins => ruins::keeper::wound(world, log, target, missiles::DAMAGE),
        _ => fight::wound(world, log, target, missiles::DAMAGE),
    });
}
