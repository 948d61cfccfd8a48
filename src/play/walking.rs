//! Turning and walking, tile by tile.

use super::Game;
use crate::catalog::Event;
use crate::input::{Buttons, Input};
use crate::world::Dir;
use bytemuck::Zeroable;

/// An arrow in a new direction that is let go within this many frames only turns.
const TURN_FRAMES: u8 = 8;
/// Pixels a frame.
const WALK_SPEED: i32 = 1;
const CHEAT_SPEED: i32 = 2;

#[derive(Clone, Copy, Zeroable)]
pub struct Legs {
    /// The arrow that was pressed last.
    arrow: Buttons,
    /// It has not been answered yet: a tap during a step counts when the step ends.
    waiting: bool,
    /// How much longer it must be held to make a step.
    turn_frames: u8,
}

impl Game {
    pub(super) fn walk(&mut self, input: &Input) {
        let (legs, hero) = (&mut self.legs, &mut self.world.hero);
        let keeps_facing = input.holds(Buttons::X);
        if let Some(dir) = Dir::of(input.pressed) {
            let turn_frames = if dir == hero.facing || keeps_facing { 0 } else { TURN_FRAMES };
            *legs = Legs { arrow: input.pressed & Buttons::ARROWS, waiting: true, turn_frames };
        } else if input.holds(legs.arrow) {
            legs.turn_frames = legs.turn_frames.saturating_sub(1);
        } else if !legs.waiting {
            (legs.arrow, legs.turn_frames) = (input.held & Buttons::ARROWS, 0);
        }

        if hero.is_still() && !self.hand.is_swinging() && !input.holds(Buttons::Z) {
            legs.waiting = false;
            if let Some(dir) = Dir::of(legs.arrow) {
                if !keeps_facing {
                    hero.facing = dir;
                }
                if legs.turn_frames == 0 {
                    self.step(dir);
                }
            }
        }
        self.world.hero.glide(if self.fast { CHEAT_SPEED } else { WALK_SPEED });
    }

    fn step(&mut self, dir: Dir) {
        if !self.world.grid.is_solid(self.world.hero.cell.step(dir)) {
            self.world.hero.step(dir);
            self.report(Event::Stepped);
        }
    }
}
