//! Every screen but play.

pub mod bag;
pub mod crafting;
pub mod map;
pub mod menus;
pub mod tale;
pub mod title;

use crate::assets::Text;
use crate::catalog::{ItemInfo, Realm, catalog};
use crate::view::layout::TABS;
use crate::view::paint::canvas::{Canvas, MID};
use crate::view::paint::widgets::LEFT;
use crate::world::World;

const DETAILS_Y: i32 = 107;
/// A notice takes the place of the note.
pub const NOTE_Y: i32 = 116;

catalog! {
    Tab: Text {
        Bag => Text::TAB_BAG,
        Craft => Text::TAB_CRAFT,
        Options => Text::TAB_OPTIONS,
        /// Below ground, it leads home.
        Quit => Text::SUBJECT,
    }
}

pub fn tabs(canvas: &mut Canvas, world: &World, open: Tab) {
    let way_out = match world.realm {
        Realm::Classic | Realm::Island | Realm::Raid => Text::TAB_QUIT,
        Realm::Well | Realm::Ruins => Text::TAB_LEAVE,
        Realm::Frog => Text::TAB_SAVE,
    };
    for tab in Tab::all() {
        canvas.entry(&TABS, tab as i32, tab.info().about(way_out), tab == open, true);
    }
}

fn note(canvas: &mut Canvas, info: &ItemInfo, has_reply: bool) {
    canvas.rule(DETAILS_Y - 3);
    if !has_reply {
        canvas.text(LEFT, NOTE_Y, info.note, MID);
    }
}
