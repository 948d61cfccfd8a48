//! Day and night, rest, and what grows back.

use super::{rescue, spawning};
use crate::catalog::{Action, Block, Event, Item, Refusal, Settler, Traits};
use crate::play::{Log, Request};
use crate::world::{Cell, DAY, DUSK, Flood, Grid, NIGHT, World};

const DAWN: u32 = DAY + NIGHT;
/// There is no rest while a monster that can get at the hero is within this many tiles.
const THREAT_RANGE: i32 = 6;

pub(super) fn pass_time(world: &mut World, log: &mut Log) {
    world.story.time += 1;
    match world.story.time {
        DUSK => log.tell(Event::Dusk),
        DAWN => {
            dawn(world, log);
            log.request(Request::Autosave);
        }
        time if time > DUSK => spawning::spawn_in_the_dark(world, log),
        _ => {}
    }
}

/// A rest, for a hero on the campfire who points nowhere else, unless the held item `is_busy` with something.
pub(super) fn rest_at(world: &World, cell: Cell, is_busy: bool) -> Action {
    let here = world.hero.cell();
    let rests = world.grid.block(here) == Block::Campfire && !is_busy && (cell == here || !world.hero.hand.is_pointing);
    if world.is_sheltered && world.story.is_after_dusk() { Action::Sleep } else { Action::Save }.when(rests)
}

/// Why the player can't save now, if they can't. It holds in Classic too.
pub fn save_refusal(world: &World) -> Option<Refusal> {
    let hero = world.hero.cell();
    let is_threatened = Flood::lend(move |flood| {
        world.creatures.monsters().filter(|monster| monster.actor.cell.box_distance(hero) <= THREAT_RANGE).any(
            |monster| {
                // The search is slow, so it waits for a monster to ask about.
                if !flood.is_touched(hero) {
                    flood.track(&world.grid, hero, u8::MAX);
                }
                flood.is_touched(monster.actor.cell)
            },
        )
    });
    match () {
        () if is_threatened => Some(Refusal::Threatened),
        // Minicraft's rule.
        () if world.carries_campfire() && !world.is_adventure() => Some(Refusal::Carrying),
        () => None,
    }
}

/// Asks for a save, after sleeping until dawn if the hero `sleeps`.
pub(in crate::play) fn rest(world: &mut World, log: &mut Log, sleeps: bool) {
    if sleeps {
        log.tell(Event::Slept);
        log.request(Request::FadeIn);
        dawn(world, log);
    }
    world.hero.hand.stop();
    log.request(Request::Save);
}

pub(in crate::play) fn dawn(world: &mut World, log: &mut Log) {
    world.story.time = 0;
    world.story.nights = (world.story.nights + 1).min(u8::MAX.into());
    world.creatures.dismiss_monsters();
    // A door that one of them stood in may shut.
    world.grid.touch();
    regrow(&mut world.grid, world.hero.cell());
    log.tell(Event::Dawn);
    if world.homes[Settler::Cook].is_whole && world.hero.bag.add(Item::Pie, 1) {
        log.tell(Event::Baked);
    }
    Flood::lend(|flood| rescue::rescue(world, log, flood));
}

/// Puts each bare site's plant back, unless the hero stands there or something is built beside it.
fn regrow(grid: &mut Grid, hero: Cell) {
    let is_built = |block: Block| block.is(Traits::BUILT) || block.is_fixture() || block == Block::Campfire;
    for cell in Cell::all() {
        let site = grid.block(cell);
        if site.is(Traits::SITE) && cell != hero && !cell.neighbours().any(|next| is_built(grid.block(next))) {
            grid.set(cell, site.info().local_form);
        }
    }
}
