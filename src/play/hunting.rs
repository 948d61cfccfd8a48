//! How monsters find their prey, and what they do when they get there.

use super::island::siege;
use super::{Log, fight};
use crate::catalog::Behaviour;
use crate::world::{Cell, CreatureId, Dir, Flood, Medium, World};

/// The longest path that a monster finds. With none, it heads straight for its prey as far as it can.
const SCENT_STEPS: u8 = 22;
/// A monster that is left this many tiles behind gives up.
const LOST_RANGE: i32 = 16;
const ENRAGED_PACE: u8 = 24;
/// How much of its wind-up an enraged monster skips.
const ENRAGED_FUSE: u8 = 31;

/// What the flood holds, during one beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scent {
    Stale,
    /// The ways to the prey.
    Open,
    /// The ways to the walls around the beacon.
    ToTheWalls,
}

/// Has the flood show the way for a monster on `cell`, searching no more often than it must.
pub fn sniff(world: &World, flood: &mut Flood, scent: &mut Scent, cell: Cell) {
    let is_besieged = world.story.is_besieged();
    if *scent == Scent::Stale {
        *scent = Scent::Open;
        flood.track(&world.grid, prey(world), if is_besieged { u8::MAX } else { SCENT_STEPS });
    }
    if is_besieged && *scent == Scent::Open && !flood.is_touched(cell) {
        *scent = Scent::ToTheWalls;
        flood.clear();
        flood.spread(&world.grid, world.campfire, Medium::Siege, u8::MAX);
    }
}

fn prey(world: &World) -> Cell {
    if world.story.is_besieged() { world.campfire } else { world.hero.cell() }
}

pub fn hunt(world: &mut World, log: &mut Log, id: CreatureId, flood: &Flood) {
    let (prey, is_besieged) = (prey(world), world.story.is_besieged());
    let monster = world.creatures.get(id);
    let (info, from) = (monster.species.info(), monster.actor.cell);
    let (bursts, slams) = (info.behaviour == Behaviour::Bursts, info.behaviour == Behaviour::Slams);
    // One that slams, once half beaten, is quicker on its feet and with its blows.
    let is_enraged = slams && monster.dots <= info.level / 2;
    monster.wait = if is_enraged { ENRAGED_PACE } else { info.pace };
    if from.box_distance(prey) > LOST_RANGE && !is_besieged {
        monster.vanish();
        world.grid.note_footfall(from);
    } else if from.steps_to(world.hero.actor.cell) > 1 + i32::from(slams) {
        let shuns_light = info.behaviour == Behaviour::Lurks && !is_besieged;
        if let Some(dir) = best_step(world, flood, from, prey, shuns_light) {
            world.creatures.get(id).actor.step(dir);
            world.grid.note_footfall(from);
            world.grid.note_footfall(from.step(dir));
            if from.step(dir).steps_to(prey) <= 1 {
                siege::douse(world, log);
            }
        } else if is_besieged && !flood.is_touched(from) && !world.is_in_sight(from) {
            // Trees, rock or sea cut it off, so it makes room for another.
            world.creatures.get(id).vanish();
        } else if is_besieged && bursts {
            // With no way on, it makes one.
            world.creatures.get(id).fuse = 1;
        }
    } else if world.hero.grace > 0 {
        // It waits for the hero to recover.
    } else if bursts || slams {
        monster.fuse = if is_enraged { ENRAGED_FUSE } else { 1 };
    } else {
        fight::fight(world, log, id, fight::First::Monster);
    }
}

/// The step that leaves the shortest path to `prey`, or failing that the shortest line, if there is one.
fn best_step(world: &World, flood: &Flood, from: Cell, prey: Cell, shuns_light: bool) -> Option<Dir> {
    let way_to_go = |cell: Cell| i32::from(flood.steps(cell)) << u16::BITS | cell.distance_squared(prey);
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
