//! The options.

use super::cursor::{self, Cursor};
use crate::assets::Sound;
use crate::audio::Audio;
use crate::input::{Buttons, Input};
use crate::save::Options;
use crate::view::layout::OPTIONS;
use crate::view::panels::{Tab, menus::Setting};
use bytemuck::Zeroable;

pub enum Choice {
    /// A setting has changed.
    Keep,
    /// The difficulty can't change in a raid.
    TooLate,
    Credits,
    Tab(Tab),
    Back,
}

#[derive(Clone, Zeroable)]
pub struct OptionsScreen {
    pub cursor: Cursor,
}

impl OptionsScreen {
    pub fn update(
        &mut self,
        input: &Input,
        audio: &mut Audio,
        options: &mut Options,
        has_tabs: bool,
        is_in_raid: bool,
    ) -> Option<Choice> {
        if let Some(tab) = cursor::clicked_tab(input).filter(|_| has_tabs) {
            return Some(Choice::Tab(tab));
        }
        let chosen = self.cursor.choose(input, audio, &OPTIONS);
        let changed = chosen || input.presses(Buttons::LEFT | Buttons::RIGHT);
        match Setting::nth(self.cursor.0 as usize) {
            _ if input.presses(Buttons::BACK) => return Some(Choice::Back),
            Setting::Colors if changed => options.next_colors(input.presses(Buttons::LEFT)),
            Setting::Music if changed => options.toggle_music(),
            Setting::Sounds if changed => options.toggle_sounds(),
            Setting::Shake if changed => options.toggle_shake(),
            Setting::Difficulty if changed && is_in_raid => return Some(Choice::TooLate),
            Setting::Difficulty if changed => options.next_difficulty(input.presses(Buttons::LEFT)),
            Setting::Credits if chosen => return Some(Choice::Credits),
            Setting::Back if chosen => return Some(Choice::Back),
            _ => return None,
        }
        audio.effect(Sound::CHOOSE);
        Some(Choice::Keep)
    }
}
