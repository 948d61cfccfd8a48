//! The goal line, and the arrow that leads to its place.

use crate::assets::{BUTTON_GLYPHS, Text};
use crate::console::SCREEN;
use crate::play::Game;
use crate::view::field::camera;
use crate::view::layout::{VIEW_HEIGHT, VIEW_TOP};
use crate::view::paint::canvas::{Canvas, INK, LIGHT, MID};
use crate::world::{DAY, Dir, LAIR, TILE};

pub const LINE_HEIGHT: i32 = VIEW_TOP;
const BOB_FRAMES: u32 = 32;
/// The font's arrows for each `Dir`.
const ARROWS: [u8; Dir::COUNT] = [BUTTON_GLYPHS + 3, BUTTON_GLYPHS + 2, BUTTON_GLYPHS + 4, BUTTON_GLYPHS + 5];

pub fn line(canvas: &mut Canvas, game: &Game) {
    let (compass, story) = (&game.compass, &game.world.story);
    canvas.rect(0, 0, SCREEN, LINE_HEIGHT, INK);
    let mut x = 2;
    if compass.has_place && compass.place != game.world.hero.actor.cell {
        let way = game.world.hero.actor.cell.toward(compass.place);
        canvas.glyph(x, 1, ARROWS[way as usize], MID);
        x += 8;
    }
    canvas.number = compass.number;
    canvas.subject = compass.subject;
    x = canvas.text(x, 1, compass.goal.info().text, LIGHT);

    let (status, number) = match () {
        () if game.world.floor.number == LAIR => (Text::STATUS_LAIR, 0),
        () if game.world.realm.info().has_rooms => (Text::STATUS_FLOOR, game.world.floor.number + 1),
        () if game.world.is_below() => (Text::STATUS_DEPTH, game.world.hero.actor.cell.y().max(0) as u32),
        () if game.world.siege.is_on => (Text::STATUS_RAID, story.raids + 1),
        () => (if story.time < DAY { Text::STATUS_DAY } else { Text::STATUS_NIGHT }, story.nights + 1),
    };
    canvas.number = number;
    if x + canvas.width(status) < SCREEN - 6 {
        canvas.right_aligned(SCREEN - 2, 1, status, MID);
    }
}

/// Bobs over the place, or at the edge of the view on the way to it.
pub fn marker(canvas: &mut Canvas, game: &Game) {
    let (compass, hero) = (&game.compass, game.world.hero.actor.cell);
    let place = compass.place;
    // A raider needs no pointing out while it is in view.
    let near = if game.world.siege.is_on { VIEW_HEIGHT / TILE / 2 } else { 1 };
    // One mark among many needs pointing out from beside it too.
    let is_mark = compass.plan.marks(&game.world, place);
    if compass.has_place && (place.box_distance(hero) > near || is_mark) {
        let (x, y) =
            (place.x() * TILE - camera::left(&game.world) + 1, place.y() * TILE - camera::top(&game.world) - TILE);
        let (left, top) = (x.clamp(1, SCREEN - 10), y.clamp(LINE_HEIGHT + 2, VIEW_HEIGHT - 26));
        let way = if (left, top) == (x, y) { Dir::Down } else { hero.toward(place) };
        let top = top + (game.world.clock / BOB_FRAMES % 2) as i32;
        canvas.rounded(left, top, 9, 10, INK);
        canvas.glyph(left + 2, top + 2, ARROWS[way as usize], LIGHT);
    }
}
