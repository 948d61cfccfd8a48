//! Where and when the night's monsters appear.

use super::Game;
use crate::catalog::{Goal, Species};
use crate::world::{Cell, DAY};

/// Frames between tries. Most tries find no fit place.
const TRY_EVERY: u32 = 32;
/// They come from these rings around the hero. The view ends at the seventh.
const NEAREST: i32 = 8;
const FARTHEST: i32 = 11;
/// How many may be about on the first night, and at most.
const FIRST_CROWD: u32 = 4;
const LARGEST_CROWD: u32 = 10;
const SIEGE_CROWD: u32 = 10;
/// The siege starts with room for one puffball beyond its crowd, and gains room for another this often.
const PUFFBALL_MORE_EVERY: u32 = 2048;

impl Game {
    pub(super) fn spawn_in_the_dark(&mut self) {
        let world = &mut self.world;
        // After the ending, the nights are quiet.
        if !world.clock.is_multiple_of(TRY_EVERY) || world.story.has(Goal::Defend) {
            return;
        }
        let mut stray = || world.random.below(2 * FARTHEST + 1) - FARTHEST;
        let mut cell = world.hero.cell.offset(stray(), stray());
        let mut species = Species::nth(world.random.below(Species::NOCTURNAL as i32) as usize);
        let mut crowd = (FIRST_CROWD + world.story.nights).min(LARGEST_CROWD);
        if world.story.is_besieged() {
            // Puffballs keep coming, however many monsters wait at the walls.
            let puffballs = 1 + (world.story.time - DAY) / PUFFBALL_MORE_EVERY;
            cell = world.random.island_cell();
            crowd = SIEGE_CROWD + if species == Species::Puffball { puffballs } else { 0 };
        } else if world.story.nights < species.info().after_nights.into() {
            species = Species::Gloom;
        }
        if (self.monsters_within(i32::MAX) as u32) < crowd && self.is_dark_and_unseen(cell) {
            self.world.creatures.spawn(species, cell);
        }
    }

    fn is_dark_and_unseen(&self, cell: Cell) -> bool {
        cell.ring(self.world.hero.cell) >= NEAREST
            && self.is_open(cell)
            && !self.is_lit(cell)
            && !self.is_enclosed(cell)
    }

    pub fn monsters_within(&self, ring: i32) -> usize {
        let near = |cell: Cell| cell.ring(self.world.hero.cell) <= ring && self.world.is_awake(cell);
        self.world.creatures.living().filter(|creature| creature.is_monster() && near(creature.actor.cell)).count()
    }
}
