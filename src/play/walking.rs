//! Turning and walking, tile by tile.

use super::Game;
use crate::catalog::{Block, Event};
use crate::input::{Buttons, Input};
use crate::world::{Cell, Dir};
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
    /// The boulder that this press has already pushed.
    pushed: Cell,
}

impl Game {
    pub(super) fn walk(&mut self, input: &Input) {
        let (legs, hero) = (&mut self.now.legs, &mut self.world.hero);
        let keeps_facing = input.holds(Buttons::X);
        if let Some(dir) = Dir::of(input.pressed) {
            let turn_frames = if dir == hero.facing || keeps_facing { 0 } else { TURN_FRAMES };
            *legs = Legs { arrow: input.pressed & Buttons::ARROWS, waiting: true, turn_frames, pushed: hero.cell };
        } else if input.holds(legs.arrow) {
            legs.turn_frames = legs.turn_frames.saturating_sub(1);
        } else if !legs.waiting {
            (legs.arrow, legs.turn_frames) = (input.held & Buttons::ARROWS, 0);
        }

        if hero.is_still() && !self.now.hand.is_swinging() && !input.holds(Buttons::Z) {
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
        let speed = if self.fast { CHEAT_SPEED } else { WALK_SPEED };
        self.world.hero.glide(speed);
        self.world.frog.glide(speed);
        if self.world.frog.is_still() && self.world.grid.is_solid(self.world.frog.cell) {
            self.call_frog();
        }
    }

    fn step(&mut self, dir: Dir) {
        let (from, to) = (self.world.hero.cell, self.world.hero.cell.step(dir));
        self.enter_room(to);
        // A push that fails is refused once, and not for as long as the arrow is held.
        if self.world.grid.block(to) == Block::Boulder && core::mem::replace(&mut self.now.legs.pushed, to) != to {
            self.push(to, dir);
        }
        if let Some(monster) = self.world.creatures.monster_on(to) {
            if self.now.grace == 0 {
                self.fight(monster, false);
            }
        } else if self.world.grid.is_passable(to) {
            self.call_frog();
            self.world.hero.step(dir);
            self.leave(from);
            self.report(if self.world.grid.is_solid(to) { Event::Opened } else { Event::Stepped });
            if self.world.grid.block(to) == Block::Teleporter {
                self.teleport();
            }
            self.now.legs.pushed = from;
            self.leave(self.world.hero.cell);
            self.pick_up(self.world.hero.cell);
        }
    }

    /// The frog hops to where the hero stands.
    fn call_frog(&mut self) {
        let (frog, hero) = (&mut self.world.frog, self.world.hero.cell);
        if frog.cell != hero {
            let dir = frog.cell.toward(hero);
            frog.step(dir);
            frog.cell = hero;
            if dir.x() != 0 {
                frog.facing = dir;
            }
        }
    }
}
