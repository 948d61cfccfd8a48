//! Walking to a tile that was pointed at, and using what is there.

use super::island::settlers;
use super::{Log, actions};
use crate::catalog::{Action, Block, Refusal, Traits};
use crate::world::{Cell, Dir, Flood, Medium, World};

/// Twice across the view, and back.
const LONGEST_WALK: u8 = 40;

/// Whether a hand with nothing to place, pointed at `cell`, means "go there".
pub(super) fn is_errand(world: &World, cell: Cell) -> bool {
    let block = world.grid.block(cell);
    let is_used = matches!(block.info().action, Action::Trade | Action::Descend | Action::Enter);
    let is_trodden = block == Block::Campfire || !block.is(Traits::SOLID) && world.grid.harvest(cell).is_none();
    (is_used || is_trodden || settlers::standing_on(world, cell).is_some()) && !has_arrived(world, cell)
}

fn has_arrived(world: &World, goal: Cell) -> bool {
    let stops_short = world.grid.is_solid(goal) || settlers::standing_on(world, goal).is_some();
    world.hero.cell().steps_to(goal) <= stops_short.into()
}

/// The way to step next. At the end of the walk there is none, and the hand swings at whatever has a use.
pub(super) fn next_step(world: &mut World, log: &mut Log) -> Option<Dir> {
    let (here, goal) = (world.hero.cell(), world.hero.hand.errand);
    world.hero.hand.has_errand = false;
    if has_arrived(world, goal) {
        if !actions::action_at(world, goal).is_work() {
            world.hero.hand.struck = goal;
            world.hero.hand.swing = 1;
        }
        return None;
    }
    let way = Flood::lend(|flood| {
        flood.spread(&world.grid, goal, Medium::Stroll, LONGEST_WALK);
        let is_nearer = |to| flood.steps(to) < flood.steps(here) && world.grid.can_stroll(to) && !world.is_occupied(to);
        Dir::all().find(|&dir| is_nearer(here.step(dir)))
    });
    world.hero.hand.has_errand = way.is_some();
    if way.is_none() {
        log.refuse(Refusal::NoWay);
    }
    way
}
