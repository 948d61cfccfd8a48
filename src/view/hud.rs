//! The hotbar, and the labels over the world.

use super::canvas::{Canvas, INK, LIGHT, MID};
use super::layout::{HOTBARS, Menu};
use super::widgets::{BAR_HEIGHT, SLOT};
use crate::assets::{Sprite, Text};
use crate::catalog::{Action, Traits};
use crate::console::SCREEN;
use crate::play::{Game, VIEW_HEIGHT};
use crate::world::{FULL, LAIR};

const HELD_X: i32 = 122;
/// The held item stands out of the row, since a light frame is lost around a pale block.
const HELD_RISE: i32 = 2;
pub const LABELS_Y: i32 = VIEW_HEIGHT - HELD_RISE - BAR_HEIGHT;
/// News starts on the line above the one that may say "Not saved".
pub const NEWS_Y: i32 = LABELS_Y - 2 * BAR_HEIGHT;

/// A monster within this many tiles brings the hero's odds up.
const ODDS_RANGE: i32 = 3;

/// Adventure gives up a slot and the held item's name to its hearts.
pub fn hotbar_menu(game: &Game) -> &'static Menu {
    &HOTBARS[usize::from(game.world.is_adventure())]
}

pub fn hotbar(canvas: &mut Canvas, game: &Game) {
    let (menu, held) = (hotbar_menu(game), game.world.held);
    let mut held_x = 0;
    // Whatever stands at the foot of the view has been drawn past it.
    canvas.rows.get_mut(VIEW_HEIGHT as usize..).unwrap_or_default().as_flattened_mut().fill(0);
    for slot in 0..menu.entries() {
        let Some(item) = game.now.hotbar.item_in_slot(slot as usize) else { break };
        canvas.slot(menu.left(slot), VIEW_HEIGHT, item, false);
        if item == held {
            held_x = menu.left(slot);
        }
    }
    canvas.rounded(held_x - 1, VIEW_HEIGHT - HELD_RISE - 1, SLOT + 2, SLOT + HELD_RISE + 2, INK);
    canvas.slot(held_x, VIEW_HEIGHT - HELD_RISE, held, true);
    if game.world.is_adventure() {
        meter(canvas, VIEW_HEIGHT - 1, Sprite::ICON_HEART, game.world.vitals.health);
        meter(canvas, VIEW_HEIGHT + 6, Sprite::ICON_FOOD, game.world.vitals.food);
    } else {
        canvas.text(HELD_X, VIEW_HEIGHT + 1, held.info().name, LIGHT);
        if held.stacks() {
            canvas.number = game.supply();
            canvas.text(HELD_X, VIEW_HEIGHT + 9, Text::TIMES, MID);
        }
    }
}

/// `empty` is followed by its full picture.
fn meter(canvas: &mut Canvas, y: i32, empty: Sprite, value: u32) {
    for pip in 0..FULL {
        canvas.sprite(pip as i32 * 8 - 1, y, empty.plus((pip < value).into()));
    }
}

/// What the bracket is on and what the buttons do. While Z is down, that is changing the item.
pub fn labels(canvas: &mut Canvas, game: &Game, changing_item: bool) {
    let (world, action) = (&game.world, game.action());
    let mut text = *action.info();
    canvas.number = game.supply();
    let held = world.held.info_in(world.realm).name;
    canvas.subject = if action as u8 > Action::Take as u8 { held } else { game.target_name() };
    if changing_item {
        (text, canvas.subject) = (Text::HINT_CHANGE_ITEM, held);
    } else if world.floor.number == LAIR && action == Action::Fight {
        text = Text::ACTION_NOTHING;
    } else if action == Action::Fight
        || action == Action::Nothing && world.floor.number < LAIR && game.monsters_within(ODDS_RANGE) > 0
    {
        canvas.number = world.vitals.level() + 1;
        (text, canvas.subject) = (if action == Action::Fight { text } else { Text::HINT_ODDS }, odds(game));
    } else if action == Action::Shoot && world.is_below() && !world.grid.block(game.now.hand.target).is(Traits::GROUND)
    {
        // In the ruins, names are hints.
        (text, canvas.subject) = (Text::ACTION_SHOOT_AT, game.target_name());
    }
    canvas.label(-1, LABELS_Y, text);
    canvas.label(SCREEN - 34, LABELS_Y, Text::HINT_BAG);
}

pub fn not_saved(canvas: &mut Canvas) {
    canvas.label(SCREEN - 49, LABELS_Y - BAR_HEIGHT, Text::HINT_NOT_SAVED);
}

fn odds(game: &Game) -> Text {
    Text::HITTING_FACES[usize::from(game.hitting_face()).wrapping_sub(2) % Text::HITTING_FACES.len()]
}
