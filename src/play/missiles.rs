//! Arrows and bolts.

use super::Game;
use crate::catalog::{Block, Event, Species, Traits};
use crate::world::{Cell, CreatureId, Dir};

impl Game {
    /// Returns false if there is no room for another creature.
    pub(super) fn launch(&mut self, species: Species, from: Cell, dir: Dir) -> bool {
        self.world.creatures.spawn(species, from).map(|missile| missile.actor.facing = dir).is_some()
    }

    pub(super) fn fly(&mut self, id: CreatureId) {
        let missile = self.world.creatures.get(id);
        let (cell, next, is_arrow) = (missile.actor.cell, missile.actor.front(), missile.species == Species::Arrow);
        missile.wait = missile.species.info().pace;
        missile.actor.step(missile.actor.facing);
        let (creatures, hero, block) = (&self.world.creatures, self.world.hero.cell, self.world.grid.block(next));
        // Whoever walks at it could otherwise swap places with it.
        if let Some(monster) = creatures.monster_on(cell).or(creatures.monster_on(next)) {
            self.shoot(monster, is_arrow);
        } else if !is_arrow && (hero == cell || hero == next) {
            if self.now.grace == 0 {
                self.hurt(1);
            }
        } else if !block.is(Traits::SOLID) || block.is(Traits::WATER | Traits::CONDUCTS) {
            // It clears water, fences and gates.
            if self.is_in_view(next) {
                return;
            }
        } else if is_arrow && block.switched(false) == Block::Lever {
            self.throw_lever(next);
        } else if is_arrow {
            self.crack(next);
        }
        self.world.creatures.get(id).level = 0;
    }

    /// The keeper is open to arrows only while it winds up, and one that hits stops the blow.
    fn shoot(&mut self, id: CreatureId, is_arrow: bool) {
        let monster = self.world.creatures.get(id);
        if is_arrow && monster.species == Species::Keeper && core::mem::take(&mut monster.fuse) == 0 {
            self.report(Event::Shrugged);
        } else {
            self.wound(id, 1);
        }
    }

    /// Something has struck the block at `cell`.
    pub(super) fn crack(&mut self, cell: Cell) {
        if self.world.grid.block(cell) == Block::Cracked {
            self.world.grid.clear(cell);
        }
        self.report_on(Event::Shattered, cell);
    }
}
