//! Drawing the screen that is up, over the world or the title's scene.

use super::{App, Screen};
use crate::view::Canvas;
use crate::view::hud::minimaps;
use crate::view::panels::{self, bag, crafting, map, menus, tale};

/// Where the ending's first line of news is.
const ENDING_NEWS_Y: i32 = 24;
const TITLE_REPLY_Y: i32 = 50;

impl App {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let (is_first_person, status) = (self.is_first_person(), self.status());
        let Self { screen, screens, session, disk, game, view, .. } = self;
        let world = &game.world;
        if *screen == Screen::Map {
            return map::map(canvas, world, screens.map.frames);
        }
        if session.in_world {
            view.scene(canvas, game, is_first_person, *screen != Screen::Ending);
            if *screen == Screen::Play && screens.play.intro == 0 {
                return view.over_world(canvas, game, status);
            }
            if world.realm.info().has_rooms {
                minimaps::minimap(canvas, world);
            }
            view.hotbar.draw(canvas, world);
        } else {
            view.title_scene(canvas, world);
        }

        let reply = &view.notices.reply;
        match screen {
            Screen::Title => screens.title.draw(canvas, disk.contents),
            Screen::Play => tale::intro(canvas, screens.play.intro),
            Screen::Bag => bag::bag(canvas, world, screens.bag.cursor.0, reply.is_up()),
            Screen::Craft => {
                crafting::crafting(canvas, world, screens.craft.offers, screens.craft.cursor.0, reply.is_up())
            }
            Screen::Options => {
                menus::options(canvas, disk.options, screens.options.cursor.0, session.in_world.then_some(world))
            }
            Screen::Guide => menus::guide(canvas, screens.guide.page.0),
            Screen::Question => screens.question.draw(canvas),
            Screen::CheatPrompt => menus::cheat_prompt(canvas, screens.cheat_prompt.code),
            Screen::Ending => {
                tale::ending(canvas, world, screens.ending.frames);
                view.notices.draw_news(canvas, ENDING_NEWS_Y);
            }
            Screen::Map => {}
        }
        reply.draw(canvas, if *screen == Screen::Title { TITLE_REPLY_Y } else { panels::NOTE_Y - 1 });
    }
}
