//! What lies over the world in play.

pub mod dice;
pub mod gauges;
pub mod goal;
pub mod hotbar;
pub mod minimaps;
pub mod notices;
pub mod pointers;

use crate::assets::Text;
use crate::console::SCREEN;
use crate::play::Game;
use crate::view::View;
use crate::view::field::Field;
use crate::view::layout::{LABELS_Y, STEERING, VIEW_HEIGHT, VIEW_TOP};
use crate::view::paint::canvas::Canvas;
use crate::view::paint::widgets::BAR_HEIGHT;
use crate::world::Dir;

/// The held item stands out of the row, since a light frame is lost around a pale block.
const HELD_RISE: i32 = 2;
const _: () = assert!(LABELS_Y + BAR_HEIGHT + HELD_RISE == VIEW_HEIGHT);
/// In the first person, the first two lines of news are below the feet of the nearest foe.
const NEWS_Y: i32 = LABELS_Y - BAR_HEIGHT;
const BAG_LABEL_X: i32 = SCREEN - 34;
const CLASSIC_REPLY_Y: i32 = 2;
/// The entry of `STEERING` that changes the view.
const VIEW_BUTTON: i32 = 2;

/// What the HUD shows that the game doesn't know.
#[derive(Clone, Copy)]
pub struct Status(u32);

bitflags::bitflags! {
    impl Status: u32 {
        const FIRST_PERSON = 1;
        /// Z is down.
        const CHANGING_ITEM = 2;
        const SAVED = 4;
        const SAVE_SKIPPED = 8;
        /// The pointer is in use.
        const POINTING = 16;
    }
}

impl View {
    pub fn over_world(&mut self, canvas: &mut Canvas, game: &Game, status: Status) {
        let eye = status.contains(Status::FIRST_PERSON).then_some(&mut self.eye);
        pointers::pointers(&mut Field::new(canvas, &game.world, eye), game);
        self.hud(canvas, game, status);
    }

    /// All that covers the world in play, and so keeps a click from it.
    pub fn hud(&self, canvas: &mut Canvas, game: &Game, status: Status) {
        self.overlay(canvas, game, status);
        self.bars(canvas, game, status);
    }

    /// Gauges, labels, dice and notices. In the ruins the words take turns in the labels' line, which leaves the room clear.
    fn overlay(&self, canvas: &mut Canvas, game: &Game, status: Status) {
        let world = &game.world;
        let (has_rooms, is_rolling) = (world.realm.info().has_rooms, world.hero.roll.frames_left > 0);
        minimaps::minimap(canvas, world);
        if world.is_adventure() {
            gauges::gauges(canvas, world);
        }
        if status.contains(Status::POINTING) && !world.is_below() {
            steering(canvas, status);
        }
        if has_rooms {
            let mut waiting = self.notices.news.iter().chain((!is_rolling).then_some(&self.notices.reply));
            if let Some(notice) = waiting.find(|notice| notice.is_up()) {
                return notice.draw(canvas, LABELS_Y);
            }
        }
        if is_rolling {
            dice::dice(canvas, &world.hero);
        } else {
            labels(canvas, game, status);
        }
        if !has_rooms {
            if status.contains(Status::SAVE_SKIPPED) {
                canvas.label(-1, VIEW_TOP + BAR_HEIGHT, Text::HINT_NOT_SAVED.into());
            }
            self.notices.draw_news(canvas, NEWS_Y);
            self.notices.reply.draw(canvas, if world.is_adventure() { goal::LINE_HEIGHT } else { CLASSIC_REPLY_Y });
        }
    }

    /// What is always there.
    fn bars(&self, canvas: &mut Canvas, game: &Game, status: Status) {
        self.hotbar.draw(canvas, &game.world);
        if game.world.is_adventure() {
            let ahead = if status.contains(Status::FIRST_PERSON) { game.world.hero.actor.facing } else { Dir::Up };
            goal::line(canvas, game, ahead, status.contains(Status::SAVED));
        }
    }
}

/// Buttons for a pointer: one that changes the view and, in the first person, the arrows.
fn steering(canvas: &mut Canvas, status: Status) {
    let is_first_person = status.contains(Status::FIRST_PERSON);
    for entry in 1..STEERING.entries() {
        let words = Text::HINT_STEERING[entry as usize % Text::HINT_STEERING.len()];
        if is_first_person || entry == VIEW_BUTTON {
            canvas.label(STEERING.left(entry), STEERING.top(entry), words.counting(3 - u32::from(is_first_person)));
        }
    }
}

/// What the buttons do. While Z is down, that is changing the item or the view.
pub fn labels(canvas: &mut Canvas, game: &Game, status: Status) {
    let world = &game.world;
    if !status.contains(Status::CHANGING_ITEM) {
        canvas.label(-1, LABELS_Y, game.label);
    } else {
        canvas.label(-1, LABELS_Y, Text::HINT_CHANGE_ITEM.about(world.hero.held.info_in(world.realm).name));
        if !world.is_below() {
            let other_view =
                if status.contains(Status::FIRST_PERSON) { Text::HINT_FROM_ABOVE } else { Text::HINT_IN_3D };
            canvas.label(-1, LABELS_Y - BAR_HEIGHT, other_view.into());
        }
    }
    canvas.label(BAG_LABEL_X, LABELS_Y, Text::HINT_BAG.into());
}
