//! A struct for each screen. It has its own cursor, and its `update` returns what was chosen. Where that leads is the
//! business of `app/routes/`.

pub mod bag;
pub mod cheat_prompt;
pub mod craft;
pub mod cursor;
pub mod ending;
pub mod friend;
pub mod guide;
pub(super) mod hearing;
mod intents;
pub mod map;
pub mod options;
pub mod play;
pub(super) mod pointing;
pub mod question;
pub mod title;

use bytemuck::{Contiguous, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Contiguous, Zeroable)]
#[repr(u8)]
pub enum Screen {
    Title,
    Play,
    Bag,
    Craft,
    Options,
    Map,
    Guide,
    Question,
    CheatPrompt,
    Ending,
}

/// Each keeps its state while another is up, so going back finds it as it was.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Screens {
    pub title: title::TitleScreen,
    pub bag: bag::BagScreen,
    pub craft: craft::CraftScreen,
    pub options: options::OptionsScreen,
    pub map: map::MapScreen,
    pub guide: guide::GuideScreen,
    pub question: question::QuestionScreen,
    pub cheat_prompt: cheat_prompt::CheatPrompt,
    pub ending: ending::EndingScreen,
    pub play: play::PlayScreen,
}

/// The only choice on a screen that leads nowhere but back.
pub struct Close;
