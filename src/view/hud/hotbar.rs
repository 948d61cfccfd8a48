//! The row of items that can be held, and the meters or the item's name beside it.

use super::HELD_RISE;
use crate::assets::{Sprite, Text};
use crate::catalog::{Item, count_to};
use crate::view::layout::{HOTBARS, Menu, VIEW_HEIGHT};
use crate::view::paint::canvas::{Canvas, INK, LIGHT, MID};
use crate::view::paint::widgets::SLOT;
use crate::world::{FULL, World};
use bytemuck::Zeroable;

const HELD_X: i32 = 122;
const PIP_WIDTH: i32 = 8;

/// The items that could be held when it was last arranged.
#[derive(Clone, Copy, Zeroable)]
pub struct Hotbar {
    count: usize,
    /// Which of them is in the leftmost slot.
    first: usize,
    items: [Item; Item::COUNT],
}

/// Adventure gives up a slot and the held item's name to its hearts.
pub fn menu(world: &World) -> &'static Menu {
    &HOTBARS[usize::from(world.realm.info().has_vitals)]
}

impl Hotbar {
    pub fn item_in_slot(&self, slot: usize) -> Option<Item> {
        self.items.get(self.first + slot).copied().filter(|_| self.first + slot < self.count)
    }

    /// Fills the slots. It scrolls only as far as it must to show the held item and its neighbours.
    pub fn arrange(&mut self, world: &World) {
        let (slots, mut held) = (menu(world).entries() as usize, 0);
        self.count = 0;
        for item in count_to(Item::COUNT, Item::in_hotbar).filter(|&item| world.hero.can_hold(item, world.realm)) {
            held = if item == world.hero.held { self.count } else { held };
            self.items[self.count % Item::COUNT] = item;
            self.count += 1;
        }
        self.first = self.first.min(held.saturating_sub(1)).max((held + 2).saturating_sub(slots));
        self.first = self.first.min(self.count.saturating_sub(slots));
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        let (menu, held) = (menu(world), world.hero.held);
        let mut held_x = 0;
        // Whatever stands at the foot of the view has been drawn past it.
        canvas.rows.get_mut(VIEW_HEIGHT as usize..).unwrap_or_default().as_flattened_mut().fill(0);
        for slot in 0..menu.entries() {
            let Some(item) = self.item_in_slot(slot as usize) else { break };
            canvas.slot(menu.left(slot), VIEW_HEIGHT, item, false);
            if item == held {
                held_x = menu.left(slot);
            }
        }
        canvas.rounded(held_x - 1, VIEW_HEIGHT - HELD_RISE - 1, SLOT + 2, SLOT + HELD_RISE + 2, INK);
        canvas.slot(held_x, VIEW_HEIGHT - HELD_RISE, held, true);
        if world.realm.info().has_vitals {
            meter(canvas, VIEW_HEIGHT - 1, Sprite::ICON_HEART, world.hero.vitals.health);
            meter(canvas, VIEW_HEIGHT + 6, Sprite::ICON_FOOD, world.hero.vitals.food);
        } else {
            canvas.text(HELD_X, VIEW_HEIGHT + 1, held.info_in(world.realm).name, LIGHT);
            if held.stacks() {
                canvas.text(HELD_X, VIEW_HEIGHT + 9, Text::TIMES.counting(world.hero.supply()), MID);
            }
        }
    }
}

/// `empty` is followed by its full picture.
fn meter(canvas: &mut Canvas, y: i32, empty: Sprite, value: u32) {
    for pip in 0..FULL {
        canvas.sprite(pip as i32 * PIP_WIDTH - 1, y, empty.plus((pip < value).into()));
    }
}
