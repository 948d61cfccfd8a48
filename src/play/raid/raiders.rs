//! A raider's turn: it follows its trail to the lanterns, and works at what is in the way.

use super::rubble;
use crate::catalog::{BLAST_TOUGHNESS, Behaviour, Block, Gait, Traits};
use crate::play::{Log, island::defences, rules::hunting};
use crate::world::{CreatureId, Dir, Trails, World};

/// A beat's effort, and what each second of a block's toughness takes. There are 7.5 beats in a second.
const EFFORT_A_BEAT: u8 = 2;
pub const EFFORT_A_SECOND: u8 = 15;
/// One step in this many blunts the spikes until dawn. Otherwise a long lane would win any raid.
const SPIKES_LAST: i32 = 4;
/// One that is held up by a fellow steps aside on one beat in this many, so that two never block each other for good.
const PATIENCE: i32 = 4;
/// Nearer to the fire than this many tiles, it is inside the camp.
const CAMP_RADIUS: i32 = 3;

/// On the beat of those with `gait`, whose `trails` these are.
pub fn take_turns(world: &mut World, log: &mut Log, gait: Gait, trails: &mut Trails) {
    for id in CreatureId::all() {
        let raider = world.creatures.at(id);
        if raider.is_monster() && raider.species.info().gait == gait && raider.wait == 0 && raider.fuse == 0 {
            take_turn(world, log, id, trails);
        }
    }
}

fn take_turn(world: &mut World, log: &mut Log, id: CreatureId, trails: &mut Trails) {
    let (raider, hero) = (world.creatures.at(id), world.hero.cell());
    let (actor, info) = (raider.actor, raider.species.info());
    let (from, gait) = (actor.cell, info.gait.info());
    // It faces the way that it meant to go. So it finishes what it began, breaks whatever has shut that way since, and
    // doesn't dodge a hero who steps into it.
    let (mut dir, is_at_work) = (actor.facing, gait.toughness(&world.grid, actor.front()) > 0);
    // Nobody waits for a hero who is not in the way, or the hero would be a wall.
    let is_tempted = !is_at_work && !info.is_ghostly && world.hero.grace == 0;
    if (is_tempted || actor.front() == hero) && hunting::attack(world, log, id) {
        return;
    } else if is_at_work {
        return batter(world, log, id, dir);
    }
    if world.is_occupied(actor.front()) && world.random.below(PATIENCE) == 0 {
        dir = Dir::nth(world.random.below(Dir::COUNT as i32) as usize);
    }
    let to = from.step(dir);
    if !gait.can_enter(&world.grid, to) || world.is_occupied(to) {
        world.creatures.get(id).actor.facing = trails.way_from(&world.grid, from).unwrap_or(dir);
        return;
    }
    hunting::step(world.creatures.get(id), &mut world.grid, dir);
    if defences::tread(world, log, id) && world.random.below(SPIKES_LAST) == 0 {
        rubble::smash(world, log, to, id);
    }
    let raider = world.creatures.get(id);
    raider.actor.facing = trails.way_from(&world.grid, to).unwrap_or(dir);
    if to.box_distance(world.campfire) >= CAMP_RADIUS {
        raider.way_in = world.campfire.toward(to);
    }
    if world.grid.block(to) == Block::Sea || info.is_ghostly && world.fixtures.is_lit(&world.grid, to) {
        raider.wait *= 2;
    }
}

fn batter(world: &mut World, log: &mut Log, id: CreatureId, dir: Dir) {
    let raider = world.creatures.get(id);
    let cell = raider.actor.cell.step(dir);
    let (info, toughness) = (raider.species.info(), world.grid.toughness(cell));
    let is_fence = world.grid.block(cell).is(Traits::CONDUCTS);
    let (effort, tramples) = (
        EFFORT_A_BEAT << u8::from(info.is_mighty) >> u8::from(world.difficulty.info().is_kind),
        info.is_armoured && is_fence,
    );
    if info.behaviour == Behaviour::Bursts && toughness <= BLAST_TOUGHNESS {
        raider.fuse = 1;
    } else if hunting::toil(raider, dir, effort, if tramples { 0 } else { toughness * EFFORT_A_SECOND }) {
        rubble::smash(world, log, cell, id);
    }
}
