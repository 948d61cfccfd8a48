//! What each screen shows.

use super::{App, Question, Screen};
use crate::catalog::Realm;
use crate::input::Buttons;
use crate::save::Contents;
use crate::view::{Canvas, dice, goal, hud, map, menus, panels, tale, title};

impl App {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let (game, cursor) = (&self.game, self.cursor);
        if self.screen == Screen::Map {
            return map::map(canvas, &game.world, cursor as u32);
        }
        if self.in_world {
            self.view.scene(canvas, game);
            hud::hotbar(canvas, game);
        } else {
            self.view.title_scene(canvas, &game.world);
        }

        let notice = self.view.effects.notice(canvas);
        let mut notice_y = panels::NOTE_Y - 1;
        match self.screen {
            Screen::Title => {
                title::menu(canvas, cursor, matches!(self.contents, Contents::World | Contents::Salvage));
                notice_y = 50;
            }
            Screen::Play if self.intro > 0 => tale::intro(canvas, self.intro),
            Screen::Play => {
                if self.recorder.watching {
                    hud::watching(canvas, hud::LABELS_Y);
                } else {
                    hud::labels(canvas, game, self.input.holds(Buttons::Z));
                }
                notice_y = 2;
                if game.world.realm == Realm::Well {
                    map::minimap(canvas, &game.world);
                }
                if game.world.is_adventure() {
                    goal::line(canvas, game);
                    dice::dice(canvas, game);
                    notice_y = goal::LINE_HEIGHT;
                }
            }
            Screen::Bag => panels::bag(canvas, game, cursor, notice),
            Screen::Craft => panels::crafting(canvas, game, cursor, notice),
            Screen::Options => {
                menus::options(canvas, self.options, cursor, self.in_world.then_some(&game.world), notice)
            }
            Screen::Guide => menus::guide(canvas, cursor),
            Screen::Question => {
                let info = self.question.info();
                canvas.subject = if self.question == Question::Bargain {
                    game.bargain().info().offer
                } else {
                    *self.contents.info()
                };
                menus::question(canvas, info.message, self.question.answers(), &info.answers, cursor);
            }
            Screen::CheatPrompt => menus::cheat_prompt(canvas, self.code),
            Screen::Ending => {
                tale::ending(canvas, &game.world, cursor);
                notice_y = 2;
            }
            Screen::Map => {}
        }
        if self.recorder.watching && self.screen != Screen::Play {
            hud::watching(canvas, hud::FOOT_Y);
        }
        if let Some(text) = self.view.effects.notice(canvas) {
            hud::notice(canvas, notice_y, text);
        }
    }
}
