//! The items that can be held, and changing between them.

use super::Game;
use crate::catalog::{Event, Item, Use};

impl Game {
    /// The held item stays in the hotbar when it runs out, so that X never turns into something else unasked.
    pub fn is_in_hotbar(&self, item: Item) -> bool {
        item.info().usage != Use::Craft && (self.world.bag[item] > 0 || item == self.world.held)
    }

    /// How many of the hotbar's items come before row `row` of the catalogue.
    pub fn hotbar_count_before(&self, row: usize) -> usize {
        (0..row).filter(|&row| self.is_in_hotbar(Item::nth(row))).count()
    }

    pub fn hotbar_item(&self, place: usize) -> Option<Item> {
        Item::all().filter(|&item| self.is_in_hotbar(item)).nth(place)
    }

    pub fn hold(&mut self, item: Item) {
        self.world.held = item;
        // A hold repeats only what it began with.
        self.hand.stop();
        self.report(Event::Switched);
    }

    /// Holds the next item of the hotbar to the right, or to the left if `step` is -1. The ends join.
    pub fn hold_next(&mut self, step: i32) {
        let mut item = self.world.held;
        loop {
            item = Item::nth((item as usize + Item::COUNT).wrapping_add_signed(step as isize) % Item::COUNT);
            // The pickaxe is always there, so this ends.
            if self.is_in_hotbar(item) {
                return self.hold(item);
            }
        }
    }
}
