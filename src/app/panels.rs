//! The bag and the crafting list, and the tabs above them.

use super::{App, Question, Screen};
use crate::assets::Sound;
use crate::catalog::{Event, Item, RECIPES, Use};
use crate::input::Buttons;
use crate::view::layout::{BAG, CRAFT, RECIPES_A_PAGE, TAB_COUNT, TABS};
use crate::view::panels::{CRAFT_PAGES, Tab, item_at};
use crate::world::Dir;

impl App {
    pub(super) fn open_bag(&mut self) {
        self.open(Screen::Bag, TAB_COUNT + self.game.world.held as i32);
    }

    fn open_tab(&mut self, tab: Tab) {
        self.audio.effect(Sound::CHOOSE);
        match tab {
            Tab::Bag => self.open_bag(),
            Tab::Craft => self.open(Screen::Craft, self.recipe),
            Tab::Options => self.open(Screen::Options, 0),
            Tab::Quit if self.game.unsaved => self.ask(Question::Quit),
            Tab::Quit => self.show_title(),
        }
    }

    /// Follows a click on a tab, and tells whether there was one.
    pub(super) fn click_tab(&mut self) -> bool {
        self.clicked(&TABS).map(|tab| self.open_tab(Tab::nth(tab.into()))).is_some()
    }

    pub(super) fn bag(&mut self) {
        if self.input.presses(Buttons::BACK) {
            self.open_tab(Tab::Craft);
        } else if self.choose(&BAG) {
            match item_at(self.cursor) {
                Some(item) => self.take_out(item),
                None => self.open_tab(Tab::nth(self.cursor as usize)),
            }
        }
    }

    fn take_out(&mut self, item: Item) {
        match item.info().usage {
            Use::Read => self.read(item),
            Use::Craft => self.open_recipe(RECIPES.iter().position(|recipe| recipe.needs[0].item == item)),
            _ if self.game.world.bag[item] == 0 => self.game.report_about(Event::NoneLeft, item),
            _ => {
                self.game.hold(item);
                self.resume();
            }
        }
    }

    fn open_recipe(&mut self, index: Option<usize>) {
        self.open(Screen::Craft, index.unwrap_or(0) as i32);
    }

    pub(super) fn crafting(&mut self) {
        const COUNT: i32 = RECIPES.len() as i32;
        let (page, turn) = (self.cursor / RECIPES_A_PAGE, self.page_turn());
        let pointed = self.pointed(&CRAFT).map(|row| page * RECIPES_A_PAGE + i32::from(row)).filter(|&at| at < COUNT);
        if turn != 0 {
            self.move_cursor((page + turn + CRAFT_PAGES) % CRAFT_PAGES * RECIPES_A_PAGE);
        } else if let Some(dir) = Dir::of(self.input.repeated) {
            self.step_cursor(dir.y(), COUNT);
        } else if let Some(index) = pointed.filter(|_| self.input.stirred) {
            self.move_cursor(index);
        }
        if self.recipe != self.cursor {
            self.recipe = self.cursor;
            self.view.effects.dismiss();
            // A hold goes on making only what it began with.
            self.input.swallow(Buttons::ACT - self.input.pressed);
        }

        let buttons = if pointed.is_some() { Buttons::ACT } else { Buttons::X };
        if self.input.presses(Buttons::BACK) {
            self.audio.effect(Sound::BACK);
            self.resume();
        } else if !self.click_tab()
            && self.input.repeated.intersects(buttons)
            && let Some(recipe) = RECIPES.get(self.cursor as usize)
            && !self.game.craft(recipe)
        {
            self.input.swallow(Buttons::ACT);
        }
    }
}
