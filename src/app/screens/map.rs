//! The map.

use super::Close;
use crate::input::{Buttons, Input};
use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
pub struct MapScreen {
    /// Since it was opened. Its marks blink by them.
    pub frames: u32,
}

impl MapScreen {
    pub fn update(&mut self, input: &Input) -> Option<Close> {
        self.frames = self.frames.wrapping_add(1);
        input.presses(Buttons::ACT | Buttons::BACK).then_some(Close)
    }
}
