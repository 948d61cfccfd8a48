//! How many of each item the hero has.

use crate::catalog::{Item, PLANKS_A_LOG};
use bytemuck::Zeroable;
use core::ops::{Index, IndexMut};

/// A stack holds up to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Bag([u8; Item::COUNT]);

impl Bag {
    /// How many fences its logs and planks would make.
    pub fn timber(&self) -> u32 {
        u32::from(self[Item::Log]) + u32::from(self[Item::Plank] / PLANKS_A_LOG)
    }

    /// Adds all of `count`, or none if they don't fit.
    #[must_use]
    #[inline(never)]
    pub fn add(&mut self, item: Item, count: u8) -> bool {
        self[item].checked_add(count).map(|sum| self[item] = sum).is_some()
    }
}

impl Index<Item> for Bag {
    type Output = u8;

    fn index(&self, item: Item) -> &u8 {
        &self.0[item as usize]
    }
}

impl IndexMut<Item> for Bag {
    fn index_mut(&mut self, item: Item) -> &mut u8 {
        &mut self.0[item as usize]
    }
}
