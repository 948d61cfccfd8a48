//! Chests, locks, and what lies on the floor.

use super::Game;
use crate::catalog::{Block, Event, Goal, Item};
use crate::world::{Cell, refill};

const TREASURE_COINS: u8 = 20;
const CHEST_GOODS: [(u8, Item); 4] = [(8, Item::Coin), (6, Item::Arrow), (1, Item::Pie), (1, Item::Flask)];
const PILE_COINS: u8 = 4;
const QUIVER_ARROWS: u8 = 3;
const DRINK_HEALTH: u32 = 3;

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
        if self.take(cell, if first { &[(1, Item::Key)] } else { &[(TREASURE_COINS, Item::Coin), (1, Item::Flask)] }) {
            self.report_on(if first { Event::Treasure } else { Event::Looted }, cell);
        }
    }

    /// X at a chest, a lock or an idol in the ruins.
    pub(super) fn open(&mut self, cell: Cell) {
        match self.world.grid.block(cell) {
            Block::Idol => self.tempt(cell),
            Block::Lock if self.world.floor.keys == 0 => self.report(Event::NoKey),
            Block::Lock => {
                self.world.floor.keys -= 1;
                self.world.grid.clear(cell);
                self.report_on(Event::Unlocked, cell);
            }
            _ if self.world.bag[Item::Bow] == 0 => {
                self.restock(Event::GotBow);
                self.world.grid.clear(cell);
            }
            _ => self.collect(cell, CHEST_GOODS[cell.index() / 2 % CHEST_GOODS.len()]),
        }
    }

    /// The hero has stepped onto `cell`.
    pub(super) fn pick_up(&mut self, cell: Cell) {
        let event = match self.world.grid.block(cell) {
            Block::Coins => return self.collect(cell, (PILE_COINS, Item::Coin)),
            Block::Quiver if self.world.bag[Item::Arrow] < QUIVER_ARROWS || self.world.bag[Item::Bow] == 0 => {
                return self.restock(Event::Restocked);
            }
            Block::TallGrass => Event::Trampled,
            Block::Drink if refill(&mut self.world.vitals.health, DRINK_HEALTH) => Event::Drank,
            Block::Key => {
                self.world.floor.keys += 1;
                Event::GotKey
            }
            _ => return,
        };
        self.world.grid.clear(cell);
        self.report(event);
    }

    fn collect(&mut self, cell: Cell, goods: (u8, Item)) {
        if self.take(cell, &[goods]) {
            self.report_about(Event::Found, goods.1);
        }
    }

    /// A bow and a few arrows, so that no room can leave the hero without a way on.
    fn restock(&mut self, event: Event) {
        let bag = &mut self.world.bag;
        (bag[Item::Bow], bag[Item::Arrow]) = (1, bag[Item::Arrow].max(QUIVER_ARROWS));
        self.report_about(event, Item::Arrow);
    }
}
