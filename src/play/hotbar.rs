//! The items that can be held, and changing between them.

use super::Game;
use crate::catalog::{Block, Event, Item, Realm, Use};
use bytemuck::Zeroable;

/// The items that could be held when it was last arranged, in the catalogue's order.
#[derive(Clone, Copy, Zeroable)]
pub struct Hotbar {
    count: usize,
    /// Which of them is in the leftmost slot.
    first: usize,
    items: [Item; Item::COUNT],
}

impl Hotbar {
    pub fn item_in_slot(&self, slot: usize) -> Option<Item> {
        self.items.get(self.first + slot).copied().filter(|_| self.first + slot < self.count)
    }
}

impl Game {
    /// What an item does here.
    pub fn usage(&self, item: Item) -> Use {
        match (self.world.realm, item) {
            (Realm::Well, Item::Pickaxe) => Use::Mine,
            (Realm::Well, Item::Mud) => Use::Place(Block::Mud),
            (Realm::Well, Item::Bush) => Use::Place(Block::Leaves),
            (Realm::Well, Item::Stone) => Use::Place(Block::Stone),
            (Realm::Well, _) => Use::Craft,
            (Realm::Ruins, _) if matches!(item.info().usage, Use::Place(_)) => Use::Craft,
            _ => item.info().usage,
        }
    }

    /// The held item stays in the hotbar when it runs out, so that X never turns into something else unasked.
    pub fn is_in_hotbar(&self, item: Item) -> bool {
        self.usage(item).is_held() && (self.world.bag[item] > 0 || item == self.world.held)
    }

    /// The item at a place in the bag. Classic shows all that it has, and Adventure only what the hero owns.
    pub fn bag_item(&self, place: i32) -> Option<Item> {
        let bag = &self.world.bag;
        let shows = |item: Item| match self.world.is_adventure() {
            true => bag[item] > 0 && !(item.plus(1).info().usage == Use::Upgrade && bag[item.plus(1)] > 0),
            false => (item as usize) < Item::CLASSIC_COUNT,
        };
        Item::all().filter(|&item| shows(item)).nth(place as usize)
    }

    /// What is left to use the held item with.
    pub fn supply(&self) -> u32 {
        match self.world.held.info().usage {
            Use::Shoot => self.world.bag[Item::Arrow].into(),
            Use::Cast(_) => self.world.vitals.mana,
            _ => self.world.bag[self.world.held].into(),
        }
    }

    /// Fills the hotbar's `slots`. It scrolls only as far as it must to show the held item and its neighbours.
    pub fn arrange_hotbar(&mut self, slots: usize) {
        let (mut count, mut held) = (0, 0);
        for item in Item::all() {
            if self.is_in_hotbar(item) {
                held = if item == self.world.held { count } else { held };
                self.now.hotbar.items[count % Item::COUNT] = item;
                count += 1;
            }
        }
        let hotbar = &mut self.now.hotbar;
        hotbar.count = count;
        hotbar.first = hotbar.first.min(held.saturating_sub(1)).max((held + 2).saturating_sub(slots));
        hotbar.first = hotbar.first.min(count.saturating_sub(slots));
    }

    pub fn hold(&mut self, item: Item) {
        self.world.held = item;
        // A hold repeats only what it began with.
        self.now.hand.stop();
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
