//! What X and the left button do: aiming, the swing, and the hold that works along a line.

use super::{Game, VIEW_HEIGHT};
use crate::catalog::{Action, Block, Event, Item, Use};
use crate::input::{Buttons, DELIBERATE_FRAMES, Input};
use crate::world::Cell;
use bytemuck::Zeroable;

/// A swing lands on this frame, counting the press as the first. Until then Z can still make it the cheat chord.
const SWING_FRAMES: u8 = 4;
/// How long the hero is seen to swing.
const POSE_FRAMES: u8 = 9;

#[derive(Clone, Copy, Zeroable)]
pub struct Hand {
    /// The bracketed tile.
    pub target: Cell,
    /// The pointer chose it. From the campfire, that saves only if it chose the campfire.
    pub(super) pointed: bool,
    /// The tile of the last swing.
    pub struck: Cell,
    /// Frames until the swing lands.
    swing: u8,
    /// Frames for which the swing is still seen.
    pub pose: u8,
    /// The button has been down ever since it began to mine or place.
    repeating: bool,
    /// Frames for which the button has been down on one tile.
    steady: u32,
}

impl Hand {
    pub fn is_swinging(&self) -> bool {
        self.swing > 0
    }

    pub fn stop(&mut self) {
        (self.swing, self.pose, self.repeating) = (0, 0, false);
    }

    pub(super) fn set_target(&mut self, target: Cell) {
        if core::mem::replace(&mut self.target, target) != target {
            self.steady = 0;
        }
    }

    pub(super) fn count_hold(&mut self, is_down: bool) {
        self.steady = if is_down { self.steady.wrapping_add(1) } else { 0 };
    }

    pub(super) fn is_deliberate(&self) -> bool {
        self.steady >= DELIBERATE_FRAMES
    }
}

impl Game {
    pub(super) fn aim(&mut self, input: &Input) {
        let (at, pointed) = (input.aim.at, input.aim.pointed && input.aim.at.y < VIEW_HEIGHT);
        let target = if pointed {
            Cell::at_pixel(self.camera_x() + at.x, self.camera_y() + at.y)
        } else {
            self.world.hero.front()
        };
        let hand = &mut self.now.hand;
        hand.set_target(target);
        // A swing lands as it was aimed, and a line never jumps between the pointer's tile and the one in front.
        if !hand.is_swinging() && hand.pointed != pointed {
            (hand.pointed, hand.repeating) = (pointed, false);
        }
    }

    pub(super) fn use_hand(&mut self, input: &Input) {
        self.aim(input);
        self.now.hand.pose = self.now.hand.pose.saturating_sub(1);
        // A drag ends where it leaves the view: coming back elsewhere would draw a line that nobody meant.
        let reaches = input.reaches(VIEW_HEIGHT);
        self.now.hand.repeating &= reaches;
        // Pushing on with X held is clearing a line, and no wish to throw anything away.
        self.now.hand.count_hold(reaches && !input.holds(Buttons::ARROWS));
        if reaches && input.presses(Buttons::ACT) {
            self.start_swing(input);
        }

        if self.now.hand.swing > 1 {
            self.now.hand.swing -= 1;
        } else if self.now.hand.is_swinging() {
            self.land();
        } else if self.world.hero.is_still() {
            if self.now.hand.repeating && self.now.hand.steady == DELIBERATE_FRAMES && self.world.held == Item::Pickaxe
            {
                self.work(true);
            }
            // The pointer may have crossed several tiles since the last frame.
            while self.now.hand.repeating && self.now.hand.struck != self.now.hand.target {
                self.now.hand.struck = self.now.hand.struck.step(self.now.hand.struck.toward(self.now.hand.target));
                self.work(true);
            }
        }
    }

    fn start_swing(&mut self, input: &Input) {
        // Presses can come faster than swings land, and each one counts.
        if self.now.hand.is_swinging() {
            self.land();
            self.aim(input);
        }
        let (hand, hero) = (&mut self.now.hand, &mut self.world.hero);
        *hand = Hand { struck: hand.target, swing: SWING_FRAMES, pose: POSE_FRAMES, repeating: true, ..*hand };
        if hand.pointed && hand.target != hero.cell {
            hero.facing = hero.cell.toward(hand.target);
        }
        self.report(Event::Swung);
    }

    fn land(&mut self) {
        let cell = self.now.hand.struck;
        let action = self.action_at(cell);
        match action {
            // A save waits for the step to end.
            Action::Save | Action::Sleep if !self.world.hero.is_still() => return,
            Action::Nothing | Action::Take | Action::TakeLever | Action::Place => {
                self.now.hand.swing = 0;
                return self.work(false);
            }
            _ => (self.now.hand.swing, self.now.hand.repeating) = (0, false),
        }
        self.perform(action, cell);
    }

    /// Mines or places at the struck tile. A repeat passes over tiles that don't suit it, without complaint.
    fn work(&mut self, repeat: bool) {
        let cell = self.now.hand.struck;
        let (event, item) = match self.world.held.info().usage {
            Use::Place(block) => (self.place(cell, block), self.world.held),
            _ if repeat && self.world.grid.block(cell) == Block::Campfire => return,
            _ => self.mine_by_hand(cell),
        };
        if repeat {
            use Event::{HeroInTheWay, NothingToTake, Occupied, Protected, TooFar};
            if matches!(event, NothingToTake | Occupied | HeroInTheWay | Protected | TooFar) {
                return;
            }
            self.now.hand.pose = POSE_FRAMES;
        }
        self.now.hand.repeating &= event != Event::NoneLeft;
        self.report_at(event, item, cell);
    }
}
