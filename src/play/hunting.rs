//! How monsters find their prey, and what they do when they get there.

use super::Game;
use crate::catalog::Behaviour;
use crate::world::{Cell, CreatureId, Dir, Flood, Medium};

/// The longest path that a monster finds. With none, it heads straight for its prey as far as it can.
const SCENT: u8 = 22;
/// A monster that is left this many tiles behind gives up.
const LOST: i32 = 16;
const ENRAGED_PACE: u8 = 24;
/// How much of its wind-up an enraged keeper skips.
const ENRAGED_FUSE: u8 = 31;

/// What the flood holds, during one beat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scent {
    Stale,
    /// The ways to the prey.
    Open,
    /// The ways to the walls around the beacon.
    ToTheWalls,
}

impl Game {
    /// Has the flood show the way for a monster on `cell`, searching no more often than it must.
    pub(super) fn sniff(&self, flood: &mut Flood, scent: &mut Scent, cell: Cell) {
        let besieging = self.world.story.is_besieged();
        if *scent == Scent::Stale {
            *scent = Scent::Open;
            flood.track(&self.world.grid, self.prey(), if besieging { u8::MAX } else { SCENT });
        }
        if besieging && *scent == Scent::Open && !flood.is_touched(cell) {
            *scent = Scent::ToTheWalls;
            flood.clear();
            flood.spread(&self.world.grid, self.world.campfire, Medium::Siege, u8::MAX);
        }
    }

    /// Whether a monster can step there. Doors are solid to them, even while the hero is passing.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        !self.world.grid.is_solid(cell) && !self.world.is_occupied(cell) && self.world.is_awake(cell)
    }

    fn prey(&self) -> Cell {
        if self.world.story.is_besieged() { self.world.campfire } else { self.world.hero.cell }
    }

    pub(super) fn hunt(&mut self, id: CreatureId, flood: &Flood) {
        let (prey, besieging) = (self.prey(), self.world.story.is_besieged());
        let monster = self.world.creatures.get(id);
        let (info, from) = (monster.species.info(), monster.actor.cell);
        let (bursts, slams) = (info.behaviour == Behaviour::Bursts, info.behaviour == Behaviour::Slams);
        // The keeper, once half beaten, is quicker on its feet and with its blows.
        let enraged = slams && monster.level <= info.level / 2;
        monster.wait = if enraged { ENRAGED_PACE } else { info.pace };
        if from.ring(prey) > LOST && !besieging {
            monster.level = 0;
            self.leave(from);
        } else if from.distance(self.world.hero.cell) > 1 + i32::from(slams) {
            let stepped = self.stalk(id, flood, prey, info.behaviour == Behaviour::Lurks && !besieging);
            if stepped || !besieging {
                return;
            }
            if !flood.is_touched(from) && !self.is_in_view(from) {
                // Trees, rock or sea cut it off, so it makes room for another.
                self.world.creatures.get(id).level = 0;
            } else if bursts {
                // With no way on, a puffball makes one.
                self.world.creatures.get(id).fuse = 1;
            }
        } else if self.now.grace > 0 {
            // It waits for the hero to recover.
        } else if bursts || slams {
            monster.fuse = if enraged { ENRAGED_FUSE } else { 1 };
        } else {
            self.fight(id, false);
        }
    }

    /// Takes the step that leaves the shortest path to `prey`, or failing that the shortest line, if there is one.
    fn stalk(&mut self, id: CreatureId, flood: &Flood, prey: Cell, shuns_light: bool) -> bool {
        let from = self.world.creatures.at(id).actor.cell;
        let way_to_go = |cell: Cell| i32::from(flood.steps(cell)) << 16 | cell.span(prey);
        let (mut best, mut least) = (None, way_to_go(from));
        for dir in Dir::all() {
            let to = from.step(dir);
            if way_to_go(to) < least && self.is_open(to) && !(shuns_light && self.is_lit(to) && !self.is_lit(from)) {
                (best, least) = (Some(dir), way_to_go(to));
            }
        }
        let Some(dir) = best else { return false };
        self.world.creatures.get(id).actor.step(dir);
        self.leave(from);
        self.leave(from.step(dir));
        if from.step(dir).distance(prey) <= 1 {
            self.douse();
        }
        true
    }
}
