//! Turning and walking, tile by tile.

use super::Game;
use crate::catalog::{Block, Event};
use crate::input::{Buttons, Input};
use crate::world::{Actor, Cell, Dir};
use bytemuck::Zeroable;

/// An arrow in a new direction that is let go within this many frames only turns.
const TURN_FRAMES: u8 = 8;
/// Pixels a frame.
const WALK_SPEED: i32 = 1;
const CHEAT_SPEED: i32 = 2;

/// More than a thumb gets ahead of the hero. A power of two, so that the counts may wrap.
const MOST_TAPS: usize = 16;

/// What one press of an arrow asks for.
#[derive(Clone, Copy, Zeroable)]
struct Tap {
    dir: Dir,
    turns: bool,
    steps: bool,
}

#[derive(Clone, Copy, Zeroable)]
pub struct Legs {
    /// The arrow that was pressed last, while it is held.
    arrow: Buttons,
    /// How much longer it must be held to make a step.
    turn_frames: u8,
    /// The hero's facing once every tap is answered.
    facing: Dir,
    /// The boulder that this press has already pushed.
    pushed: Cell,
    made: usize,
    answered: usize,
    /// A ring. Taps during a step or a swing count when it ends, each in its turn.
    taps: [Tap; MOST_TAPS],
}

impl Legs {
    fn listen(&mut self, input: &Input, hero: &Actor) {
        if self.made == self.answered {
            self.facing = hero.facing;
        }
        if let Some(dir) = Dir::of(input.pressed) {
            let turns = !input.holds(Buttons::X);
            let steps = dir == self.facing || !turns;
            self.made = self.made.wrapping_add(1);
            self.taps[self.made % MOST_TAPS] = Tap { dir, turns, steps };
            self.facing = if turns { dir } else { self.facing };
            self.turn_frames = if steps { 0 } else { TURN_FRAMES };
            (self.arrow, self.pushed) = (input.pressed & Buttons::ARROWS, hero.cell);
        } else if input.holds(self.arrow) {
            self.taps[self.made % MOST_TAPS].steps |= self.turn_frames == 1;
            self.turn_frames = self.turn_frames.saturating_sub(1);
        } else {
            (self.arrow, self.turn_frames) = (input.held & Buttons::ARROWS, 0);
        }
    }

    /// The oldest tap, or else the arrow that is held.
    fn next(&mut self, input: &Input) -> Option<Tap> {
        if self.made == self.answered {
            let (turns, steps) = (!input.holds(Buttons::X), self.turn_frames == 0);
            return Dir::of(self.arrow).map(|dir| Tap { dir, turns, steps });
        }
        self.answered = self.answered.wrapping_add(1);
        Some(self.taps[self.answered % MOST_TAPS])
    }
}

impl Game {
    pub(super) fn walk(&mut self, input: &Input) {
        let (legs, hero) = (&mut self.now.legs, &mut self.world.hero);
        legs.listen(input, hero);
        let is_free = hero.is_still() && !self.now.hand.is_swinging() && !input.holds(Buttons::Z);
        if is_free && let Some(tap) = legs.next(input) {
            if tap.turns {
                hero.facing = tap.dir;
            }
            if tap.steps {
                self.step(tap.dir);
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
