//! How creatures move.

use super::Game;
use crate::catalog::{Behaviour, Event, Item, Species};
use crate::world::{Cell, CreatureId, Dir, Medium, TILE};

/// Monsters choose their steps only every so many frames, so that they can share one search for paths.
const BEAT: u32 = 8;
/// The longest path that a monster finds. With none, it heads straight for its prey as far as it can.
const SCENT: u8 = 22;
/// A monster that is left this many tiles behind gives up.
const LOST: i32 = 16;
const ENRAGED_PACE: u8 = 24;
/// How much of its wind-up an enraged keeper skips.
const ENRAGED_FUSE: u8 = 31;

impl Game {
    pub(super) fn move_creatures(&mut self) {
        let (mut tracked, mut shut_out) = (false, false);
        for id in CreatureId::all() {
            let clock = self.world.clock;
            let seen = self.world.creatures.at(id);
            if seen.level == 0 {
                continue;
            }
            let cell = seen.actor.cell;
            // An arrow may start in a doorway.
            let awake =
                self.world.is_awake(cell) || seen.species == Species::Arrow && self.world.is_awake(seen.actor.front());
            let creature = self.world.creatures.get(id);
            let info = creature.species.info();
            let flies = info.behaviour == Behaviour::Flies;
            creature.actor.glide(if flies { TILE / i32::from(info.pace).max(1) } else { (clock & 1) as i32 });
            creature.wait = creature.wait.saturating_sub(1);
            match info.behaviour {
                Behaviour::Flies if !awake => creature.level = 0,
                _ if !awake => creature.fuse = 0,
                _ if creature.fuse > 0 => tracked &= !self.swell(id),
                _ if creature.wait > 0 => {}
                Behaviour::Flies => self.fly(id),
                Behaviour::Flits => self.flit(id),
                Behaviour::Lies => self.lie(id),
                _ if clock.is_multiple_of(BEAT) => {
                    if !core::mem::replace(&mut tracked, true) {
                        self.track(self.prey(), if self.world.story.is_besieged() { u8::MAX } else { SCENT });
                    }
                    // Those that are shut out find their way to the walls.
                    if self.world.story.is_besieged()
                        && !self.flood.is_touched(cell)
                        && !core::mem::replace(&mut shut_out, true)
                    {
                        self.flood.clear();
                        self.flood.spread(&self.world.grid, self.world.campfire, Medium::Siege, u8::MAX);
                    }
                    self.hunt(id);
                }
                _ => {}
            }
        }
    }

    /// Floods the ground that can be walked from `cell`.
    pub(super) fn track(&mut self, cell: Cell, reach: u8) {
        self.flood.clear();
        self.flood.spread(&self.world.grid, cell, Medium::Feet, reach);
    }

    /// Whether a monster can step there. Doors are solid to them, even while the hero is passing.
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        !self.world.grid.is_solid(cell) && !self.world.is_occupied(cell) && self.world.is_awake(cell)
    }

    fn prey(&self) -> Cell {
        if self.world.story.is_besieged() { self.world.campfire } else { self.world.hero.cell }
    }

    fn hunt(&mut self, id: CreatureId) {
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
            let stepped = self.stalk(id, prey, info.behaviour == Behaviour::Lurks && !besieging);
            if !besieging || stepped {
            } else if !self.flood.is_touched(from) && !self.is_in_view(from) {
                // Trees, rock or sea cut it off, so it makes room for another.
                self.world.creatures.get(id).level = 0;
            } else if bursts {
                // With no way on, a puffball makes one.
                self.world.creatures.get(id).fuse = 1;
            }
        } else if self.now.grace > 0 {
        } else if bursts || slams {
            monster.fuse = if enraged { ENRAGED_FUSE } else { 1 };
        } else {
            self.fight(id, false);
        }
    }

    /// Takes the step that leaves the shortest path to `prey`, or failing that the shortest line, if there is one.
    fn stalk(&mut self, id: CreatureId, prey: Cell, shuns_light: bool) -> bool {
        let from = self.world.creatures.at(id).actor.cell;
        let way_to_go = |cell: Cell| i32::from(self.flood.steps(cell)) << 16 | cell.span(prey);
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

    fn flit(&mut self, id: CreatureId) {
        let fly = self.world.creatures.get(id);
        fly.wait = fly.species.info().pace;
        fly.actor.step(Dir::Right);
        fly.level = (fly.actor.cell.ring(self.world.hero.cell) <= LOST / 2).into();
    }

    fn lie(&mut self, id: CreatureId) {
        let coins = self.world.creatures.get(id);
        if coins.actor.cell == self.world.hero.cell && self.world.bag.add(Item::Coin, coins.level) {
            coins.level = 0;
            self.report_about(Event::Found, Item::Coin);
        }
    }
}
