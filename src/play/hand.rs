//! What X and the left button do: aiming, the swing, and the hold that works along a line.

use super::{Game, VIEW_HEIGHT};
use crate::assets::Text;
use crate::catalog::{Block, Event, Use, catalog};
use crate::input::{Buttons, Input};
use crate::world::Cell;
use bytemuck::Zeroable;

/// A swing lands on this frame, counting the press as the first. Until then Z can still make it the cheat chord.
const SWING_FRAMES: u8 = 4;
/// How long the hero is seen to swing.
const POSE_FRAMES: u8 = 9;

catalog! {
    /// What a fresh X does, and the HUD's words for it, where `{$}` is the tile's name.
    Action: Text {
        Nothing => Text::ACTION_NOTHING,
        Save => Text::ACTION_SAVE,
        Take => Text::ACTION_TAKE,
        Place => Text::ACTION_PLACE,
        Read => Text::ACTION_READ,
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct Hand {
    /// The bracketed tile.
    pub target: Cell,
    /// The tile of the last swing.
    pub struck: Cell,
    /// Frames until the swing lands.
    swing: u8,
    /// Frames for which the swing is still seen.
    pub pose: u8,
    /// The button has been down ever since it began to mine or place.
    repeating: bool,
}

impl Hand {
    pub fn is_swinging(&self) -> bool {
        self.swing > 0
    }

    pub fn stop(&mut self) {
        (self.swing, self.pose, self.repeating) = (0, 0, false);
    }
}

impl Game {
    pub fn action(&self) -> Action {
        let world = &self.world;
        match world.held.info().usage {
            _ if world.grid.block(world.hero.cell) == Block::Campfire => Action::Save,
            Use::Mine if world.grid.block(self.hand.target).info().yields.is_some() => Action::Take,
            Use::Place(_) if world.bag[world.held] > 0 && self.has_room(self.hand.target) => Action::Place,
            Use::Read => Action::Read,
            _ => Action::Nothing,
        }
    }

    pub(super) fn aim(&mut self, input: &Input) {
        self.hand.target = if input.pointing && input.y < VIEW_HEIGHT {
            Cell::at_pixel(self.camera_x() + input.x, self.camera_y() + input.y)
        } else {
            self.world.hero.front()
        };
    }

    pub(super) fn use_hand(&mut self, input: &Input) {
        self.aim(input);
        self.hand.pose = self.hand.pose.saturating_sub(1);
        // A drag ends where it leaves the view: coming back elsewhere would draw a line that nobody meant.
        let reaches = input.holds(Buttons::X) || input.holds(Buttons::CLICK) && input.y < VIEW_HEIGHT;
        self.hand.repeating &= reaches;
        if reaches && input.presses(Buttons::ACT) {
            self.start_swing(input);
        }

        if self.hand.swing > 1 {
            self.hand.swing -= 1;
        } else if self.hand.is_swinging() {
            self.land();
        } else if self.world.hero.is_still() {
            // The pointer may have crossed several tiles since the last frame.
            while self.hand.repeating && self.hand.struck != self.hand.target {
                self.hand.struck = self.hand.struck.step(self.hand.struck.toward(self.hand.target));
                self.work(true);
            }
        }
    }

    fn start_swing(&mut self, input: &Input) {
        // Presses can come faster than swings land, and each one counts.
        if self.hand.is_swinging() {
            self.land();
        }
        let (hand, hero) = (&mut self.hand, &mut self.world.hero);
        *hand = Hand { struck: hand.target, swing: SWING_FRAMES, pose: POSE_FRAMES, repeating: true, ..*hand };
        if input.pointing && hand.target != hero.cell {
            hero.facing = hero.cell.toward(hand.target);
        }
        self.report(Event::Swung);
    }

    fn land(&mut self) {
        let event = match self.action() {
            // A save waits for the step to end.
            Action::Save if !self.world.hero.is_still() => return,
            Action::Save => Event::Rested,
            Action::Read => Event::Read,
            _ => {
                self.hand.swing = 0;
                return self.work(false);
            }
        };
        self.hand.stop();
        self.report(event);
    }

    /// Mines or places at the struck tile. A repeat passes over tiles that don't suit it, without complaint.
    fn work(&mut self, repeat: bool) {
        let cell = self.hand.struck;
        let (event, item) = match self.world.held.info().usage {
            Use::Place(block) => (self.place(cell, block), self.world.held),
            _ => match self.world.grid.block(cell) {
                Block::Campfire if repeat => return,
                block => match block.info().yields {
                    Some(item) => (self.mine(cell, item), item),
                    None => (Event::NothingToTake, self.world.held),
                },
            },
        };
        if repeat {
            if matches!(event, Event::NothingToTake | Event::Occupied | Event::HeroInTheWay) {
                return;
            }
            self.hand.pose = POSE_FRAMES;
        }
        self.hand.repeating &= event != Event::NoneLeft;
        self.report_at(event, item, cell);
    }
}
