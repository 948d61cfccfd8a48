//! Each creature's turn.

use super::{Game, hunting::Scent};
use crate::catalog::{Behaviour, Species};
use crate::world::{CreatureId, Dir, Flood, TILE};

/// Monsters choose their steps only every so many frames, so that they can share one search for paths.
const BEAT: u32 = 8;
/// A fly is gone when it is this many tiles away.
const FLY_RANGE: i32 = 8;

impl Game {
    pub(super) fn move_creatures(&mut self, flood: &mut Flood) {
        let mut scent = Scent::Stale;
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
                _ if creature.fuse > 0 => self.swell(id, flood, &mut scent),
                _ if creature.wait > 0 => {}
                Behaviour::Flies => self.fly(id),
                Behaviour::Flits => self.flit(id),
                _ if clock.is_multiple_of(BEAT) => {
                    self.sniff(flood, &mut scent, cell);
                    self.hunt(id, flood);
                }
                _ => {}
            }
        }
    }

    fn flit(&mut self, id: CreatureId) {
        let fly = self.world.creatures.get(id);
        fly.wait = fly.species.info().pace;
        fly.actor.step(Dir::Right);
        fly.level = (fly.actor.cell.ring(self.world.hero.cell) <= FLY_RANGE).into();
    }
}
