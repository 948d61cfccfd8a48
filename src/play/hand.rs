//! What X and the left button do: aiming, the swing, and the hold that works along a line.

use super::{Game, VIEW_HEIGHT};
use crate::assets::Text;
use crate::catalog::{Action, Block, Event, Item, Realm, Use};
use crate::input::{Buttons, Input};
use crate::world::{Cell, CreatureId};
use bytemuck::Zeroable;

/// A swing lands on this frame, counting the press as the first. Until then Z can still make it the cheat chord.
const SWING_FRAMES: u8 = 4;
/// How long the hero is seen to swing.
const POSE_FRAMES: u8 = 9;

#[derive(Clone, Copy, Zeroable)]
pub struct Hand {
    /// The bracketed tile.
    pub target: Cell,
    /// The pointer chose it. From the campfire, a click that can work on its tile does that instead of saving.
    pointed: bool,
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
    /// What a fresh X would do.
    pub fn action(&self) -> Action {
        self.action_at(self.now.hand.target)
    }

    fn action_at(&self, cell: Cell) -> Action {
        let world = &self.world;
        // The fire is the best place to defend it from, so there X uses what is held.
        let on_campfire = world.grid.block(world.hero.cell) == Block::Campfire
            && (world.held == Item::Pickaxe || !world.story.is_besieged());
        let rest = if self.now.sheltered && world.story.is_after_dusk() { Action::Sleep } else { Action::Save };
        // A pointer that reached across a room would skip its puzzle.
        let in_reach = world.realm != Realm::Ruins || cell.distance(world.hero.cell) <= 1;
        let offered = if in_reach { world.grid.block(cell).info().action } else { Action::Nothing };
        match self.usage(world.held) {
            Use::Mine if world.realm == Realm::Well && offered == Action::Nothing => Action::Lash,
            Use::Mine if world.realm == Realm::Well => offered,
            _ if world.realm == Realm::Well => Action::Place,
            _ if self.foe_on(cell).is_some() => Action::Fight,
            Use::Kindle if offered == Action::Nothing => Action::Kindle,
            _ if on_campfire && !self.now.hand.pointed => rest,
            Use::Mine if self.harvest(cell).is_some() && !(on_campfire && cell == world.hero.cell) => Action::Take,
            _ if offered != Action::Nothing => offered,
            Use::Place(block) if self.fit(cell, block).is_ok() => Action::Place,
            _ if on_campfire => rest,
            Use::Read => Action::Read,
            Use::Eat(_) => Action::Eat,
            Use::Shoot => Action::Shoot,
            Use::Cast(_) => Action::Cast,
            Use::Uncork => Action::Uncork,
            _ => Action::Nothing,
        }
    }

    /// The name of what the bracket is on.
    pub fn target_name(&self) -> Text {
        let (world, cell) = (&self.world, self.now.hand.target);
        match world.creatures.monster_on(cell) {
            Some(monster) => world.creatures.at(monster).species.info().name,
            None => world.grid.block(cell).info().name,
        }
    }

    /// The monster on `cell`, if that is within a sword's reach.
    fn foe_on(&self, cell: Cell) -> Option<CreatureId> {
        self.world.creatures.monster_on(cell).filter(|_| cell.distance(self.world.hero.cell) <= 1)
    }

    pub(super) fn aim(&mut self, input: &Input) {
        self.now.hand.pointed = input.pointing && input.y < VIEW_HEIGHT;
        self.now.hand.target = if self.now.hand.pointed {
            Cell::at_pixel(self.camera_x() + input.x, self.camera_y() + input.y)
        } else {
            self.world.hero.front()
        };
    }

    pub(super) fn use_hand(&mut self, input: &Input) {
        self.aim(input);
        self.now.hand.pose = self.now.hand.pose.saturating_sub(1);
        // A drag ends where it leaves the view: coming back elsewhere would draw a line that nobody meant.
        let reaches = input.reaches(VIEW_HEIGHT);
        self.now.hand.repeating &= reaches;
        if reaches && input.presses(Buttons::ACT) {
            self.start_swing(input);
        }

        if self.now.hand.swing > 1 {
            self.now.hand.swing -= 1;
        } else if self.now.hand.is_swinging() {
            self.land();
        } else if self.world.hero.is_still() {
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
        }
        let (hand, hero) = (&mut self.now.hand, &mut self.world.hero);
        *hand = Hand { struck: hand.target, swing: SWING_FRAMES, pose: POSE_FRAMES, repeating: true, ..*hand };
        if input.pointing && hand.target != hero.cell {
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
            Action::Nothing | Action::Take | Action::Place => {
                self.now.hand.swing = 0;
                return self.work(false);
            }
            _ => (self.now.hand.swing, self.now.hand.repeating) = (0, false),
        }
        match action {
            Action::Fight => self.foe_on(cell).into_iter().for_each(|foe| self.fight(foe, true)),
            Action::Save | Action::Sleep | Action::Descend | Action::Enter if self.world.story.is_besieged() => {
                self.report(Event::Besieged)
            }
            Action::Save | Action::Sleep => self.rest(action == Action::Sleep),
            Action::Throw => self.throw_lever(cell),
            Action::Trade => self.report(Event::Greeted),
            Action::Descend => self.report(Event::Descended),
            Action::Enter => self.report(if self.world.bag[Item::Key] > 0 { Event::Entered } else { Event::Locked }),
            Action::Open => self.open(cell),
            Action::Kindle => self.kindle(),
            Action::Read => self.report(Event::Read),
            _ => self.use_held(),
        }
    }

    /// Mines or places at the struck tile. A repeat passes over tiles that don't suit it, without complaint.
    fn work(&mut self, repeat: bool) {
        let cell = self.now.hand.struck;
        let (event, item) = match self.world.held.info().usage {
            Use::Place(block) => (self.place(cell, block), self.world.held),
            _ if repeat && self.world.grid.block(cell) == Block::Campfire => return,
            _ => self.mine(cell),
        };
        if repeat {
            if matches!(event, Event::NothingToTake | Event::Occupied | Event::HeroInTheWay | Event::Protected) {
                return;
            }
            self.now.hand.pose = POSE_FRAMES;
        }
        self.now.hand.repeating &= event != Event::NoneLeft;
        self.report_at(event, item, cell);
    }
}
