//! The bag, whose first row is the tabs.

use super::cursor::Cursor;
use crate::audio::Audio;
use crate::catalog::{Item, Refusal, Use};
use crate::input::{Buttons, Input};
use crate::play::{Game, rules::crafting::Offers};
use crate::view::panels::Tab;
use crate::view::panels::bag::{bag_menu, item_at, tab_at};
use crate::world::World;
use bytemuck::Zeroable;

pub enum Choice {
    Tab(Tab),
    Hold(Item),
    Read(Item),
    /// An entry of the crafting list, which uses the ingredient that was chosen.
    Recipe(i32),
}

#[derive(Clone, Zeroable)]
pub struct BagScreen {
    pub cursor: Cursor,
}

impl BagScreen {
    /// On the held item.
    pub fn new(world: &World) -> Self {
        let menu = bag_menu(world);
        let held = (0..menu.entries()).find(|&entry| item_at(world, entry) == Some(world.hero.held));
        Self { cursor: Cursor(held.unwrap_or(menu.columns())) }
    }

    pub fn update(&mut self, input: &Input, audio: &mut Audio, game: &mut Game) -> Option<Choice> {
        if input.presses(Buttons::BACK) {
            return Some(Choice::Tab(Tab::Craft));
        }
        let (world, cursor) = (&game.world, &mut self.cursor);
        let (before, menu) = (cursor.0, bag_menu(world));
        let chosen = cursor.choose(input, audio, menu);
        // A tab that is several columns wide is still one press wide.
        let (step, left_tab) = (cursor.0 - before, tab_at(world, before));
        while step != 0 && left_tab.is_some() && left_tab == tab_at(world, cursor.0) && !input.pointing {
            cursor.step(audio, step, menu.entries());
        }
        match tab_at(world, cursor.0) {
            _ if !chosen => None,
            Some(tab) => Some(Choice::Tab(tab)),
            None => take_out(item_at(world, cursor.0)?, game),
        }
    }
}

fn take_out(item: Item, Game { world, log, .. }: &mut Game) -> Option<Choice> {
    match item.info().usage {
        Use::Read => return Some(Choice::Read(item)),
        Use::Gear => log.refuse(Refusal::Passive),
        _ if !item.usage_in(world.realm).is_held() => match Offers::Crafts.using(world, item) {
            Some(entry) => return Some(Choice::Recipe(entry)),
            None => log.refuse(Refusal::NotHere),
        },
        _ if world.hero.bag[item] == 0 => log.refuse(Refusal::NoneLeft.about(item)),
        _ => return Some(Choice::Hold(item)),
    }
    None
}
