//! What X can mean in more than one place. Each place's `action_at` lists those that it has, and the first that applies wins.

use super::{building, routes};
use crate::catalog::{Action, Use};
use crate::world::{Cell, CreatureId, Grid, World};

/// A monster within this many tiles brings the hero's odds up.
const ODDS_RANGE: i32 = 3;

/// What the held item does here.
#[inline(never)]
pub fn usage(world: &World) -> Use {
    world.hero.held.usage_in(world.realm)
}

/// The monster on `cell`, if that is within a sword's reach.
pub fn foe_on(world: &World, cell: Cell) -> Option<CreatureId> {
    world.creatures.monster_on(cell).filter(|_| cell.steps_to(world.hero.cell()) <= 1)
}

pub fn fight(world: &World, cell: Cell) -> Action {
    match foe_on(world, cell) {
        None => Action::Nothing,
        Some(foe) if !world.creatures.at(foe).species.info().is_armoured => Action::Fight,
        _ if usage(world) == Use::Shoot => Action::Shoot,
        _ => Action::Glance,
    }
}

/// A pointer with nothing to place walks the hero.
pub fn go(world: &World, cell: Cell) -> Action {
    let (hero, usage) = (&world.hero, usage(world));
    let is_empty_handed = usage == Use::Mine || matches!(usage, Use::Place(_)) && hero.supply() == 0;
    Action::Go.when(hero.hand.is_pointing && is_empty_handed && routes::is_destination(world, cell))
}

pub fn build(world: &World, cell: Cell) -> Action {
    Action::Place.when(matches!(usage(world), Use::Place(block) if building::fit(world, cell, block).is_ok()))
}

pub fn take(world: &World, cell: Cell) -> Action {
    let action = if offer(&world.grid, cell) == Action::Pull { Action::TakeLever } else { Action::Take };
    action.when(usage(world) == Use::Mine && world.grid.harvest(cell).is_some())
}

/// What the block itself offers.
pub fn offer(grid: &Grid, cell: Cell) -> Action {
    grid.block(cell).info().action
}

/// What the held item does, wherever it is aimed.
pub fn use_held(world: &World) -> Action {
    match usage(world) {
        Use::Kindle => Action::Kindle,
        Use::Read => Action::Read,
        Use::Eat(_) => Action::Eat,
        Use::Shoot => Action::Shoot,
        Use::Cast(_) => Action::Cast,
        Use::Uncork => Action::Uncork,
        Use::Craft | Use::Gear | Use::Mine | Use::Place(_) => Action::Nothing,
    }
}

/// With a fight a few steps away, the label gives the odds.
pub fn brace(world: &World) -> Action {
    let is_near = world.creatures.monsters().any(|monster| {
        let cell = monster.actor.cell;
        cell.box_distance(world.hero.cell()) <= ODDS_RANGE
            && world.is_awake(cell)
            && !monster.species.info().is_armoured
    });
    Action::Brace.when(is_near)
}
