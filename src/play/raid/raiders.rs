//! A raider's turn: it follows its trail to the lanterns, and works at what is in the way.

use super::rubble::{self, BLAST_TOUGHNESS};
use crate::catalog::{Behaviour, Block, Traits};
use crate::play::{Log, island::defences, rules::hunting};
use crate::world::{CreatureId, Dir, Flood, World};

/// A beat's effort, and what each second of a block's toughness takes. There are 7.5 beats in a second.
const EFFORT_A_BEAT: u8 = 2;
pub const EFFORT_A_SECOND: u8 = 15;
/// One step in this many blunts the spikes until dawn. Otherwise a long lane would win any raid.
const SPIKES_LAST: i32 = 4;

/// On each beat. `flood` holds the trails.
pub fn take_turns(world: &mut World, log: &mut Log, flood: &Flood) {
    for id in CreatureId::all() {
        let raider = world.creatures.at(id);
        let is_ready = raider.is_monster() && raider.wait == 0 && raider.fuse == 0;
        if is_ready && !hunting::attack(world, log, id) {
            advance(world, log, id, flood);
        }
    }
}

fn advance(world: &mut World, log: &mut Log, id: CreatureId, flood: &Flood) {
    let actor = world.creatures.at(id).actor;
    let (from, mut dir) = (actor.cell, actor.facing);
    // It faces the way that it meant to go, so it finishes what it began, and breaks whatever has shut that way since.
    if world.grid.toughness(actor.front()) == 0 {
        dir = flood.trail(from);
        if world.is_occupied(from.step(dir)) {
            // It looks for a way round its fellow, or for a block of its own.
            dir = Dir::nth(world.random.below(Dir::COUNT as i32) as usize);
            if flood.has_open_trail(from) && world.grid.toughness(from.step(dir)) > 0 {
                return;
            }
        }
    }
    let to = from.step(dir);
    if world.grid.toughness(to) > 0 {
        batter(world, log, id, dir);
    } else if world.grid.can_wade(to) && to.is_on_island() && !world.is_occupied(to) {
        hunting::step(world.creatures.get(id), &mut world.grid, dir);
        if defences::tread(world, log, id) && world.random.below(SPIKES_LAST) == 0 {
            rubble::smash(world, log, to, world.creatures.at(id).species);
        }
        let raider = world.creatures.get(id);
        raider.actor.facing = flood.trail(to);
        if world.grid.block(to) == Block::Sea {
            raider.wait *= 2;
        }
    }
}

fn batter(world: &mut World, log: &mut Log, id: CreatureId, dir: Dir) {
    let raider = world.creatures.get(id);
    let (species, cell) = (raider.species, raider.actor.cell.step(dir));
    let (info, toughness) = (species.info(), world.grid.toughness(cell));
    let is_fence = world.grid.block(cell).is(Traits::CONDUCTS);
    let (effort, tramples) = (EFFORT_A_BEAT << u8::from(info.is_mighty), info.is_armoured && is_fence);
    if info.behaviour == Behaviour::Bursts && toughness <= BLAST_TOUGHNESS {
        raider.fuse = 1;
    } else if hunting::toil(raider, dir, effort, if tramples { 0 } else { toughness * EFFORT_A_SECOND }) {
        rubble::smash(world, log, cell, species);
    }
}
