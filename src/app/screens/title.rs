//! The title menu.

use super::cursor::Cursor;
use crate::assets::Text;
use crate::audio::Audio;
use crate::input::Input;
use crate::save::Contents;
use crate::view::panels::title::{self, Start};
use crate::view::{Canvas, layout::TITLE};
use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
pub struct TitleScreen {
    pub cursor: Cursor,
    /// The mode of the world that Continue opens.
    pub saved_mode: Text,
}

impl TitleScreen {
    pub fn new(contents: Contents, saved_mode: Text) -> Self {
        let start = if contents == Contents::World { Start::Continue } else { Start::Adventure };
        Self { cursor: Cursor(start as i32), saved_mode }
    }

    pub fn update(&mut self, input: &Input, audio: &mut Audio) -> Option<Start> {
        self.cursor.choose(input, audio, &TITLE).then(|| Start::nth(self.cursor.0 as usize))
    }

    pub fn draw(&self, canvas: &mut Canvas, contents: Contents) {
        title::menu(canvas, self.cursor.0, matches!(contents, Contents::World | Contents::Salvage));
        if contents == Contents::World {
            title::saved_mode(canvas, self.saved_mode);
        }
    }
}
