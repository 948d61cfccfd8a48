//! The goal line, and the marks that lead to its place.

use super::canvas::{Canvas, INK, LIGHT, MID};
use super::field::Field;
use crate::assets::{BUTTON_GLYPHS, Text};
use crate::catalog::{Goal, Realm};
use crate::console::SCREEN;
use crate::play::{Game, VIEW_HEIGHT};
use crate::world::{DAY, Dir, NIGHT, TILE};

pub const LINE_HEIGHT: i32 = 11;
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
        marker(canvas, game, way);
        x += 8;
    }
    x = canvas.text(x, 1, compass.goal.info().text, LIGHT);

    // The bar is what is left of the day or the night or, in the well, how near the chest is.
    let (status, number, left, length) = match story.time.checked_sub(DAY) {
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
fn marker(canvas: &mut Canvas, game: &Game, way: Dir) {
    let place = game.now.compass.place;
    // A burning beacon needs no pointing out while it is in view.
    if place.ring(game.world.hero.cell) > if game.world.story.is_besieged() { VIEW_HEIGHT / TILE / 2 } else { 1 } {
        let (x, y) = (place.x() * TILE - game.camera_x() + 1, place.y() * TILE - game.camera_y() - TILE);
        let (left, top) = (x.clamp(1, SCREEN - 10), y.clamp(LINE_HEIGHT + 2, VIEW_HEIGHT - 26));
        let way = if (left, top) == (x, y) { Dir::Down } else { way };
        let top = top + (game.world.clock / 32 % 2) as i32;
        canvas.rounded(left, top, 9, 10, INK);
        canvas.glyph(left + 2, top + 2, ARROWS[way as usize], LIGHT);
    }
}

/// Marks the ground where the shelter's walls or the beacon's lanterns could go.
pub fn plan(field: &mut Field, game: &Game) {
    // These spans from the campfire make a square without its corners, where nothing can pass anyway, and four corners.
    let spans = match game.now.compass.goal {
        Goal::Shelter => 4..=5,
        Goal::Beacon => 2..=2,
        _ => return,
    };
    let (grid, fire) = (&game.world.grid, game.world.campfire);
    for cell in fire.square(2) {
        if spans.contains(&cell.span(fire)) && !grid.is_solid(cell) {
            field.canvas.frame(cell.x() * TILE - field.x + 2, cell.y() * TILE - field.y + 2, 8, 8, LIGHT);
        }
    }
}
