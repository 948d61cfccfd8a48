//! What chests hold.

use super::Game;
use crate::catalog::{Event, Goal, Item};
use crate::world::Cell;

const CHEST_COINS: u8 = 20;

impl Game {
    /// Takes all of `goods` and clears `cell`, or takes none and says which stack is full.
    pub(super) fn take(&mut self, cell: Cell, goods: &[(u8, Item)]) -> bool {
        let mut bag = self.world.bag;
        if let Some(&(_, full)) = goods.iter().find(|&&(count, item)| !bag.add(item, count)) {
            self.report_at(Event::StackFull, full, cell);
            return false;
        }
        (self.world.bag, self.now.unsaved) = (bag, true);
        self.world.grid.clear(cell);
        true
    }

    pub(super) fn open_treasure(&mut self, cell: Cell) {
        let first = !self.world.story.has(Goal::Treasure);
        if self.take(cell, if first { &[(1, Item::Key)] } else { &[(CHEST_COINS, Item::Coin), (1, Item::Flask)] }) {
            self.report_on(if first { Event::Treasure } else { Event::Looted }, cell);
        }
    }
}
