//! How monsters find the hero, and how they strike.

use super::fight;
use crate::catalog::{Behaviour, Event, Stage};
use crate::play::Log;
use crate::world::{Cell, Creature, CreatureId, Dir, Flood, Grid, World};

/// Monsters act only every so many frames, so that they can share one search for paths.
pub const BEAT: u32 = 8;
/// The longest path that a monster finds. With none, it heads straight for the hero as far as it can.
pub const SCENT_STEPS: u8 = 22;
/// A monster that is left this many tiles behind gives up.
const LOST_RANGE: i32 = 16;
/// A monster draws back for this many beats before its blow lands.
const WIND_UP_BEATS: u8 = 5;
const ENRAGED_PACE: u8 = 24;
/// How much of its wind-up an enraged monster skips.
const ENRAGED_FUSE: u8 = 31;

/// `flood` holds the ways to the hero. Tells whether the monster has stepped.
pub fn hunt(world: &mut World, log: &mut Log, id: CreatureId, flood: &Flood) -> bool {
    let monster = world.creatures.get(id);
    let (info, from) = (monster.species.info(), monster.actor.cell);
    if from.box_distance(world.hero.actor.cell) > LOST_RANGE {
        monster.vanish();
        world.grid.note_footfall(from);
    } else if !attack(world, log, id)
        && let Some(dir) =
            best_step(world, flood, from, info.behaviour == Behaviour::Lurks && !world.is_first_night_in_shelter())
    {
        step(world.creatures.get(id), &mut world.grid, dir);
        return true;
    } else if from.steps_to(world.hero.cell()) > 1 {
        world.creatures.get(id).effort = 0;
    }
    false
}

/// Goes for the hero, and tells whether they are in reach.
pub fn attack(world: &mut World, log: &mut Log, id: CreatureId) -> bool {
    let (monster, hero) = (world.creatures.get(id), world.hero.actor.cell);
    let (behaviour, from) = (monster.species.info().behaviour, monster.actor.cell);
    if from.steps_to(hero) > 1 + i32::from(behaviour == Behaviour::Slams) {
        return false;
    }
    if world.hero.grace > 0 {
        // It waits for the hero to recover.
    } else if matches!(behaviour, Behaviour::Bursts | Behaviour::Slams) {
        monster.fuse = if is_enraged(monster) { ENRAGED_FUSE } else { 1 };
    } else if toil(monster, from.toward(hero), 1, WIND_UP_BEATS) {
        fight::fight(world, log, id, fight::First::Monster);
    } else if monster.effort == 1 {
        log.tell(Event::Loomed);
    }
    true
}

/// Adds `effort` to a blow toward `dir`, and tells whether that makes the `needed` whole.
pub fn toil(monster: &mut Creature, dir: Dir, effort: u8, needed: u8) -> bool {
    let so_far = if monster.actor.facing == dir { monster.effort } else { 0 } + effort;
    monster.actor.facing = dir;
    monster.effort = if so_far < needed { so_far } else { 0 };
    so_far >= needed
}

pub fn step(monster: &mut Creature, grid: &mut Grid, dir: Dir) {
    let from = monster.actor.cell;
    monster.actor.step(dir);
    monster.effort = 0;
    monster.wait = if is_enraged(monster) { ENRAGED_PACE } else { monster.species.info().pace };
    grid.note_footfall(from);
    grid.note_footfall(from.step(dir));
}

/// It is quicker on its feet and with its blows.
fn is_enraged(monster: &Creature) -> bool {
    monster.stage() == Stage::Enraged
}

/// The step that leaves the shortest path to the hero, or failing that the shortest line, if there is one.
fn best_step(world: &World, flood: &Flood, from: Cell, shuns_light: bool) -> Option<Dir> {
    let way_to_go = |cell: Cell| i32::from(flood.steps(cell)) << u16::BITS | cell.distance_squared(world.hero.cell());
    let is_lit = |cell| world.fixtures.is_lit(&world.grid, cell);
    let (mut best, mut least) = (None, way_to_go(from));
    for dir in Dir::all() {
        let to = from.step(dir);
        if way_to_go(to) < least && world.is_open(to) && !(shuns_light && is_lit(to) && !is_lit(from)) {
            best = Some(dir);
            least = way_to_go(to);
        }
    }
    best
}
