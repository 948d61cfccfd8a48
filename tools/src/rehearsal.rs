//! A script played by the host's build of the game, which is fast enough for a whole run and shows typed state.

use crate::Screen;
use crate::bot::cart::Drive;
use crate::script::{Script, Step};
use anyhow::Result;
use campcraft::app::App;
use campcraft::console::{Cart, Devices};

pub struct Rehearsal {
    pub app: Box<App>,
    drive: Drive,
}

impl Rehearsal {
    /// From power-on with a blank disk, calling `watch` after each frame.
    pub fn play(script: &Script, mut watch: impl FnMut(&mut Self) -> Result<()>) -> Result<Self> {
        let mut rehearsal = Self { app: bytemuck::zeroed_box(), drive: Drive(Vec::new()) };
        let (mut x, mut y) = (0, 0);
        for step in &script.steps {
            let &Step::Hold { frames, buttons, pointer } = step else { continue };
            (x, y) = pointer.unwrap_or((x, y));
            for _ in 0..frames {
                rehearsal.app.update(&mut rehearsal.drive, Devices { x, y, ..buttons.into() });
                watch(&mut rehearsal)?;
            }
        }
        Ok(rehearsal)
    }

    pub fn screen(&mut self) -> Screen {
        let (mut framebuffer, mut palette) = ([0; _], [0; _]);
        self.app.draw(&mut framebuffer, &mut palette);
        Screen::new(&framebuffer, palette)
    }

    pub fn disk(&self) -> &[u8] {
        &self.drive.0
    }
}
