//! Taking blocks out of the world and putting them back.

use super::Game;
use crate::catalog::{Block, Event, Item, Traits};
use crate::world::Cell;

impl Game {
    /// Takes the block at `cell` into the bag as `item`, or says why not.
    pub(super) fn mine(&mut self, cell: Cell, item: Item) -> Event {
        if !self.world.bag.add(item, 1) {
            return Event::StackFull;
        }
        let was_solid = self.world.grid.is_solid(cell);
        self.world.grid.clear(cell);
        self.unsaved = true;
        if was_solid { Event::Chopped } else { Event::Dug }
    }

    pub(super) fn has_room(&self, cell: Cell) -> bool {
        self.world.grid.block(cell) == Block::Grass
    }

    /// Puts one of the held item at `cell` as `block`, or says why not.
    pub(super) fn place(&mut self, cell: Cell, block: Block) -> Event {
        if !self.has_room(cell) {
            return Event::Occupied;
        }
        let world = &mut self.world;
        if world.bag[world.held] == 0 {
            return Event::NoneLeft;
        }
        if cell == world.hero.cell && block.is(Traits::SOLID) {
            return Event::HeroInTheWay;
        }
        world.bag[world.held] -= 1;
        world.grid.set(cell, block);
        if block == Block::Campfire {
            world.campfire = cell;
        }
        self.unsaved = true;
        Event::Placed
    }
}
