//! The crafting list, and the trader's.

use super::cursor::{self, Cursor};
use super::intents::ways;
use crate::audio::Audio;
use crate::catalog::{Goal, Proof};
use crate::input::{Buttons, Input};
use crate::play::Game;
use crate::play::rules::crafting::{self, Offers};
use crate::view::hud::notices::Notices;
use crate::view::layout::{CRAFT, RECIPES_A_PAGE};
use crate::view::panels::{Tab, crafting::pages};
use bytemuck::Zeroable;

pub enum Choice {
    Close,
    Tab(Tab),
}

#[derive(Clone, Zeroable)]
pub struct CraftScreen {
    pub cursor: Cursor,
    pub offers: Offers,
    /// The last goal for which the list opened on the recipe that it asks for.
    hinted: Goal,
}

impl CraftScreen {
    pub fn show(&mut self, offers: Offers, entry: i32) {
        self.offers = offers;
        self.cursor.0 = entry;
    }

    /// Where the crafting list opens: where it was left or, once for each goal, on the recipe that the goal asks for.
    pub fn first_entry(&mut self, game: &Game) -> i32 {
        let goal = game.compass.goal;
        match goal.info().proof {
            Proof::Having(_, item) if core::mem::replace(&mut self.hinted, goal) != goal => {
                Offers::Crafts.making(&game.world, item).unwrap_or(self.cursor.0)
            }
            _ => self.cursor.0,
        }
    }

    pub fn update(
        &mut self,
        input: &mut Input,
        audio: &mut Audio,
        game: &mut Game,
        notices: &mut Notices,
    ) -> Option<Choice> {
        let (count, pages) = (self.offers.count(&game.world), pages(&game.world, self.offers));
        let (before, turn) = (self.cursor.0, cursor::page_turn(input));
        let page = before / RECIPES_A_PAGE;
        let pointed =
            cursor::pointed(input, &CRAFT).map(|row| page * RECIPES_A_PAGE + row.index()).filter(|&at| at < count);
        if turn != 0 && pages > 1 {
            self.cursor.move_to(audio, (page + turn + pages) % pages * RECIPES_A_PAGE);
        } else if let Some(dir) = ways(input.repeated).first() {
            self.cursor.step(audio, dir.y(), count);
        } else if let Some(index) = pointed.filter(|_| input.stirred) {
            self.cursor.move_to(audio, index);
        }
        if self.cursor.0 != before {
            notices.dismiss_reply();
            // A hold goes on making only what it began with.
            input.swallow(Buttons::ACT - input.pressed);
        }

        if input.presses(Buttons::BACK) {
            return Some(Choice::Close);
        } else if let Some(tab) = cursor::clicked_tab(input).filter(|_| self.offers == Offers::Crafts) {
            return Some(Choice::Tab(tab));
        }
        if input.repeated.intersects(if pointed.is_some() { Buttons::ACT } else { Buttons::X }) {
            self.make_chosen(input, game);
        }
        None
    }

    fn make_chosen(&self, input: &mut Input, game: &mut Game) {
        let Some(recipe) = self.offers.nth(&game.world, self.cursor.0) else { return };
        let outcome = crafting::craft(&mut game.world, &mut game.log, recipe);
        game.log.note(outcome);
        game.follow_goals();
        if outcome.is_err() || !recipe.makes.item.stacks() {
            // A refusal is given once, and a tool's next grade takes its place in the list.
            input.swallow(Buttons::ACT);
            input.note_change();
        }
    }
}
