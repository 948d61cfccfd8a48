//! What lies over the world in play. The labels are here.

pub mod dice;
pub mod gauges;
pub mod goal;
pub mod hotbar;
pub mod minimaps;
pub mod notices;
pub mod pointers;

use crate::assets::Text;
use crate::console::SCREEN;
use crate::play::actions;
use crate::view::layout::{LABELS_Y, VIEW_HEIGHT, VIEW_TOP};
use crate::view::paint::canvas::Canvas;
use crate::view::paint::widgets::BAR_HEIGHT;
use crate::world::World;

/// The held item stands out of the row, since a light frame is lost around a pale block.
const HELD_RISE: i32 = 2;
const _: () = assert!(LABELS_Y + BAR_HEIGHT + HELD_RISE == VIEW_HEIGHT);
/// In the first person, the first two lines of news are below the feet of the nearest foe.
pub const NEWS_Y: i32 = LABELS_Y - BAR_HEIGHT;
const BAG_LABEL_X: i32 = SCREEN - 34;

/// What the buttons do. While Z is down, that is changing the item or the view.
pub fn labels(canvas: &mut Canvas, world: &World, is_changing_item: bool, is_first_person: bool) {
    let label = actions::label(world);
    canvas.number = label.number;
    canvas.subject = if is_changing_item { world.hero.held.info_in(world.realm).name } else { label.subject };
    canvas.label(-1, LABELS_Y, if is_changing_item { Text::HINT_CHANGE_ITEM } else { label.text });
    if is_changing_item && !world.is_below() {
        canvas.label(-1, LABELS_Y - BAR_HEIGHT, if is_first_person { Text::HINT_FROM_ABOVE } else { Text::HINT_IN_3D });
    }
    canvas.label(BAG_LABEL_X, LABELS_Y, Text::HINT_BAG);
}

/// Between the remark's line and the news.
pub fn not_saved(canvas: &mut Canvas) {
    canvas.label(-1, VIEW_TOP + BAR_HEIGHT, Text::HINT_NOT_SAVED);
}
