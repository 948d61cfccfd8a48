//! The beacon, and a raid from its kindling to its dawn. `muster.rs` brings the raiders, and `raiders.rs` moves them.

use super::{days, muster, raiders};
use crate::assets::Text;
use crate::catalog::{Block, Event, Goal, Item, Raid, Refusal, Species, count_to};
use crate::play::hunting::BEAT;
use crate::play::{Log, Outcome, Request, crafting, goals, items, travel};
use crate::world::{Cell, DAY, Dir, Flood, Grid, MOST_RUBBLE, World};

/// Lighting it brings the night on this soon.
const KINDLED_AT: u32 = DAY - 300;
const CORNERS: usize = 4;

/// Those of the campfire's corners on which a lantern stands.
fn lanterns(world: &World) -> impl Iterator<Item = Cell> {
    let corner = |nth: usize| world.campfire.offset(nth as i32 % 2 * 2 - 1, nth as i32 / 2 * 2 - 1);
    count_to(CORNERS, corner).filter(|&cell| world.grid.block(cell).is_lantern())
}

#[inline(never)]
fn lantern_count(world: &World) -> usize {
    lanterns(world).count()
}

pub fn has_beacon(world: &World) -> bool {
    world.is_campfire_lit() && lantern_count(world) == CORNERS
}

/// Whether a raid keeps the hero from taking `block`. A stray swing then loses no lantern, and each broken fixture
/// keeps its place in the save.
pub fn needs(block: Block) -> bool {
    block.is_fixture() || block == Block::Campfire
}

pub fn kindle(world: &mut World, log: &mut Log) -> Outcome {
    if world.hero.supply() == 0 {
        return Err(Refusal::NoneLeft.about(world.hero.held));
    } else if !has_beacon(world) || !crafting::is_by_campfire(world) {
        return Err(Refusal::NoBeacon.into());
    } else if world.story.time >= KINDLED_AT {
        return Err(Refusal::TooLate.into());
    } else if !Flood::lend(|flood| is_in_reach(world, flood)) {
        return Err(Refusal::Unreachable.into());
    }
    travel::put_island_away(world, log);
    world.story.time = KINDLED_AT;
    world.is_unsaved = true;
    bytemuck::write_zeroes(&mut world.siege);
    world.siege.is_on = true;
    world.siege.to_come = muster::count(world.story.raids);
    world.siege.side = world.random.below(Dir::COUNT as i32) as u32;
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.show(Event::Kindled, world.campfire);
    goals::reach(&mut world.story, log, Goal::Kindle);
    Ok(())
}

/// Whether raiders can get to every lantern from the island's corner, which is always sea.
fn is_in_reach(world: &World, flood: &mut Flood) -> bool {
    flood.add_goal(Cell::new(0, 0));
    flood.lay_trails(&world.grid, world.hero.cell());
    lanterns(world).all(|cell| flood.is_touched(cell))
}

/// How many have yet to be beaten.
pub fn raiders_left(world: &World) -> u32 {
    world.siege.to_come + world.monster_count() as u32
}

/// One frame of a raid, whose night lasts as long as it does.
pub(super) fn tick(world: &mut World, log: &mut Log) {
    world.story.time = (world.story.time + 1).min(DAY);
    if lantern_count(world) == 0 {
        lose(world, log, world.siege.moral);
    } else if world.siege.broken >= MOST_RUBBLE {
        lose(world, log, Text::DEFEAT_RAZED);
    } else if raiders_left(world) == 0 {
        win(world, log);
    } else if world.clock.is_multiple_of(BEAT) {
        Flood::lend(|flood| {
            lanterns(world).for_each(|cell| flood.add_goal(cell));
            flood.lay_trails(&world.grid, world.hero.cell());
            muster::call_next(world, log, flood);
            raiders::take_turns(world, log, flood);
        });
    }
}

/// Takes the block at `cell` out of the world until dawn.
pub fn smash(world: &mut World, log: &mut Log, cell: Cell, breaker: Species) {
    let lit = lantern_count(world);
    if world.attic.put_rubble(world.siege.broken, cell, world.grid.block(cell)) {
        world.siege.broken += 1;
        world.grid.clear(cell);
        log.show(Event::Smashed, cell);
    }
    if lantern_count(world) < lit {
        world.siege.moral = breaker.info().moral;
        log.report(Event::Snuffed, Item::Lantern, lit as u8 - 1, cell);
    }
}

/// The shard or the ember is kept for another try.
pub fn lose(world: &mut World, log: &mut Log, moral: Text) {
    log.tell(Event::Doused);
    end(world, log);
    log.narrate(Text::DEFEAT_MESSAGE, moral, 0);
}

fn win(world: &mut World, log: &mut Log) {
    world.story.raids = (world.story.raids + 1).min(u8::MAX.into());
    world.hero.bag[Item::Shard] = 0;
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.report(Event::Repelled, Item::Shard, world.story.raids as u8, world.campfire);
    if world.story.raids == Raid::COUNT as u32 {
        log.tell(Event::Victory);
        goals::reach(&mut world.story, log, Goal::Defend);
    }
    end(world, log);
}

fn end(world: &mut World, log: &mut Log) {
    world.siege.is_on = false;
    let mut pile = None;
    for nth in 0..world.siege.broken {
        let (cell, block) = world.attic.rubble(nth);
        put_back(world, cell, block, &mut pile);
    }
    if !world.grid.is_passable(world.hero.cell()) {
        world.hero.actor.put(world.free_cell_near(world.hero.cell()));
    }
    // A house that is whole again has its pie this very dawn, and a shelter that is whole again is no news.
    world.is_sheltered = true;
    super::follow_tiles(world, log);
    days::dawn(world, log);
    log.request(Request::FadeIn);
    log.request(Request::Startle);
    log.request(Request::Autosave);
}

/// In its place or, if something has been built there, in the bag or, if that is full, nearby. Those go in one
/// `pile`, which keeps the searches short.
fn put_back(world: &mut World, cell: Cell, block: Block, pile: &mut Option<Cell>) {
    if world.grid.is_vacant(cell) {
        world.grid.set(cell, block);
    } else if block.info().yields.is_some_and(|item| !world.hero.bag.add(item, 1))
        && let Some(near) = world.grid.nearest(pile.unwrap_or(cell), &Grid::is_vacant)
    {
        world.grid.set(near, block);
        *pile = Some(near);
    }
}

/// Whether one more tile can be built on, and leave a vacant one for each block that is broken.
pub fn has_room(world: &World) -> bool {
    Cell::all().filter(|&cell| world.grid.is_vacant(cell)).nth(world.siege.broken).is_some()
}
