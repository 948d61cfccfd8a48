//! The bag and the crafting list, and the tabs above them.

use super::{App, Question, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Event, Goal, Item, Proof, Realm, Use};
use crate::input::Buttons;
use crate::view::layout::{CRAFT, RECIPES_A_PAGE, TABS};
use crate::view::panels::{Tab, bag_menu, craft_pages, item_at, tab_at};
use crate::world::Dir;

impl App {
    pub(super) fn open_bag(&mut self) {
        let (game, menu) = (&self.game, bag_menu(&self.game));
        let held = (0..menu.entries()).find(|&entry| item_at(game, entry) == Some(game.world.held));
        self.game.trading = false;
        self.open(Screen::Bag, held.unwrap_or(menu.columns()));
    }

    pub(super) fn open_crafting(&mut self, trading: bool, entry: i32) {
        self.game.trading = trading;
        self.open(Screen::Craft, entry);
    }

    fn open_tab(&mut self, tab: Tab) {
        self.audio.effect(Sound::CHOOSE);
        match tab {
            Tab::Bag => self.open_bag(),
            Tab::Craft => {
                let goal = self.game.now.compass.goal;
                if let Proof::Having(_, item) = goal.info().proof
                    && core::mem::replace(&mut self.hinted, goal) != goal
                {
                    self.recipe = self.game.recipe_for(item, true).unwrap_or(self.recipe);
                }
                self.open_crafting(false, self.recipe);
            }
            Tab::Options => self.open(Screen::Options, 0),
            Tab::Quit if self.game.world.realm == Realm::Well => self.ask(Question::LeaveWell),
            Tab::Quit if self.game.world.realm == Realm::Ruins => self.ask(Question::LeaveRuins),
            Tab::Quit => self.game.report(Event::Quitting),
        }
    }

    /// Follows a click on a tab, and tells whether there was one.
    pub(super) fn click_tab(&mut self) -> bool {
        self.clicked(&TABS).map(|tab| self.open_tab(Tab::nth(tab.into()))).is_some()
    }

    pub(super) fn bag(&mut self) {
        if self.input.presses(Buttons::BACK) {
            return self.open_tab(Tab::Craft);
        }
        let (before, menu) = (self.cursor, bag_menu(&self.game));
        let chosen = self.choose(menu);
        let tab = tab_at(&self.game, self.cursor);
        // A tab that is two columns wide is still one press wide.
        if tab.is_some() && tab == tab_at(&self.game, before) && !self.input.pointing {
            self.step_cursor(self.cursor - before, menu.entries());
        }
        match (tab, item_at(&self.game, self.cursor)) {
            (Some(tab), _) if chosen => self.open_tab(tab),
            (_, Some(item)) if chosen => self.take_out(item),
            _ => {}
        }
    }

    fn take_out(&mut self, item: Item) {
        match item.info().usage {
            Use::Read => self.read(item),
            Use::Gear | Use::Upgrade => self.game.report(Event::Passive),
            _ if !self.game.usage(item).is_held() => match self.game.recipe_for(item, false) {
                Some(entry) => self.open_crafting(false, entry),
                None => self.game.report(Event::NotHere),
            },
            _ if self.game.world.bag[item] == 0 => self.game.report_about(Event::NoneLeft, item),
            _ => {
                self.game.hold(item);
                self.resume();
            }
        }
    }

    pub(super) fn crafting(&mut self) {
        let (count, pages) = (self.game.recipe_count(), craft_pages(&self.game));
        let (page, turn) = (self.cursor / RECIPES_A_PAGE, self.page_turn());
        let pointed = self.pointed(&CRAFT).map(|row| page * RECIPES_A_PAGE + i32::from(row)).filter(|&at| at < count);
        if turn != 0 && pages > 1 {
            self.move_cursor((page + turn + pages) % pages * RECIPES_A_PAGE);
        } else if let Some(dir) = Dir::of(self.input.repeated) {
            self.step_cursor(dir.y(), count);
        } else if let Some(index) = pointed.filter(|_| self.input.stirred) {
            self.move_cursor(index);
        }
        if self.recipe != self.cursor {
            self.recipe = self.cursor;
            self.view.notices.dismiss_remark();
            // A hold goes on making only what it began with.
            self.input.swallow(Buttons::ACT - self.input.pressed);
        }

        let buttons = if pointed.is_some() { Buttons::ACT } else { Buttons::X };
        if self.input.presses(Buttons::BACK) {
            self.audio.effect(Sound::BACK);
            self.resume();
            if self.game.now.compass.goal == Goal::Shelter {
                self.notify(Text::NOTICE_CHOOSE_BLOCK);
            }
        } else if self.game.trading || !self.click_tab() {
            self.input.swallow_stray();
            if self.input.repeated.intersects(buttons) {
                self.make_chosen();
            }
        }
    }

    fn make_chosen(&mut self) {
        if let Some(recipe) = self.game.recipe(self.cursor)
            && !(self.game.craft(recipe) && recipe.makes.item.stacks())
        {
            // A refusal is given once, and a tool's next grade takes its place in the list.
            self.input.swallow(Buttons::ACT);
            self.input.note_change();
        }
    }
}
