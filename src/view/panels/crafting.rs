//! The crafting list, and the trader's.

use super::{DETAILS_Y, Tab, note, tabs};
use crate::assets::Text;
use crate::catalog::Recipe;
use crate::console::SCREEN;
use crate::play::rules::crafting::{Offers, can_spare, missing_teacher};
use crate::view::layout::{CRAFT, RECIPES_A_PAGE};
use crate::view::paint::canvas::{Canvas, LIGHT, MID};
use crate::view::paint::widgets::{HEADING_Y, LEFT, RIGHT, SLOT, lit};
use crate::world::World;

/// A picture and a count.
const NEED_WIDTH: i32 = 22;

pub fn pages(world: &World, offers: Offers) -> i32 {
    (offers.count(world) + RECIPES_A_PAGE - 1) / RECIPES_A_PAGE
}

pub fn crafting(canvas: &mut Canvas, world: &World, offers: Offers, cursor: i32, has_reply: bool) {
    let page = cursor / RECIPES_A_PAGE;
    if offers == Offers::Goods {
        canvas.full_panel(Text::HINT_IN_SHOP.into());
        canvas.centred(SCREEN / 2, HEADING_Y, Text::HINT_SHOP.into(), LIGHT);
    } else {
        canvas.full_panel(Text::HINT_IN_CRAFT.into());
        tabs(canvas, world, Tab::Craft);
    }
    canvas.pager(page, pages(world, offers));
    for row in 0..RECIPES_A_PAGE {
        let entry = page * RECIPES_A_PAGE + row;
        let Some(recipe) = offers.nth(world, entry) else { break };
        recipe_row(canvas, world, recipe, CRAFT.top(row));
        if entry == cursor {
            canvas.frame(CRAFT.left(row), CRAFT.top(row), CRAFT.width(), SLOT, LIGHT);
            needs(canvas, world, recipe);
            note(canvas, recipe.makes.item.info(), has_reply);
        }
    }
}

/// What it makes, how many of those there are already, and its cost in pictures. What is lacking is dim.
fn recipe_row(canvas: &mut Canvas, world: &World, recipe: &Recipe, y: i32) {
    let (bag, mut x, mut affordable) = (&world.hero.bag, RIGHT + 2, missing_teacher(&world.story, recipe).is_none());
    for need in recipe.needs.iter().rev().filter(|need| need.count > 0) {
        let enough = can_spare(world, need);
        x -= NEED_WIDTH;
        affordable &= enough;
        canvas.icon(x - 4, y + 2, need.item);
        canvas.number(x + 9, y + 5, need.count.into(), lit(enough));
    }
    let made = recipe.makes.item;
    canvas.icon(LEFT + 1, y + 2, made);
    let name = if recipe.makes.count > 1 { Text::RECIPE_MAKES } else { Text::SUBJECT }.about(made.info().name);
    let x =
        canvas.text(LEFT + 16, y + 5, name.counting(recipe.makes.count.into()), if affordable { LIGHT } else { MID });
    if bag[made] > 0 {
        canvas.text(x, y + 5, Text::RECIPE_OWNED.counting(bag[made].into()), MID);
    }
}

/// The cost in words, with how many the bag holds.
fn needs(canvas: &mut Canvas, world: &World, recipe: &Recipe) {
    let mut x = LEFT;
    for need in recipe.needs.iter().filter(|need| need.count > 0) {
        let have = Text::RECIPE_HAVE.about(need.item.info_in(world.realm).name);
        x = canvas.number(x, DETAILS_Y, need.count.into(), LIGHT);
        x = canvas.text(x, DETAILS_Y, have.counting(world.hero.bag[need.item].into()), LIGHT) + 8;
    }
}
