//! Arrows and bolts.

use super::ruins::keeper::Stage;
use super::{Log, fight, health, signals};
use crate::catalog::{Behaviour, Block, Event, Refusal, Species, Traits};
use crate::world::{Cell, CreatureId, Creatures, Dir, Grid, World};

/// Outside the ruins, a missile flies this many tiles.
pub const RANGE: u8 = 7;

/// A bolt trap's shot.
pub fn fire_four_ways(creatures: &mut Creatures, log: &mut Log, from: Cell) {
    Dir::all().for_each(|dir| _ = launch(creatures, Species::Bolt, from, dir));
    log.tell(Event::Fired);
}

/// Returns false if there is no room for another creature.
pub fn launch(creatures: &mut Creatures, species: Species, from: Cell, dir: Dir) -> bool {
    creatures.spawn(species, from).map(|missile| missile.actor.facing = dir).is_some()
}

pub fn fly(world: &mut World, log: &mut Log, id: CreatureId) {
    let missile = world.creatures.get(id);
    let (cell, next, is_arrow) = (missile.actor.cell, missile.actor.front(), missile.species == Species::Arrow);
    missile.wait = missile.species.info().pace;
    missile.actor.step(missile.actor.facing);
    missile.effort += 1;
    let has_range = missile.effort <= RANGE;
    let (hero, block) = (world.hero.cell(), world.grid.block(next));
    // Whoever walks at it could otherwise swap places with it.
    let target_on =
        |cell| world.creatures.monster_on(cell).filter(|&id| !world.creatures.at(id).species.info().is_ghostly);
    let is_in_ruins = world.realm.info().has_rooms;
    if let Some(monster) = target_on(cell).or(target_on(next)) {
        strike(world, log, monster, is_arrow);
    } else if !is_arrow && is_in_ruins && (hero == cell || hero == next) {
        if world.hero.grace == 0 {
            health::hurt(&mut world.hero, log, 1);
        }
    } else if !block.is(Traits::SOLID) || block.is(Traits::WATER | Traits::CONDUCTS) {
        // It clears water, fences and gates.
        if world.is_awake(next) && (is_in_ruins || has_range) {
            return;
        }
    } else if is_arrow && block.switched(false) == Block::Lever {
        signals::pull_lever(world, log, next);
    } else if is_arrow {
        crack(&mut world.grid, log, next);
    }
    world.creatures.get(id).vanish();
}

/// A monster that slams is open to arrows only while it winds up.
fn strike(world: &mut World, log: &mut Log, id: CreatureId, is_arrow: bool) {
    let monster = world.creatures.at(id);
    let is_open = monster.fuse > 0 && Stage::of(monster) != Stage::Hardened;
    if is_arrow && monster.species.info().behaviour == Behaviour::Slams && !is_open {
        log.refuse(Refusal::Shrugged);
    } else {
        fight::wound(world, log, id, 1);
    }
}

/// Something has struck the block at `cell`.
pub fn crack(grid: &mut Grid, log: &mut Log, cell: Cell) {
    if grid.block(cell) == Block::Cracked {
        grid.clear(cell);
    }
    log.show(Event::Shattered, cell);
}
