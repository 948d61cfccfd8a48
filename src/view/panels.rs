//! The bag and the crafting list.

use super::canvas::{Canvas, DIM, LIGHT, MID};
use super::layout::{BAGS, CRAFT, Menu, RECIPES_A_PAGE, TAB_COUNT, TABS};
use super::widgets::{BAR_HEIGHT, HEADING_Y, HINTS_Y, LEFT, RIGHT, SLOT, lit};
use crate::assets::Text;
use crate::catalog::{Item, ItemInfo, Recipe, catalog};
use crate::console::SCREEN;
use crate::play::Game;
use crate::world::{Bag, World};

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
    canvas.subject = if world.is_below() { Text::TAB_LEAVE } else { Text::TAB_QUIT };
    for tab in Tab::all() {
        canvas.entry(&TABS, tab as i32, *tab.info(), tab == open, true);
    }
}

pub fn bag_menu(game: &Game) -> &'static Menu {
    &BAGS[usize::from(game.world.is_adventure())]
}

/// The tab at an entry of the bag's menu, if that is in its first row.
pub fn tab_at(game: &Game, entry: i32) -> Option<Tab> {
    let menu = bag_menu(game);
    (entry < menu.columns()).then(|| Tab::nth((entry * TAB_COUNT / menu.columns()) as usize))
}

pub fn item_at(game: &Game, entry: i32) -> Option<Item> {
    game.bag_item(entry - bag_menu(game).columns())
}

pub fn bag(canvas: &mut Canvas, game: &Game, cursor: i32, has_remark: bool) {
    let (menu, world, chosen) = (bag_menu(game), &game.world, item_at(game, cursor));
    canvas.subject = match chosen {
        None | Some(Item::Map | Item::Guide) => Text::VERB_OPEN,
        Some(item) if game.usage(item).is_held() => Text::VERB_HOLD,
        _ => Text::VERB_USE,
    };
    canvas.full_panel(Text::HINT_IN_BAG);
    tabs(canvas, world, Tab::Bag);
    for entry in menu.columns()..menu.entries() {
        let (x, y) = (menu.left(entry), menu.top(entry));
        if world.is_adventure() && entry == cursor {
            canvas.frame(x - 1, y - 1, menu.width() + 2, 21, LIGHT);
        }
        let Some(item) = item_at(game, entry) else { continue };
        canvas.number = world.bag[item].into();
        let count = if item.stacks() { Text::COUNT } else { Text::NONE };
        if world.is_adventure() {
            canvas.icon(x + 3, y, item);
            canvas.centred(x + 9, y + 12, count, MID);
        } else {
            canvas.slot(x + 1, y + 4, item, entry == cursor);
            canvas.text(x + SLOT + 3, y + 9, count, if world.bag[item] > 0 { MID } else { DIM });
        }
    }
    if let Some(item) = chosen {
        let info = item.info_in(world.realm);
        canvas.text(LEFT, DETAILS_Y, info.name, LIGHT);
        note(canvas, info, has_remark);
    } else if let Some(tab) = tab_at(game, cursor) {
        canvas.frame(TABS.left(tab as i32) - 1, TABS.top(0) - 1, TABS.width() + 2, BAR_HEIGHT + 2, MID);
    }
    if world.is_adventure() {
        canvas.number = world.vitals.level();
        canvas.text(LEFT, HINTS_Y, Text::STATUS_LEVEL, MID);
        canvas.number = world.vitals.mana;
        canvas.right_aligned(RIGHT, DETAILS_Y, Text::STATUS_MANA, MID);
    }
}

fn note(canvas: &mut Canvas, info: &ItemInfo, has_remark: bool) {
    canvas.rule(DETAILS_Y - 3);
    if !has_remark {
        canvas.text(LEFT, NOTE_Y, info.note, MID);
    }
}

pub fn craft_pages(game: &Game) -> i32 {
    (game.recipe_count() + RECIPES_A_PAGE - 1) / RECIPES_A_PAGE
}

pub fn crafting(canvas: &mut Canvas, game: &Game, cursor: i32, has_remark: bool) {
    let (bag, page) = (&game.world.bag, cursor / RECIPES_A_PAGE);
    if game.trading {
        canvas.full_panel(Text::HINT_IN_SHOP);
        canvas.centred(SCREEN / 2, HEADING_Y, Text::HINT_SHOP, LIGHT);
    } else {
        canvas.full_panel(Text::HINT_IN_CRAFT);
        tabs(canvas, &game.world, Tab::Craft);
    }
    canvas.pager(page, craft_pages(game));
    for row in 0..RECIPES_A_PAGE {
        let entry = page * RECIPES_A_PAGE + row;
        let Some(recipe) = game.recipe(entry) else { break };
        recipe_row(canvas, bag, recipe, CRAFT.top(row));
        if entry == cursor {
            canvas.frame(CRAFT.left(row), CRAFT.top(row), CRAFT.width(), SLOT, LIGHT);
            needs(canvas, &game.world, recipe);
            note(canvas, recipe.makes.item.info(), has_remark);
        }
    }
}

/// What it makes, how many of those there are already, and its cost in pictures. What is lacking is dim.
fn recipe_row(canvas: &mut Canvas, bag: &Bag, recipe: &Recipe, y: i32) {
    let (mut x, mut affordable) = (RIGHT + 2, true);
    for need in recipe.needs.iter().rev().filter(|need| need.count > 0) {
        let enough = bag[need.item] >= need.count;
        (x, affordable) = (x - 22, affordable && enough);
        canvas.icon(x - 4, y + 2, need.item);
        canvas.number(x + 9, y + 5, need.count.into(), lit(enough));
    }
    let made = recipe.makes.item;
    canvas.icon(LEFT + 1, y + 2, made);
    (canvas.subject, canvas.number) = (made.info().name, recipe.makes.count.into());
    let x = canvas.text(
        LEFT + 16,
        y + 5,
        if recipe.makes.count > 1 { Text::RECIPE_MAKES } else { Text::SUBJECT },
        lit(affordable),
    );
    canvas.number = bag[made].into();
    if bag[made] > 0 {
        canvas.text(x, y + 5, Text::RECIPE_OWNED, MID);
    }
}

/// The cost in words, with how many the bag holds.
fn needs(canvas: &mut Canvas, world: &World, recipe: &Recipe) {
    let mut x = LEFT;
    for need in recipe.needs.iter().filter(|need| need.count > 0) {
        (canvas.subject, canvas.number) = (need.item.info_in(world.realm).name, world.bag[need.item].into());
        x = canvas.number(x, DETAILS_Y, need.count.into(), LIGHT);
        x = canvas.text(x, DETAILS_Y, Text::RECIPE_HAVE, LIGHT) + 8;
    }
}
