//! The goal line, and the marks that lead to its place.

use super::canvas::{Canvas, INK, LIGHT, MID};
use super::field::Field;
use crate::assets::{BUTTON_GLYPHS, Text};
use crate::catalog::Realm;
use crate::console::SCREEN;
use crate::play::{Game, VIEW_HEIGHT, VIEW_TOP};
use crate::world::{DAY, Dir, LAIR, NIGHT, TILE};

pub const LINE_HEIGHT: i32 = VIEW_TOP;
const FARTHEST_CHEST: i32 = 64;
/// The font's arrows for each `Dir`.
const ARROWS: [u8; Dir::COUNT] = [BUTTON_GLYPHS + 3, BUTTON_GLYPHS + 2, BUTTON_GLYPHS + 4, BUTTON_GLYPHS + 5];

pub fn line(canvas: &mut Canvas, game: &Game) {
    let (compass, story) = (&game.now.compass, &game.world.story);
    canvas.rect(0, 0, SCREEN, LINE_HEIGHT, INK);
    let mut x = 2;
    if compass.has_place && compass.place != game.world.hero.cell {
        let way = game.world.hero.cell.toward(compass.place);
        canvas.glyph(x, 1, ARROWS[way as usize], MID);
        x += 8;
    }
    (canvas.number, canvas.subject) = (compass.number, game.world.grid.block(compass.place).info().name);
    x = canvas.text(x, 1, compass.goal.info().text, LIGHT);

    // The bar is what is left of the day or the night or, in the well, how near the chest is.
    let (status, number, left, length) = match story.time.checked_sub(DAY) {
        _ if game.world.floor.number == LAIR => (Text::STATUS_LAIR, 0, 0, DAY),
        _ if game.world.realm == Realm::Ruins => (Text::STATUS_FLOOR, game.world.floor.number + 1, 0, DAY),
        _ if game.world.is_below() => {
            let nearness = game.treasure_distance().map_or(0, |tiles| (FARTHEST_CHEST - tiles).max(0));
            (Text::STATUS_DEPTH, game.world.hero.cell.y().max(0) as u32, nearness as u32, FARTHEST_CHEST as u32)
        }
        None => (Text::STATUS_DAY, story.nights + 1, DAY - story.time, DAY),
        Some(time) => (Text::STATUS_NIGHT, story.nights + 1, NIGHT - time, NIGHT),
    };
    canvas.rect(0, LINE_HEIGHT - 1, (left * SCREEN as u32 / length) as i32, 1, MID);
    canvas.number = number;
    if x + canvas.width(status) < SCREEN - 6 {
        canvas.right_aligned(SCREEN - 2, 1, status, MID);
    }
}

/// Bobs over the place, or at the edge of the view on the way to it.
pub fn marker(canvas: &mut Canvas, game: &Game) {
    let (compass, hero) = (&game.now.compass, game.world.hero.cell);
    let place = compass.place;
    // A burning beacon needs no pointing out while it is in view.
    let near = if game.world.story.is_besieged() { VIEW_HEIGHT / TILE / 2 } else { 1 };
    // One mark among many needs pointing out from beside it too.
    let is_mark = compass.plan.marks(&game.world, place);
    if compass.has_place && (place.ring(hero) > near || is_mark) {
        let (x, y) = (place.x() * TILE - game.camera_x() + 1, place.y() * TILE - game.camera_y() - TILE);
        let (left, top) = (x.clamp(1, SCREEN - 10), y.clamp(LINE_HEIGHT + 2, VIEW_HEIGHT - 26));
        let way = if (left, top) == (x, y) { Dir::Down } else { hero.toward(place) };
        let top = top + (game.world.clock / 32 % 2) as i32;
        canvas.rounded(left, top, 9, 10, INK);
        canvas.glyph(left + 2, top + 2, ARROWS[way as usize], LIGHT);
    }
}

/// Marks the ground where the shelter's walls or the beacon's lanterns could go.
pub fn plan(field: &mut Field, game: &Game) {
    let plan = game.now.compass.plan;
    for cell in plan.area(&game.world).filter(|&cell| plan.marks(&game.world, cell)) {
        let (x, y) = (cell.x() * TILE - field.x, cell.y() * TILE - field.y);
        // The dark line shows on snow and sand, and the light one at night.
        field.canvas.frame(x + 2, y + 2, 8, 8, INK);
        field.canvas.frame(x + 3, y + 3, 6, 6, LIGHT);
    }
}
