//! The well, where the frog is played: hopping, the tongue, flies, and the croak that leads to the treasure.

mod hopping;
mod tongue;

pub use hopping::HOP_FRAMES;
pub use tongue::LASH_FRAMES;

use super::ruins::loot;
use super::{Intent, Log, Outcome, Request};
use crate::catalog::{Block, Event, Goal, Item, Species};
use crate::world::{Cell, Creature, Dir, FULL, SIGHT, World};

/// Frames between croaks: the least, and more for each tile to the chest.
const QUICKEST_CROAK: i32 = 30;
const CROAK_FRAMES_A_TILE: i32 = 8;
const FLY_EVERY: u32 = 1024;
/// A fly passes this many tiles over the frog.
const FLY_HEIGHT: i32 = 2;
/// How much a fly fills.
const FLY_FOOD: u32 = 2;
/// A root up to this many tiles overhead brings up the lesson on roots.
const ROOT_RANGE: i32 = 3;
const TREASURE_COINS: u8 = 20;

pub(super) fn tick(world: &mut World, log: &mut Log, intent: &Intent) {
    hopping::hop(world, log, intent);
    let outcome = tongue::act(world, log, intent);
    log.note(outcome);
    croak(world, log);
    let overhead = world.hero.cell().offset(0, -FLY_HEIGHT);
    if world.clock.is_multiple_of(FLY_EVERY) && !world.grid.is_solid(overhead) {
        world.creatures.spawn(Species::Fly, overhead.offset(-SIGHT, 0));
    }
}

/// How many tiles away the chest is, while there is one. The frog is never inside it.
pub fn treasure_distance(world: &World) -> Option<i32> {
    let tiles = steps_to_chest(world);
    (tiles > 0).then_some(tiles)
}

#[inline(never)]
fn steps_to_chest(world: &World) -> i32 {
    if world.grid.block(world.treasure) == Block::Chest { world.treasure.steps_to(world.hero.cell()) } else { 0 }
}

fn croak(world: &mut World, log: &mut Log) {
    let distance = treasure_distance(world);
    let silence = &mut world.frog.hops.silence;
    *silence += 1;
    if distance.is_some_and(|tiles| *silence > QUICKEST_CROAK + tiles * CROAK_FRAMES_A_TILE) {
        *silence = 0;
        log.tell(Event::Croaked);
    }
}

/// A fly's turn. It is gone once it is out of the frog's sight.
pub(super) fn flit(fly: &mut Creature, frog: Cell) {
    fly.wait = fly.species.info().pace;
    fly.actor.step(Dir::Right);
    if fly.actor.cell.box_distance(frog) > SIGHT + 1 {
        fly.vanish();
    }
}

/// The first chest holds the key to the ruins.
fn open_treasure(world: &mut World, log: &mut Log, cell: Cell) -> Outcome {
    let (goods, event, request): (&[_], _, _) = if world.story.has(Goal::Treasure) {
        (&[(TREASURE_COINS, Item::Coin), (1, Item::Flask)], Event::Looted, Request::ShowLoot)
    } else {
        (&[(1, Item::Key)], Event::Treasure, Request::ShowTreasure)
    };
    loot::take(world, cell, goods)?;
    log.show(event, cell);
    log.request(request);
    Ok(())
}

/// A lesson that has a use here and now, or else the quest's `next` step.
pub(super) fn advice(world: &World, next: Goal) -> Goal {
    let (story, hero, here) = (&world.story, &world.hero, world.hero.cell());
    let has_fly = world.creatures.living().next().is_some();
    let has_root = || (1..=ROOT_RANGE).any(|up| world.grid.block(here.offset(0, -up)) == Block::Root);
    match () {
        () if hero.held != Item::Pickaxe => Goal::PutAway,
        () if !Goal::FIRST_SEARCH.holds(next) => next,
        () if !story.has(Goal::Catch) && has_fly && hero.vitals.food + FLY_FOOD <= FULL => Goal::Catch,
        () if !story.has(Goal::Swing) && has_root() => Goal::Swing,
        () if here.y() < world.treasure.y() && world.grid.block(here.offset(0, 1)) == Block::Bedrock => Goal::Gap,
        () => next,
    }
}

/// In the shelf of bedrock that the frog stands on.
pub(super) fn nearest_gap(world: &World) -> Option<Cell> {
    let here = world.hero.cell();
    world.grid.nearest(here, &|grid, cell| cell.y() == here.y() + 1 && grid.block(cell) != Block::Bedrock)
}
