//! Arrows and bolts.

use super::{health, signals};
use crate::catalog::{Behaviour, Block, Event, Refusal, Species, Stage, Traits};
use crate::play::Log;
use crate::world::{Cell, Creature, CreatureId, Creatures, Dir, Grid, World};

/// Outside the ruins, a missile flies this many tiles.
pub const RANGE: u8 = 7;
/// In dots.
pub const DAMAGE: u8 = 1;
/// Frames between a bolt trap's shots.
pub const TRAP_BEAT: u32 = 128;

/// A bolt trap's shot.
pub fn fire_four_ways(creatures: &mut Creatures, log: &mut Log, from: Cell) {
    Dir::all().for_each(|dir| _ = launch(creatures, Species::Bolt, from, dir));
    log.tell(Event::Fired);
}

/// Returns false if there is no room for another creature.
pub fn launch(creatures: &mut Creatures, species: Species, from: Cell, dir: Dir) -> bool {
    creatures.spawn(species, from).map(|missile| missile.actor.facing = dir).is_some()
}

/// `wound` is told of the monster that it hurts.
pub fn fly(world: &mut World, log: &mut Log, id: CreatureId, wound: impl Fn(&mut World, &mut Log, CreatureId)) {
    let missile = world.creatures.get(id);
    let (cell, next, is_arrow) = (missile.actor.cell, missile.actor.front(), missile.species == Species::Arrow);
    missile.wait = missile.species.info().pace;
    missile.actor.step(missile.actor.facing);
    missile.effort += 1;
    let has_range = missile.effort <= RANGE;
    let (hero, block) = (world.hero.cell(), world.grid.block(next));
    let is_in_ruins = world.realm.info().has_rooms;
    // Whoever walks at it could otherwise swap places with it.
    if let Some(monster) = target_on(&world.creatures, cell).or(target_on(&world.creatures, next)) {
        if is_arrow && shrugs_off_arrows(world.creatures.at(monster)) {
            log.refuse(Refusal::Shrugged);
        } else {
            wound(world, log, monster);
        }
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

fn target_on(creatures: &Creatures, cell: Cell) -> Option<CreatureId> {
    creatures.monster_on(cell).filter(|&id| !creatures.at(id).species.info().is_ghostly)
}

/// A monster that slams is open to arrows only while it winds up.
fn shrugs_off_arrows(monster: &Creature) -> bool {
    monster.species.info().behaviour == Behaviour::Slams && (monster.fuse == 0 || monster.stage() == Stage::Hardened)
}

/// Something has struck the block at `cell`.
pub fn crack(grid: &mut Grid, log: &mut Log, cell: Cell) {
    if grid.block(cell) == Block::Cracked {
        grid.clear(cell);
    }
    log.show(Event::Shattered, cell);
}
