//! The scene after the last night.

use super::Close;
use crate::input::{Buttons, Input};
use crate::play::island::ending;
use crate::view::field::effects::Effects;
use crate::view::panels::tale::{ENDING_PAGES, LEAST_FRAMES, PAGE_FRAMES};
use crate::world::World;
use bytemuck::Zeroable;

const SPARK_EVERY: i32 = 3;

#[derive(Clone, Zeroable)]
pub struct EndingScreen {
    /// How far it has come. A press skips to the next page's first.
    pub frames: i32,
}

impl EndingScreen {
    pub fn update(&mut self, input: &Input, world: &mut World, effects: &mut Effects) -> Option<Close> {
        let shown = self.frames % PAGE_FRAMES;
        let skips = shown >= LEAST_FRAMES && input.presses(Buttons::ACT | Buttons::BACK);
        self.frames += if skips { PAGE_FRAMES - shown } else { 1 };
        ending::tick(world, self.frames as u32);
        if self.frames % SPARK_EVERY == 0 {
            effects.sparkle(world.campfire, self.frames as u32);
        }
        (self.frames >= ENDING_PAGES * PAGE_FRAMES).then_some(Close)
    }
}
