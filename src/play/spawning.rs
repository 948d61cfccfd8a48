//! Where and when the night's monsters appear.

use super::Game;
use crate::catalog::Species;
use crate::world::Cell;

/// Frames between tries. Most tries find no fit place.
const TRY_EVERY: u32 = 32;
/// They come from these rings around the hero. The view ends at the seventh.
const NEAREST: i32 = 8;
const FARTHEST: i32 = 11;
/// How many may be about on the first night, and at most.
const FIRST_CROWD: u32 = 4;
const LARGEST_CROWD: u32 = 10;

impl Game {
    pub(super) fn spawn_in_the_dark(&mut self) {
        let world = &mut self.world;
        if !world.clock.is_multiple_of(TRY_EVERY) {
            return;
        }
        let mut stray = || world.random.below(2 * FARTHEST + 1) - FARTHEST;
        let cell = world.hero.cell.offset(stray(), stray());
        let species = Species::nth(world.random.below(Species::MONSTERS as i32) as usize);
        let species = if world.story.nights < species.info().after_nights.into() { Species::Gloom } else { species };
        let crowd = (FIRST_CROWD + world.story.nights).min(LARGEST_CROWD);
        if (self.monsters_within(i32::MAX) as u32) < crowd && self.is_dark_and_unseen(cell) {
            self.world.creatures.spawn(species, cell);
        }
    }

    fn is_dark_and_unseen(&mut self, cell: Cell) -> bool {
        cell.ring(self.world.hero.cell) >= NEAREST
            && self.is_open(cell)
            && !self.is_lit(cell)
            && !self.is_enclosed(cell)
    }

    pub fn monsters_within(&self, ring: i32) -> usize {
        let near = |cell: Cell| cell.ring(self.world.hero.cell) <= ring;
        self.world.creatures.living().filter(|creature| creature.is_monster() && near(creature.actor.cell)).count()
    }
}
