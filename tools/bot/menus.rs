//! The title, the hotbar, the bag, crafting and questions.

use super::Bot;
use crate::input::{Buttons, DOWN, NONE, RIGHT, UP, X, Z};
use anyhow::{Context, Result, bail, ensure};
use campcraft::app::Screen;
use campcraft::catalog::{Answer, Item, Recipe};
use campcraft::view::panels::{Tab, bag::tab_at};

/// More than any menu has entries.
const MOST_TAPS: u32 = 64;

impl Bot {
    /// From power-on. The seed is the number of frames spent on the title.
    pub fn start_adventure(&mut self, seed: u16) -> Result<()> {
        (0..seed).try_for_each(|_| self.step(NONE))?;
        self.tap(X)?;
        self.expect(Screen::Play)
    }

    pub fn hold(&mut self, item: Item) -> Result<()> {
        if self.world().hero.held != item {
            let arrow = if item == Item::Pickaxe { UP } else { RIGHT };
            self.tap_until(Z | arrow, |bot| bot.world().hero.held == item)
                .with_context(|| format!("holding {item:?}"))?;
        }
        Ok(())
    }

    /// Crafts from what is in the bag until it has `count` of what `recipe` makes.
    pub fn craft(&mut self, count: u8, recipe: &Recipe) -> Result<()> {
        let item = recipe.makes.item;
        self.open_bag()?;
        self.tap(Z)?;
        self.expect(Screen::Craft)?;
        let mut offers = (0..).map_while(|entry| self.app().screens.craft.offers.nth(self.world(), entry));
        let entry = offers.position(|offer| std::ptr::eq(offer, recipe));
        let entry = entry.with_context(|| format!("{item:?} is not on offer"))? as i32;
        self.cursor_to(entry)?;
        self.hold_until(X, &format!("craft {count} {item:?}"), |bot| bot.count(item) >= count)?;
        self.step(NONE)?;
        self.tap(Z)?;
        self.expect(Screen::Play)
    }

    pub fn open_tab(&mut self, tab: Tab) -> Result<()> {
        let chosen = |bot: &Self| tab_at(bot.world(), bot.cursor());
        self.open_bag()?;
        self.tap_until(UP, |bot| chosen(bot).is_some())?;
        self.tap_until(RIGHT, |bot| chosen(bot) == Some(tab))?;
        self.tap(X)
    }

    /// Answers the question on the screen.
    pub fn answer(&mut self, answer: Answer) -> Result<()> {
        self.expect(Screen::Question)?;
        let question = self.app().screens.question.question;
        self.hold_until(NONE, "read the news", |bot| bot.app().input.startled == 0)?;
        let entry = question.info().answers.iter().position(|&offered| offered == answer);
        self.cursor_to(entry.with_context(|| format!("{question:?} has no such answer"))? as i32)?;
        self.tap(X)
    }

    pub fn expect(&self, screen: Screen) -> Result<()> {
        ensure!(self.app().screen == screen, "expected the {screen:?} screen, and saw {:?}", self.app().screen);
        Ok(())
    }

    fn open_bag(&mut self) -> Result<()> {
        self.tap(Z)?;
        self.expect(Screen::Bag)
    }

    fn cursor_to(&mut self, entry: i32) -> Result<()> {
        self.tap_until(if entry < self.cursor() { UP } else { DOWN }, |bot| bot.cursor() == entry)
    }

    fn tap_until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> Result<()> {
        // An arrow that is still down from walking would not count as a press.
        self.step(NONE)?;
        for _ in 0..MOST_TAPS {
            if done(self) {
                return Ok(());
            }
            self.tap(buttons)?;
        }
        bail!("found no such entry on the {:?} screen", self.app().screen)
    }
}
