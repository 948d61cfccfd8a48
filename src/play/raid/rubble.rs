//! What a raid breaks, and puts back at dawn.

use crate::assets::Text;
use crate::catalog::{BLAST_TOUGHNESS, Block, Event, Item};
use crate::play::Log;
use crate::play::island::beacon::lantern_count;
use crate::world::{Cell, CreatureId, Grid, World};

/// Takes the block at `cell` out of the world until dawn.
pub fn smash(world: &mut World, log: &mut Log, cell: Cell, breaker: CreatureId) {
    let lit = lantern_count(world);
    if world.set_aside.put_rubble(world.raid.broken, cell, world.grid.block(cell)) {
        world.raid.broken += 1;
        world.grid.clear(cell);
        log.show(Event::Smashed, cell);
    }
    if lantern_count(world) < lit {
        let breaker = world.creatures.at(breaker);
        world.raid.moral = Text::DEFEAT_SIDES[breaker.way_in as usize].about(breaker.species.info().moral);
        log.report(Event::Snuffed, Item::Lantern, lit as u8 - 1, cell);
    }
}

pub fn blast_block(world: &mut World, log: &mut Log, cell: Cell, puffball: CreatureId) {
    if world.grid.toughness(cell) <= BLAST_TOUGHNESS {
        smash(world, log, cell, puffball);
    }
}

pub fn put_all_back(world: &mut World) {
    let mut pile = None;
    for nth in 0..world.raid.broken {
        let (cell, block) = world.set_aside.rubble(nth);
        put_back(world, cell, block, &mut pile);
    }
}

/// In its place or, if something has been built there, in the bag or, if that is full, nearby. Those go in one
/// `pile`, which keeps the searches short.
fn put_back(world: &mut World, cell: Cell, block: Block, pile: &mut Option<Cell>) {
    if world.grid.is_vacant(cell) {
        world.grid.set(cell, block);
    } else if block.info().yields.is_some_and(|item| !world.hero.bag.add(item, 1))
        && let Some(near) = world.grid.nearest_vacant(pile.unwrap_or(cell))
    {
        world.grid.set(near, block);
        *pile = Some(near);
    }
}

/// Whether one more tile can be built on, and leave a vacant one for each block that is broken.
pub fn has_room(grid: &Grid, broken: usize) -> bool {
    Cell::all().filter(|&cell| grid.is_vacant(cell)).nth(broken).is_some()
}
