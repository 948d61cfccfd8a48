//! What each screen shows.

use super::{App, Screen};
use crate::input::Buttons;
use crate::save::Contents;
use crate::view::Canvas;
use crate::view::field::Field;
use crate::view::hud::{self, dice, gauges, goal, minimaps, pointers};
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
                pointers::pointers(
                    &mut Field::new(canvas, &game.world, is_first_person.then_some(&mut self.view.eye)),
                    game,
                );
                return self.draw_hud(canvas);
            }
            self.draw_borders(canvas);
        } else {
            self.view.title_scene(canvas, &game.world);
        }

        let remark = &self.view.notices.remark;
        let mut remark_y = panels::NOTE_Y - 1;
        match self.screen {
            Screen::Title => {
                title::menu(canvas, cursor, matches!(self.contents, Contents::World | Contents::Salvage));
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

    /// What is beside the world, and stays there under a panel.
    fn draw_borders(&self, canvas: &mut Canvas) {
        if self.game.world.realm.info().has_rooms {
            minimaps::floor(canvas, &self.game.world);
        }
        self.view.hotbar.draw(canvas, &self.game.world);
    }

    /// All that covers the world in play, and so keeps a click from it.
    pub(super) fn draw_hud(&self, canvas: &mut Canvas) {
        let (game, mut remark_y) = (&self.game, CLASSIC_REMARK_Y);
        self.draw_borders(canvas);
        hud::labels(canvas, &game.world, self.input.holds(Buttons::Z), self.is_first_person());
        if self.save_skipped {
            hud::not_saved(canvas);
        }
        if game.world.realm.info().is_side_on {
            minimaps::cavern(canvas, &game.world);
        }
        if game.world.is_adventure() {
            goal::line(canvas, game, if self.is_first_person() { game.world.hero.actor.facing } else { Dir::Up });
            gauges::gauges(canvas, &game.world);
            dice::dice(canvas, &game.world.hero);
            remark_y = goal::LINE_HEIGHT;
        }
        self.view.notices.draw_news(canvas, hud::NEWS_Y);
        self.view.notices.remark.draw(canvas, remark_y);
    }
}
