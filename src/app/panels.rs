//! The bag and the crafting list, and the tabs above them.

use super::{App, Screen, intents::ways};
use crate::assets::{Sound, Text};
use crate::catalog::{Goal, Item, Proof, Refusal, Use};
use crate::console::Console;
use crate::input::Buttons;
use crate::play::crafting::{self, Offers};
use crate::view::layout::{CRAFT, RECIPES_A_PAGE, TABS};
use crate::view::panels::bag::{bag_menu, item_at, tab_at};
use crate::view::panels::{Tab, crafting::pages};

impl App {
    pub(super) fn open_bag(&mut self) {
        let (world, menu) = (&self.game.world, bag_menu(&self.game.world));
        let held = (0..menu.entries()).find(|&entry| item_at(world, entry) == Some(world.hero.held));
        self.open(Screen::Bag, held.unwrap_or(menu.columns()));
    }

    pub(super) fn open_crafting(&mut self, offers: Offers, entry: i32) {
        self.offers = offers;
        self.open(Screen::Craft, entry);
    }

    fn open_tab(&mut self, console: &mut impl Console, tab: Tab) {
        self.audio.effect(Sound::CHOOSE);
        match tab {
            Tab::Bag => self.open_bag(),
            Tab::Craft => {
                let goal = self.game.compass.goal;
                if let Proof::Having(_, item) = goal.info().proof
                    && core::mem::replace(&mut self.hinted, goal) != goal
                {
                    self.recipe = Offers::Crafts.making(&self.game.world, item).unwrap_or(self.recipe);
                }
                self.open_crafting(Offers::Crafts, self.recipe);
            }
            Tab::Options => self.open(Screen::Options, 0),
            Tab::Quit if self.game.world.is_below() => self.offer_way_out(),
            Tab::Quit => self.quit(console),
        }
    }

    /// Follows a click on a tab, and tells whether there was one.
    pub(super) fn click_tab(&mut self, console: &mut impl Console) -> bool {
        self.clicked(&TABS).map(|tab| self.open_tab(console, Tab::nth(tab.index() as usize))).is_some()
    }

    pub(super) fn bag(&mut self, console: &mut impl Console) {
        if self.input.presses(Buttons::BACK) {
            return self.open_tab(console, Tab::Craft);
        }
        let (before, menu) = (self.cursor, bag_menu(&self.game.world));
        let chosen = self.choose(menu);
        // A tab that is several columns wide is still one press wide.
        let (step, left_tab) = (self.cursor - before, tab_at(&self.game.world, before));
        while step != 0
            && left_tab.is_some()
            && left_tab == tab_at(&self.game.world, self.cursor)
            && !self.input.pointing
        {
            self.step_cursor(step, menu.entries());
        }
        match (tab_at(&self.game.world, self.cursor), item_at(&self.game.world, self.cursor)) {
            (Some(tab), _) if chosen => self.open_tab(console, tab),
            (_, Some(item)) if chosen => self.take_out(item),
            _ => {}
        }
    }

    fn take_out(&mut self, item: Item) {
        match item.info().usage {
            Use::Read => self.read(item),
            Use::Gear => self.game.log.refuse(Refusal::Passive),
            _ if !item.usage_in(self.game.world.realm).is_held() => {
                match Offers::Crafts.using(&self.game.world, item) {
                    Some(entry) => self.open_crafting(Offers::Crafts, entry),
                    None => self.game.log.refuse(Refusal::NotHere),
                }
            }
            _ if self.game.world.hero.bag[item] == 0 => self.game.log.refuse(Refusal::NoneLeft.about(item)),
            _ => {
                self.hold(item);
                self.resume();
            }
        }
    }

    pub(super) fn crafting(&mut self, console: &mut impl Console) {
        let (count, pages) = (self.offers.count(&self.game.world), pages(&self.game.world, self.offers));
        let (page, turn) = (self.cursor / RECIPES_A_PAGE, self.page_turn());
        let pointed = self.pointed(&CRAFT).map(|row| page * RECIPES_A_PAGE + row.index()).filter(|&at| at < count);
        if turn != 0 && pages > 1 {
            self.move_cursor((page + turn + pages) % pages * RECIPES_A_PAGE);
        } else if let Some(dir) = ways(self.input.repeated).first() {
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
            if self.game.compass.goal == Goal::Shelter {
                self.notify(Text::NOTICE_CHOOSE_BLOCK);
            }
        } else if self.offers == Offers::Goods || !self.click_tab(console) {
            self.input.swallow_stray();
            if self.input.repeated.intersects(buttons) {
                self.make_chosen();
            }
        }
    }

    fn make_chosen(&mut self) {
        let Some(recipe) = self.offers.nth(&self.game.world, self.cursor) else { return };
        let outcome = crafting::craft(&mut self.game.world, &mut self.game.log, recipe);
        self.game.log.note(outcome);
        self.game.follow_goals();
        if outcome.is_err() || !recipe.makes.item.stacks() {
            // A refusal is given once, and a tool's next grade takes its place in the list.
            self.input.swallow(Buttons::ACT);
            self.input.note_change();
        }
    }
}
