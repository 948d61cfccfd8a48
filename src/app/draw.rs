//! What each screen shows.

use super::{App, Screen};
use crate::input::Buttons;
use crate::save::Contents;
use crate::view::Canvas;
use crate::view::field::Field;
use crate::view::hud::{self, dice, gauges, goal, minimaps, notices::MOST_NEWS, pointers};
use crate::view::layout::LABELS_Y;
use crate::view::panels::{self, bag, crafting, map, menus, tale, title};
use crate::world::Dir;

/// Where the ending's first line of news is.
const ENDING_NEWS_Y: i32 = 24;
const TITLE_REMARK_Y: i32 = 50;
const CLASSIC_REMARK_Y: i32 = 2;

impl App {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let (game, cursor) = (&self.game, self.cursor);
        if self.screen == Screen::Map {
            return map::map(canvas, &game.world, cursor as u32);
        }
        if self.in_world {
            let is_first_person = self.is_first_person();
            self.view.scene(canvas, game, is_first_person, self.screen != Screen::Ending);
            if self.screen == Screen::Play && self.intro == 0 {
                return self.draw_over_world(canvas, is_first_person);
            }
            if game.world.realm.info().has_rooms {
                minimaps::minimap(canvas, &game.world);
            }
            self.view.hotbar.draw(canvas, &game.world);
        } else {
            self.view.title_scene(canvas, &game.world);
        }

        let remark = &self.view.notices.remark;
        let mut remark_y = panels::NOTE_Y - 1;
        match self.screen {
            Screen::Title => {
                title::menu(canvas, cursor, matches!(self.contents, Contents::World | Contents::Salvage));
                if self.contents == Contents::World {
                    title::saved_mode(canvas, self.saved_mode);
                }
                remark_y = TITLE_REMARK_Y;
            }
            Screen::Play => tale::intro(canvas, self.intro),
            Screen::Bag => bag::bag(canvas, &game.world, cursor, remark.is_up()),
            Screen::Craft => crafting::crafting(canvas, &game.world, self.offers, cursor, remark.is_up()),
            Screen::Options => menus::options(canvas, self.options, cursor, self.in_world.then_some(&game.world)),
            Screen::Guide => menus::guide(canvas, cursor),
            Screen::Question => {
                let (words, answers) = (&self.question_words, &self.question.info().answers);
                canvas.subject = words.subject;
                canvas.number = words.number;
                menus::question(canvas, words.text, self.question.answers(), answers, cursor, self.answer_held);
            }
            Screen::CheatPrompt => menus::cheat_prompt(canvas, self.code),
            Screen::Ending => {
                tale::ending(canvas, &game.world, cursor);
                self.view.notices.draw_news(canvas, ENDING_NEWS_Y);
            }
            Screen::Map => {}
        }
        remark.draw(canvas, remark_y);
    }

    /// Words give way to foes, who walk in front of them.
    fn draw_over_world(&mut self, canvas: &mut Canvas, is_first_person: bool) {
        let world = &self.game.world;
        pointers::pointers(&mut Field::new(canvas, world, is_first_person.then_some(&mut self.view.eye)), &self.game);
        self.draw_overlay(canvas);
        if !is_first_person && !world.realm.info().has_rooms {
            let mut field = Field::new(canvas, world, None);
            field.x += self.view.effects.shake();
            field.foes_in_front(world);
        }
        self.draw_bars(canvas);
    }

    /// All that covers the world in play, and so keeps a click from it.
    pub(super) fn draw_hud(&self, canvas: &mut Canvas) {
        self.draw_overlay(canvas);
        self.draw_bars(canvas);
    }

    pub(super) fn lines_of_news(&self) -> usize {
        match self.screen {
            Screen::Play if self.game.world.realm.info().has_rooms => 1,
            Screen::Play | Screen::Ending => MOST_NEWS,
            _ => 0,
        }
    }

    /// Gauges, labels, dice and notices. In the ruins the words take turns in the labels' line, which leaves the room clear.
    fn draw_overlay(&self, canvas: &mut Canvas) {
        let (world, notices) = (&self.game.world, &self.view.notices);
        let (has_rooms, is_rolling) = (world.realm.info().has_rooms, world.hero.roll.frames_left > 0);
        minimaps::minimap(canvas, world);
        if world.is_adventure() {
            gauges::gauges(canvas, world);
        }
        if has_rooms {
            let mut waiting = notices.news.iter().chain((!is_rolling).then_some(&notices.remark));
            if let Some(notice) = waiting.find(|notice| notice.is_up()) {
                return notice.draw(canvas, LABELS_Y);
            }
        }
        if is_rolling {
            dice::dice(canvas, &world.hero);
        } else {
            hud::labels(canvas, world, self.input.holds(Buttons::Z), self.is_first_person());
        }
        if !has_rooms {
            if self.save_skipped {
                hud::not_saved(canvas);
            }
            notices.draw_news(canvas, hud::NEWS_Y);
            notices.remark.draw(canvas, if world.is_adventure() { goal::LINE_HEIGHT } else { CLASSIC_REMARK_Y });
        }
    }

    /// What is always there.
    fn draw_bars(&self, canvas: &mut Canvas) {
        let world = &self.game.world;
        self.view.hotbar.draw(canvas, world);
        if world.is_adventure() {
            let ahead = if self.is_first_person() { world.hero.actor.facing } else { Dir::Up };
            goal::line(canvas, &self.game, ahead, self.is_saved());
        }
    }
}
