//! The well, where the frog is played: hopping, the tongue, flies and bats, and the croak that leads to the treasure.

mod hopping;
mod tongue;
mod wildlife;

pub use hopping::HOP_FRAMES;
pub use tongue::TONGUE_LENGTH;
pub(super) use wildlife::{flit, swoop};

use super::rules::{actions, goals, rewards};
use super::{Intent, Log, Request};
use crate::assets::Text;
use crate::catalog::{Action, Block, Event, Goal, Item, Realm, Use};
use crate::generate::{FIRST_SHELF, LAST_SHELF, ROPE_END, SHELF_EVERY};
use crate::world::{Cell, FULL, Flood, Grid, Medium, World};

/// Frames between croaks: the least, and more for each tile to the chest.
const QUICKEST_CROAK: i32 = 30;
const CROAK_FRAMES_A_TILE: i32 = 8;
/// How much a fly or a bat fills.
const FLY_FOOD: u32 = 2;
/// A root about this many tiles overhead brings up the lesson on roots.
const ROOT_RANGE: i32 = 3;
/// And a bat this near in the frog's row, where no wall fits between them, the lesson on bats.
const PREY_RANGE: i32 = 2;
const GALLERY_STEPS: i32 = 40;
const TREASURE_COINS: u8 = 20;

pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    if actions::usage(world) == Use::Mine {
        actions::offer(&world.grid, cell).or(|| Action::Lash)
    } else {
        Action::Place
    }
}

pub(super) fn tick(world: &mut World, log: &mut Log, intent: &Intent) {
    hopping::hop(world, log, intent);
    let outcome = tongue::act(world, log, intent);
    log.note(outcome);
    croak(world, log);
    wildlife::hatch(&mut world.creatures, &world.grid, world.hero.actor.cell, world.clock);
}

pub fn return_to_rope(world: &mut World, log: &mut Log) {
    world.put_player(ROPE_END);
    log.request(Request::ShowArrival);
}

/// It costs only the way down again: the bag, the tunnels and the bats that were caught stay as they are.
pub(super) fn faint(world: &mut World, log: &mut Log) {
    world.hero.vitals.health = FULL;
    return_to_rope(world, log);
    log.narrate(Text::TALE_DAZED.into());
    log.request(Request::Startle);
}

/// How many tiles away the chest is, while there is one. The frog is never inside it.
pub fn treasure_distance(world: &World) -> Option<i32> {
    let tiles = steps_to_chest(world);
    (tiles > 0).then_some(tiles)
}

#[inline(never)]
fn steps_to_chest(world: &World) -> i32 {
    let (chest, here) = (world.treasure, world.hero.cell());
    match () {
        () if world.grid.block(chest) != Block::Chest => 0,
        // The way leads to and fro, so above the last gallery only the depth tells.
        () if here.y() < LAST_SHELF && chest.y() > LAST_SHELF => chest.y() - here.y() + GALLERY_STEPS,
        () => chest.steps_to(here),
    }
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

/// The first chest holds the key to the ruins, and Frog's only the glory. It opens however full the bag is.
fn open_treasure(world: &mut World, log: &mut Log, cell: Cell) {
    let bag = &mut world.hero.bag;
    let (event, request) = if world.realm == Realm::Frog {
        (Event::Triumphed, Request::OfferNewCavern)
    } else if world.story.has(Goal::Treasure) {
        _ = bag.add(Item::Flask, 1);
        rewards::gain_coins(bag, log, TREASURE_COINS, cell);
        (Event::Looted, Request::ShowLoot)
    } else {
        bag[Item::Key] = 1;
        (Event::Treasure, Request::ShowTreasure)
    };
    world.grid.clear(cell);
    goals::reach(&mut world.story, log, Goal::Treasure);
    world.is_unsaved = true;
    log.show(event, cell);
    log.request(request);
}

/// A lesson that has a use here and now, or else the quest's `next` step.
pub(super) fn advice(world: &World, next: Goal) -> Goal {
    let (story, hero, here) = (&world.story, &world.hero, world.hero.cell());
    let is_near = |cell: Cell| cell.y() == here.y() && cell.steps_to(here) <= PREY_RANGE;
    let has_prey = world.creatures.living().any(|prey| is_near(prey.actor.cell));
    let has_root = || here.offset(0, -ROOT_RANGE).square(1).any(|cell| world.grid.block(cell) == Block::Root);
    match () {
        () if hero.held != Item::Pickaxe => Goal::PutAway,
        () if next == Goal::Delve && world.realm == Realm::Frog => Goal::Burrow,
        () if !Goal::FIRST_SEARCH.holds(next) => next,
        () if !story.has(Goal::Catch) && next == Goal::Treasure && has_prey => Goal::Catch,
        () if !story.has(Goal::Swing) && has_root() => Goal::Swing,
        () if next == Goal::Treasure && here.y() < LAST_SHELF => Goal::Gap,
        () => next,
    }
}

/// In the next shelf of bedrock below the frog.
pub(super) fn nearest_gap(grid: &Grid, here: Cell) -> Option<Cell> {
    let shelf = ((here.y() / SHELF_EVERY + 1) * SHELF_EVERY).max(FIRST_SHELF);
    grid.nearest(here, |grid, cell| cell.y() == shelf && grid.block(cell) != Block::Bedrock)
}

/// The end of the first straight stretch of a way round the bedrock.
pub(super) fn first_turn(world: &World, mut to: Cell) -> Cell {
    Flood::lend(move |flood| {
        let (grid, from) = (&world.grid, world.hero.cell());
        flood.spread(grid, from, Medium::Burrow, u8::MAX);
        while i32::from(flood.steps(to)) > to.box_distance(from)
            && let Some(back) =
                to.neighbours().find(|&next| flood.steps(next) < flood.steps(to) && grid.can_burrow(next))
        {
            to = back;
        }
        to
    })
}
