//! The guide, whose last page is the credits.

use super::Close;
use super::cursor::{self, Cursor};
use crate::audio::Audio;
use crate::input::{Buttons, Input};
use crate::view::panels::menus::GUIDE_PAGES;
use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
pub struct GuideScreen {
    pub page: Cursor,
}

impl GuideScreen {
    pub fn update(&mut self, input: &Input, audio: &mut Audio) -> Option<Close> {
        let turn = match cursor::page_turn(input) {
            0 => input.presses(Buttons::ACT).into(),
            turn => turn,
        };
        if input.presses(Buttons::BACK) || self.page.0 + turn == GUIDE_PAGES {
            return Some(Close);
        }
        self.page.move_to(audio, (self.page.0 + turn).max(0));
        None
    }
}
