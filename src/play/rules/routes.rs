//! Walking to a tile that was pointed at, and using what is there.

use crate::catalog::{Action, Block, Refusal, Traits};
use crate::play::Log;
use crate::world::{Cell, Dir, Flood, Medium, World};

/// Twice across the view, and back.
const LONGEST_WALK: u8 = 40;

/// Whether a hand with nothing to place, pointed at `cell`, means "go there".
pub fn is_destination(world: &World, cell: Cell) -> bool {
    let block = world.grid.block(cell);
    let is_used = matches!(block.info().action, Action::Trade | Action::Descend | Action::Enter);
    let is_trodden = block == Block::Campfire || !block.is(Traits::SOLID) && world.grid.harvest(cell).is_none();
    (is_used || is_trodden || world.settler_on(cell).is_some()) && !has_arrived(world, cell)
}

fn has_arrived(world: &World, goal: Cell) -> bool {
    let stops_short = world.grid.is_solid(goal) || world.settler_on(goal).is_some();
    world.hero.cell().steps_to(goal) <= stops_short.into()
}

/// The way to step next. At the end of the walk there is none, and the hand swings at what `is_worth_a_swing`.
pub(super) fn next_step(
    world: &mut World,
    log: &mut Log,
    is_worth_a_swing: impl Fn(&World, Cell) -> bool,
) -> Option<Dir> {
    let goal = world.hero.hand.destination;
    world.hero.hand.has_destination = false;
    if has_arrived(world, goal) {
        if is_worth_a_swing(world, goal) {
            world.hero.hand.struck = goal;
            world.hero.hand.swing = 1;
        }
        return None;
    }
    let way = Flood::lend(|flood| way_to_destination(world, flood));
    world.hero.hand.has_destination = way.is_some();
    if way.is_none() {
        log.refuse(Refusal::NoWay);
    }
    way
}

fn way_to_destination(world: &World, flood: &mut Flood) -> Option<Dir> {
    let here = world.hero.cell();
    for monster in world.creatures.monsters() {
        flood.bar(monster.actor.cell);
    }
    flood.spread(&world.grid, world.hero.hand.destination, Medium::Stroll, LONGEST_WALK);
    let is_nearer = |to| flood.steps(to) < flood.steps(here) && world.grid.can_stroll(to) && !world.is_occupied(to);
    Dir::all().find(|&dir| is_nearer(here.step(dir)))
}
