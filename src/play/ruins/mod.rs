//! The ruins: rooms of puzzles and traps, their loot and idols, and the keeper.

pub mod idols;
pub mod keeper;
pub(super) mod loot;
pub mod rooms;
pub mod traps;

use super::Log;
use super::rules::{actions, signals, walking};
use crate::catalog::{Action, Block, Goal, Stage, Traits, Use};
use crate::world::{Cell, Dir, LAIR, World};

pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    let action = actions::fight(world, cell)
        .or(|| Action::PullBack.when(actions::usage(world) == Use::Mine && rooms::can_pull_back(world, cell)))
        .or(|| actions::go(world, cell))
        // An aim that reached across a room would skip its puzzle.
        .or(|| actions::offer(&world.grid, cell).when(cell.steps_to(world.hero.cell()) <= 1));
    // The name of a thing here is a hint, and matters more than the arrows left or the odds.
    action.or(|| match actions::use_held(world) {
        action if world.grid.block(cell).is(Traits::GROUND) => action.or(|| actions::brace(world)),
        Action::Shoot => Action::ShootAt,
        action => action,
    })
}

/// Here a step can wake a room, push a boulder, take a teleporter and pick something up.
pub(super) fn step(world: &mut World, log: &mut Log, dir: Dir) {
    let (from, to) = (world.hero.cell(), world.hero.cell().step(dir));
    rooms::enter(world, to);
    // A push that fails is refused once, and not for as long as the way is asked for.
    if world.grid.block(to) == Block::Boulder && core::mem::replace(&mut world.hero.legs.pushed, to) != to {
        let outcome = rooms::push(world, log, to, dir);
        log.note(outcome);
    }
    if walking::step(world, log, dir) {
        if world.grid.block(to) == Block::Teleporter {
            rooms::teleport(world, log);
        }
        world.hero.legs.pushed = from;
        let outcome = loot::pick_up(world, log);
        log.note(outcome);
    }
}

pub(super) fn tick(world: &mut World, log: &mut Log) {
    signals::follow_tiles(world);
    traps::keep_beat(world, log);
    keeper::crumble(world, log);
}

pub(super) fn advice(world: &World) -> Goal {
    match world.floor.number {
        LAIR if world.creatures.monsters().any(|monster| monster.stage() == Stage::Hardened) => Goal::Boulder,
        LAIR if world.monster_count() > 0 => Goal::Keeper,
        LAIR => Goal::Return,
        _ if world.grid.block(world.treasure) != Block::Lock => Goal::Stairs,
        _ if world.floor.keys > 0 => Goal::FindLock,
        _ => Goal::FindKey,
    }
}
