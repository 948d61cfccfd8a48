//! The bag and the crafting list.

use super::canvas::{Canvas, DIM, LIGHT, MID};
use super::layout::{BAG, CRAFT, RECIPES_A_PAGE, TAB_COUNT, TABS};
use super::widgets::{BAR_HEIGHT, LEFT, RIGHT, SLOT, lit};
use crate::assets::Text;
use crate::catalog::{Item, RECIPES, Recipe, Use, catalog};
use crate::world::Bag;

pub const CRAFT_PAGES: i32 = (RECIPES.len() as i32 + RECIPES_A_PAGE - 1) / RECIPES_A_PAGE;
const DETAILS_Y: i32 = 104;
/// A notice takes the place of the note.
pub const NOTE_Y: i32 = 116;

catalog! {
    Tab: Text {
        Bag => Text::TAB_BAG,
        Craft => Text::TAB_CRAFT,
        Options => Text::TAB_OPTIONS,
        Quit => Text::TAB_QUIT,
    }
}

pub fn tabs(canvas: &mut Canvas, open: Tab) {
    for tab in Tab::all() {
        canvas.entry(&TABS, tab as i32, *tab.info(), tab == open, true);
    }
}

/// The item at an entry of the bag's menu, unless that is a tab.
pub fn item_at(entry: i32) -> Option<Item> {
    (entry >= TAB_COUNT).then(|| Item::nth((entry - TAB_COUNT) as usize))
}

pub fn bag(canvas: &mut Canvas, bag: &Bag, cursor: i32, notice: Option<Text>) {
    let chosen = item_at(cursor);
    canvas.subject = match chosen.map(|item| item.info().usage) {
        Some(Use::Mine | Use::Place(_)) => Text::VERB_HOLD,
        Some(Use::Craft) => Text::VERB_USE,
        _ => Text::VERB_OPEN,
    };
    canvas.full_panel(Text::HINT_IN_BAG);
    tabs(canvas, Tab::Bag);
    for item in Item::all() {
        let entry = TAB_COUNT + item as i32;
        let (x, y, count) = (BAG.left(entry) + 1, BAG.top(entry) + 4, bag[item]);
        canvas.slot(x, y, item, entry == cursor);
        if item.stacks() {
            canvas.number(x + SLOT + 2, y + 5, count.into(), if count > 0 { MID } else { DIM });
        }
    }
    match chosen {
        Some(item) => details(canvas, item, notice),
        None => canvas.frame(TABS.left(cursor) - 1, TABS.top(0) - 1, TABS.width() + 2, BAR_HEIGHT + 2, MID),
    }
}

fn details(canvas: &mut Canvas, item: Item, notice: Option<Text>) {
    canvas.rule(DETAILS_Y);
    canvas.text(LEFT, DETAILS_Y + 3, item.info().name, LIGHT);
    if notice.is_none() {
        canvas.text(LEFT, NOTE_Y, item.info().note, MID);
    }
}

pub fn crafting(canvas: &mut Canvas, bag: &Bag, cursor: i32, notice: Option<Text>) {
    let page = cursor / RECIPES_A_PAGE;
    canvas.full_panel(Text::HINT_IN_CRAFT);
    tabs(canvas, Tab::Craft);
    canvas.pager(page, CRAFT_PAGES);
    for row in 0..RECIPES_A_PAGE {
        let index = page * RECIPES_A_PAGE + row;
        let Some(recipe) = RECIPES.get(index as usize) else { break };
        recipe_row(canvas, bag, recipe, CRAFT.top(row));
        if index == cursor {
            canvas.frame(CRAFT.left(row), CRAFT.top(row), CRAFT.width(), CRAFT.top(1) - CRAFT.top(0), LIGHT);
            details(canvas, recipe.makes.item, notice);
        }
    }
}

fn recipe_row(canvas: &mut Canvas, bag: &Bag, recipe: &Recipe, y: i32) {
    const TEXT_X: i32 = 26;
    let (mut x, mut affordable) = (TEXT_X, true);
    for need in recipe.needs.iter().filter(|need| need.count > 0) {
        affordable &= bag[need.item] >= need.count;
        (canvas.subject, canvas.number) = (need.item.info().name, bag[need.item].into());
        x = canvas.number(x, y + 14, need.count.into(), MID);
        x = canvas.text(x, y + 14, Text::RECIPE_HAVE, MID) + 6;
    }
    let made = recipe.makes.item;
    canvas.icon(LEFT + 2, y + 7, made);
    (canvas.subject, canvas.number) = (made.info().name, recipe.makes.count.into());
    canvas.text(TEXT_X, y + 4, Text::RECIPE_MAKES, lit(affordable));
    canvas.number = bag[made].into();
    canvas.right_aligned(RIGHT - 2, y + 4, Text::RECIPE_OWNED, if bag[made] > 0 { MID } else { DIM });
}
