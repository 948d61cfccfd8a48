//! The goal line.

use crate::assets::{BUTTON_GLYPHS, Text};
use crate::catalog::Realm;
use crate::console::SCREEN;
use crate::play::Game;
use crate::view::layout::{ROOM_END, VIEW_TOP};
use crate::view::paint::canvas::{Canvas, INK, LIGHT, MID};
use crate::world::{DAY, Dir, LAIR};

pub const LINE_HEIGHT: i32 = VIEW_TOP;
/// In the ruins the goal stands beside the room, a word to a line.
const COLUMN_Y: i32 = 76;
/// The font's arrows for each `Dir`.
pub(super) const ARROWS: [u8; Dir::COUNT] =
    [BUTTON_GLYPHS + 3, BUTTON_GLYPHS + 2, BUTTON_GLYPHS + 4, BUTTON_GLYPHS + 5];

/// `ahead` is the way that an arrow up stands for.
pub fn line(canvas: &mut Canvas, game: &Game, ahead: Dir, is_saved: bool) {
    let (compass, story) = (&game.compass, &game.world.story);
    let (mut x, mut y) = (2, 1);
    if game.world.realm.info().has_rooms {
        x = ROOM_END + 1;
        y = COLUMN_Y;
    } else {
        canvas.rect(0, 0, SCREEN, LINE_HEIGHT, INK);
    }
    if compass.has_place && compass.via != game.world.hero.actor.cell {
        let way = game.world.hero.actor.cell.toward(compass.via).seen_facing(ahead);
        canvas.glyph(x, 1, ARROWS[way as usize], MID);
        x += 8;
    }
    x = canvas.text(x, y, compass.goal.info().text.about(compass.subject).counting(compass.number), LIGHT);

    let (status, number) = match () {
        () if game.world.floor.number == LAIR => (Text::STATUS_LAIR, 0),
        () if game.world.realm.info().has_rooms => (Text::STATUS_FLOOR, game.world.floor.number + 1),
        () if game.world.realm == Realm::Frog && is_saved => (Text::STATUS_SAVED, 0),
        () if game.world.is_below() => (Text::STATUS_DEPTH, game.world.hero.actor.cell.y().max(0) as u32),
        () if game.world.is_in_raid() => (Text::STATUS_RAID, story.raids + 1),
        () => (if story.time < DAY { Text::STATUS_DAY } else { Text::STATUS_NIGHT }, story.nights + 1),
    };
    let status = status.counting(number);
    if y == COLUMN_Y || x + canvas.width(status) < SCREEN - 6 {
        canvas.right_aligned(SCREEN - 2, 1, status, MID);
    }
}
