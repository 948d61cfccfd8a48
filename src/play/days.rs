//! Day and night, sleep, and what grows back.

use super::Game;
use crate::catalog::{Block, Event, Item, Traits};
use crate::world::{Cell, DAY, DUSK, NIGHT};

/// There is no rest while a monster that can get at the hero is within this many tiles.
const THREAT_RANGE: i32 = 6;

impl Game {
    pub(super) fn pass_time(&mut self) {
        if self.world.grid.block(self.world.campfire) != Block::Campfire {
            self.douse();
        }
        self.world.story.time += 1;
        match self.world.story.time {
            DUSK => self.report(Event::Dusk),
            time if time == DAY + NIGHT => {
                self.dawn();
                self.now.checkpoint = true;
                if self.world.story.is_besieged() {
                    self.world.bag[Item::Ember] = 0;
                    self.hold(Item::Pickaxe);
                    self.report(Event::Victory);
                }
            }
            DAY.. => self.spawn_in_the_dark(),
            _ => {}
        }
    }

    /// Asks for a save, after sleeping until dawn if `sleep`.
    pub(super) fn rest(&mut self, sleep: bool) {
        self.track(self.world.hero.cell, u8::MAX);
        let threatened = self.world.creatures.living().any(|creature| {
            let cell = creature.actor.cell;
            creature.is_monster() && self.flood.is_touched(cell) && cell.ring(self.world.hero.cell) <= THREAT_RANGE
        });
        if threatened {
            return self.report(Event::Threatened);
        }
        if sleep {
            self.report(Event::Slept);
            self.dawn();
        }
        self.now.hand.stop();
        self.report(Event::Rested);
    }

    fn dawn(&mut self) {
        let world = &mut self.world;
        (world.story.time, world.story.nights) = (0, (world.story.nights + 1).min(u8::MAX.into()));
        world.creatures.dismiss_monsters();
        // A door that one of them stood in may shut.
        world.grid.touch();
        for cell in Cell::all() {
            let site = world.grid.block(cell);
            if site.is(Traits::SITE)
                && cell != world.hero.cell
                && !cell.neighbours().any(|next| is_built(world.grid.block(next)))
            {
                world.grid.set(cell, site.info().native);
            }
        }
        self.report(Event::Dawn);
        if self.is_stranded() {
            self.world.vitals.health = 0;
        }
    }

    /// Out at sea, with no way to dry land and nothing to build one from. Fainting is the way home.
    fn is_stranded(&mut self) -> bool {
        let (hero, bag) = (self.world.hero.cell, &self.world.bag);
        if self.world.grid.ground(hero) != Block::Sea || bag[Item::Fence] > 0 || bag[Item::Sand] > 0 {
            return false;
        }
        self.track(hero, u8::MAX);
        Cell::all().all(|cell| !self.flood.is_touched(cell) || self.world.grid.ground(cell) == Block::Sea)
    }
}

fn is_built(block: Block) -> bool {
    block.is(Traits::BUILT) || block.is_fixture() || block == Block::Campfire
}
