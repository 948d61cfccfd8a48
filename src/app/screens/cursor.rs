//! Moving through a menu, by pad or by pointer.

use super::intents::ways;
use crate::assets::Sound;
use crate::audio::Audio;
use crate::input::{Buttons, Input};
use crate::view::layout::{Entry, Menu, PAGER, TABS};
use crate::view::panels::Tab;
use bytemuck::Zeroable;

/// The chosen entry of a menu, or a page.
#[derive(Clone, Copy, Zeroable)]
pub struct Cursor(pub i32);

impl Cursor {
    pub(super) fn move_to(&mut self, audio: &mut Audio, entry: i32) {
        if self.0 != entry {
            self.0 = entry;
            audio.effect(Sound::CURSOR);
        }
    }

    /// Moves by less than `entries`, around the ends.
    pub(super) fn step(&mut self, audio: &mut Audio, step: i32, entries: i32) {
        self.move_to(audio, ((self.0 + step + entries) as u32).checked_rem(entries as u32).unwrap_or(0) as i32);
    }

    /// Follows the arrows and the pointer, and tells whether its entry is chosen.
    pub(super) fn choose(&mut self, input: &Input, audio: &mut Audio, menu: &Menu) -> bool {
        if let Some(dir) = ways(input.repeated).first() {
            let across = if menu.columns() > 1 { dir.x() } else { 0 };
            self.step(audio, across + dir.y() * menu.columns(), menu.entries());
        }
        if let Some(entry) = pointed(input, menu)
            && input.stirred
        {
            self.move_to(audio, entry.index());
        }
        let chosen = input.presses(Buttons::X) || clicked(input, menu).is_some();
        if chosen {
            audio.effect(Sound::CHOOSE);
        }
        chosen
    }
}

/// The entry of `menu` under the pointer.
pub(super) fn pointed(input: &Input, menu: &Menu) -> Option<Entry> {
    menu.entry_at(input.pointer.x, input.pointer.y).filter(|_| input.pointing)
}

pub(super) fn clicked(input: &Input, menu: &Menu) -> Option<Entry> {
    pointed(input, menu).filter(|_| input.presses(Buttons::CLICK))
}

pub(super) fn clicked_tab(input: &Input) -> Option<Tab> {
    clicked(input, &TABS).map(|tab| Tab::nth(tab.index() as usize))
}

/// -1 or 1 if the player asks for the page before or after, else 0.
pub(super) fn page_turn(input: &Input) -> i32 {
    match (clicked(input, &PAGER), ways(input.pressed).first()) {
        (Some(side), _) => side.index() * 2 - 1,
        (_, Some(dir)) => dir.x(),
        _ => 0,
    }
}
