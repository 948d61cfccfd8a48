//! What every creature does in every frame.

use crate::catalog::{Behaviour, Species};
use crate::world::{CreatureId, TILE, World};

/// What a creature is ready for.
#[derive(Clone, Copy)]
pub enum Turn {
    Waits,
    /// Its fuse is lit.
    Burns,
    Acts,
}

pub fn begin_turn(world: &mut World, id: CreatureId) -> Turn {
    let creature = world.creatures.at(id);
    // An arrow may start in a doorway.
    let is_awake = world.is_awake(creature.actor.cell)
        || creature.species == Species::Arrow && world.is_awake(creature.actor.front());
    let creature = world.creatures.get(id);
    let info = creature.species.info();
    let flies = info.behaviour == Behaviour::Flies;
    creature.actor.glide(if flies { TILE / i32::from(info.pace).max(1) } else { (world.clock % 2) as i32 });
    creature.wait = creature.wait.saturating_sub(1);
    creature.is_dazed &= creature.wait > 0;
    match () {
        () if !is_awake && flies => creature.vanish(),
        () if !is_awake => creature.fuse = 0,
        () if creature.fuse > 0 => return Turn::Burns,
        () if creature.wait == 0 => return Turn::Acts,
        () => {}
    }
    Turn::Waits
}
