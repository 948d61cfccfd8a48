//! The bag. The first row of its menu is the tabs.

use super::{DETAILS_Y, Tab, note, tabs};
use crate::assets::Text;
use crate::catalog::Item;
use crate::play::rules::crafting::Offers;
use crate::view::layout::{BAGS, Menu, TAB_COUNT, TABS};
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT, MID};
use crate::view::paint::widgets::{BAR_HEIGHT, HINTS_Y, LEFT, RIGHT, SLOT};
use crate::world::{TILE, World};

pub fn bag_menu(world: &World) -> &'static Menu {
    &BAGS[usize::from(world.is_adventure())]
}

/// The tab at an entry of the bag's menu, if that is in its first row.
pub fn tab_at(world: &World, entry: i32) -> Option<Tab> {
    let menu = bag_menu(world);
    (entry < menu.columns()).then(|| Tab::nth((entry * TAB_COUNT / menu.columns()) as usize))
}

/// Classic shows all that it has, and Adventure only what the hero owns, in its best grade.
pub fn item_at(world: &World, entry: i32) -> Option<Item> {
    let bag = &world.hero.bag;
    let shows = |item: Item| match world.is_adventure() {
        true => bag[item] > 0 && item.grade(1).is_none_or(|better| bag[better] == 0),
        false => Item::CLASSIC.holds(item),
    };
    Item::all().filter(|&item| shows(item)).nth((entry - bag_menu(world).columns()) as usize)
}

pub fn bag(canvas: &mut Canvas, world: &World, cursor: i32, has_reply: bool) {
    let (menu, chosen) = (bag_menu(world), item_at(world, cursor));
    let verb = match chosen {
        None if cursor < menu.columns() => Text::VERB_OPEN,
        Some(Item::Map | Item::Guide) => Text::VERB_OPEN,
        Some(item) if !item.usage_in(world.realm).is_held() && Offers::Crafts.using(world, item).is_some() => {
            Text::VERB_USE
        }
        Some(item) if item.usage_in(world.realm).is_held() && world.hero.bag[item] > 0 => Text::VERB_HOLD,
        _ => Text::NONE,
    };
    canvas.full_panel(Text::HINT_IN_BAG.about(verb));
    tabs(canvas, world, Tab::Bag);
    for entry in menu.columns()..menu.entries() {
        let (x, y) = (menu.left(entry), menu.top(entry));
        if world.is_adventure() && entry == cursor {
            canvas.rounded(x, y - 1, menu.width(), 21, LIGHT);
            canvas.rect(x + 1, y, menu.width() - 2, TILE, INK);
        }
        let Some(item) = item_at(world, entry) else { continue };
        let count = if item.stacks() { Text::COUNT } else { Text::NONE }.counting(world.hero.bag[item].into());
        if world.is_adventure() {
            canvas.icon(x + 2, y, item);
            canvas.centred(x + 8, y + 12, count, if entry == cursor { INK } else { MID });
        } else {
            canvas.slot(x + 1, y + 4, item, entry == cursor);
            canvas.text(x + SLOT + 3, y + 9, count, if world.hero.bag[item] > 0 { MID } else { DIM });
        }
    }
    if let Some(item) = chosen {
        let info = item.info_in(world.realm);
        canvas.text(LEFT, DETAILS_Y, info.name, LIGHT);
        note(canvas, info, has_reply);
    } else if let Some(tab) = tab_at(world, cursor) {
        canvas.frame(TABS.left(tab as i32) - 1, TABS.top(0) - 1, TABS.width() + 2, BAR_HEIGHT + 2, MID);
    }
    if world.realm.info().has_vitals {
        canvas.text(LEFT, HINTS_Y, Text::STATUS_LEVEL.counting(world.hero.vitals.level()), MID);
        canvas.right_aligned(RIGHT, DETAILS_Y, Text::STATUS_MANA.counting(world.hero.vitals.mana), MID);
    }
}
