//! What each screen shows.

use super::{App, Screen};
use crate::catalog::Realm;
use crate::input::Buttons;
use crate::save::Contents;
use crate::view::{Canvas, dice, goal, hud, map, menus, panels, room, tale, title};

/// Where the ending's first line of news is.
const ENDING_NEWS_Y: i32 = 24;

impl App {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let (game, cursor) = (&self.game, self.cursor);
        if self.screen == Screen::Map {
            return map::map(canvas, &game.world, cursor as u32);
        }
        if self.in_world {
            self.view.scene(canvas, game);
            if self.screen == Screen::Play && self.intro == 0 {
                goal::marker(canvas, game);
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
                remark_y = 50;
            }
            Screen::Play => tale::intro(canvas, self.intro),
            Screen::Bag => panels::bag(canvas, game, cursor, remark.is_up()),
            Screen::Craft => panels::crafting(canvas, game, cursor, remark.is_up()),
            Screen::Options => menus::options(canvas, self.options, cursor, self.in_world.then_some(&game.world)),
            Screen::Guide => menus::guide(canvas, cursor),
            Screen::Question => {
                let info = self.question.info();
                canvas.subject = self.question_subject;
                menus::question(canvas, info.message, self.question.answers(), &info.answers, cursor, self.answer_held);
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
        if self.game.world.realm == Realm::Ruins {
            room::sidebar(canvas, &self.game.world);
        }
        hud::hotbar(canvas, &self.game);
    }

    /// All that covers the world in play, and so keeps a click from it.
    pub(super) fn draw_hud(&self, canvas: &mut Canvas) {
        let (game, mut remark_y) = (&self.game, 2);
        self.draw_borders(canvas);
        hud::labels(canvas, game, self.input.holds(Buttons::Z));
        if self.save_skipped {
            hud::not_saved(canvas);
        }
        if game.world.realm == Realm::Well {
            map::minimap(canvas, &game.world);
        }
        if game.world.is_adventure() {
            goal::line(canvas, game);
            dice::dice(canvas, game);
            remark_y = goal::LINE_HEIGHT;
        }
        self.view.notices.draw_news(canvas, hud::NEWS_Y);
        self.view.notices.remark.draw(canvas, remark_y);
    }
}
