//! The hotbar, and the labels over the world.

use super::canvas::{Canvas, INK, LIGHT, MID};
use super::layout::HOTBAR;
use super::widgets::{BAR_HEIGHT, SLOT};
use crate::assets::Text;
use crate::catalog::Item;
use crate::console::SCREEN;
use crate::play::{Game, VIEW_HEIGHT};

const HELD_X: i32 = 122;
/// The held item stands out of the row, since a light frame is lost around a pale block.
const HELD_RISE: i32 = 2;
const LABELS_Y: i32 = VIEW_HEIGHT - HELD_RISE - BAR_HEIGHT;

/// The item in a slot. The hotbar scrolls to keep the held one near its middle.
pub fn item_in_slot(game: &Game, slot: i32) -> Option<Item> {
    let hidden = game.hotbar_count_before(Item::COUNT) as i32 - HOTBAR.entries();
    let first = (game.hotbar_count_before(game.world.held as usize) as i32 - HOTBAR.entries() / 2).min(hidden).max(0);
    game.hotbar_item((first + slot) as usize)
}

pub fn hotbar(canvas: &mut Canvas, game: &Game) {
    let (bag, held) = (&game.world.bag, game.world.held);
    let mut held_x = 0;
    for slot in 0..HOTBAR.entries() {
        let Some(item) = item_in_slot(game, slot) else { break };
        canvas.slot(HOTBAR.left(slot), VIEW_HEIGHT, item, false);
        if item == held {
            held_x = HOTBAR.left(slot);
        }
    }
    canvas.rounded(held_x - 1, VIEW_HEIGHT - HELD_RISE - 1, SLOT + 2, SLOT + HELD_RISE + 2, INK);
    canvas.slot(held_x, VIEW_HEIGHT - HELD_RISE, held, true);
    canvas.text(HELD_X, VIEW_HEIGHT + 1, held.info().name, LIGHT);
    if held.stacks() {
        canvas.number = bag[held].into();
        canvas.text(HELD_X, VIEW_HEIGHT + 9, Text::TIMES, MID);
    }
}

/// What the bracket is on and what the buttons do. While Z is down, that is changing the item.
pub fn labels(canvas: &mut Canvas, game: &Game, changing_item: bool) {
    canvas.subject = game.world.grid.block(game.hand.target).info().name;
    canvas.label(-1, LABELS_Y, if changing_item { Text::HINT_CHANGE_ITEM } else { *game.action().info() });
    canvas.label(SCREEN - 34, LABELS_Y, Text::HINT_BAG);
}

pub fn notice(canvas: &mut Canvas, y: i32, text: Text) {
    let width = canvas.width(text);
    canvas.label(((SCREEN - width) >> 1) - 3, y, text);
}
