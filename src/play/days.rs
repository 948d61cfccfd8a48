//! Day and night, sleep, and what grows back.

use super::Game;
use crate::catalog::{Block, Event, Item, Traits};
use crate::world::{Cell, DAY, DUSK, Flood, Medium, NIGHT};

/// There is no rest while a monster that can get at the hero is within this many tiles.
const THREAT_RANGE: i32 = 6;
/// And as many come from a log.
const PLANKS_A_FENCE: u32 = 4;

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

    /// Why the player can't save now, if they can't.
    pub fn save_refusal(&self) -> Option<Event> {
        let world = &self.world;
        let threatened = Flood::lend(|flood| {
            flood.track(&world.grid, world.hero.cell, u8::MAX);
            world.creatures.living().any(|creature| {
                let cell = creature.actor.cell;
                creature.is_monster() && flood.is_touched(cell) && cell.ring(world.hero.cell) <= THREAT_RANGE
            })
        });
        match () {
            () if world.story.is_besieged() => Some(Event::Besieged),
            () if threatened => Some(Event::Threatened),
            // Minicraft's rule.
            () if world.carries_campfire() && !world.is_adventure() => Some(Event::Carrying),
            () => None,
        }
    }

    /// Asks for a save, after sleeping until dawn if `sleep`.
    pub(super) fn rest(&mut self, sleep: bool) {
        if let Some(refusal) = self.save_refusal() {
            return self.report(refusal);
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
        Flood::lend(|flood| self.rescue(flood));
    }

    /// A hero with no way to the campfire faints, and so wakes beside it. If it is cut off with them, it goes home too.
    fn rescue(&mut self, flood: &mut Flood) {
        // The first trek may find more stepping stones for the second.
        for _ in 0..2 {
            let stones = self.stepping_stones(flood);
            flood.clear();
            flood.spread(&self.world.grid, self.world.hero.cell, Medium::Trek(stones), u8::MAX);
        }
        let world = &mut self.world;
        let road = world.grid.find(world.campfire, Block::Road).unwrap_or(world.campfire);
        if flood.is_touched(world.campfire) {
            if flood.is_touched(road) {
                return;
            }
            if !world.carries_campfire() {
                world.grid.clear(world.campfire);
            }
            (world.campfire, world.bag[Item::Campfire]) = (road, 1);
        }
        (world.vitals.health, self.now.checkpoint) = (0, true);
    }

    /// How many fences and how much sand the hero has, can make, or can take from where the flood is.
    fn stepping_stones(&self, flood: &Flood) -> u32 {
        let mut bag = self.world.bag;
        for cell in Cell::all().filter(|&cell| flood.is_touched(cell)) {
            if let Some(item) = self.harvest(cell) {
                _ = bag.add(item, 1);
            }
        }
        let count = |item| u32::from(bag[item]);
        count(Item::Fence) + count(Item::Sand) + count(Item::Log) + count(Item::Plank) / PLANKS_A_FENCE
    }
}

fn is_built(block: Block) -> bool {
    block.is(Traits::BUILT) || block.is_fixture() || block == Block::Campfire
}
