//! All that there is to the hero.

use super::{Actor, Bag, Cell, Dir, Vitals, Ways};
use crate::catalog::{Item, Realm, Use};
use bytemuck::Zeroable;

/// A die for each level, and one for striking first.
pub const MOST_DICE: usize = Vitals::TOP_LEVEL as usize + 1;
/// More than a thumb gets ahead of the hero. A power of two, so that the counts may wrap.
pub const MOST_TAPS: usize = 16;
/// Bare hands hit on this face or a higher one. Each grade of sword lowers it by one.
const BARE_HANDS: u8 = 5;

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Hero {
    /// In the well, its cell and facing follow the frog's body.
    pub actor: Actor,
    pub held: Item,
    /// Frames for which nothing attacks.
    pub grace: u8,
    /// Frames for which a hit holds everything still.
    pub hit_pause: u8,
    pub roll: Roll,
    pub hand: Hand,
    pub vitals: Vitals,
    pub bag: Bag,
    pub legs: Legs,
}

/// The last roll of the dice.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Roll {
    /// From 1 to 6, then zeroes for the dice that were not rolled.
    pub faces: [u8; MOST_DICE],
    pub damage: u8,
    /// Frames for which it is still shown.
    pub frames_left: u8,
}

/// `play/rules/hand.rs` moves it.
#[derive(Clone, Copy, Zeroable)]
pub struct Hand {
    /// The bracketed tile.
    pub target: Cell,
    /// The target was picked out, and is not just the tile in front.
    pub is_pointing: bool,
    /// The tile of the last swing.
    pub struck: Cell,
    /// Frames until the swing lands.
    pub swing: u8,
    /// Frames for which the swing is still seen.
    pub pose: u8,
    /// It has been at work ever since it began to mine or place.
    pub is_repeating: bool,
    /// Frames for which it has been at work on one tile.
    pub steady: u32,
    /// The tile that the hero is walking to, since it was pointed at.
    pub destination: Cell,
    pub has_destination: bool,
    /// The latest press stopped such a walk.
    pub stopped_walk: bool,
}

/// One wish to turn or step.
#[derive(Clone, Copy, Zeroable)]
pub struct Tap {
    pub dir: Dir,
    pub turns: bool,
    pub steps: bool,
}

/// `play/rules/walking.rs` moves them.
#[derive(Clone, Copy, Zeroable)]
pub struct Legs {
    /// The way that was asked for last, while it still is.
    pub way: Ways,
    /// For how much longer it must be asked for, to make a step.
    pub turn_frames: u8,
    /// The hero's facing after the latest tap.
    pub facing: Dir,
    /// The boulder that this wish has already pushed.
    pub pushed: Cell,
    pub taps_made: usize,
    pub taps_answered: usize,
    /// A ring. Taps during a step or a swing count when it ends, each in its turn.
    pub taps: [Tap; MOST_TAPS],
}

impl Hero {
    pub fn cell(&self) -> Cell {
        self.actor.cell
    }

    pub fn has_taps_left(&self) -> bool {
        self.legs.taps_made != self.legs.taps_answered
    }

    /// The way that the hero faces once every tap is answered.
    pub fn coming_facing(&self) -> Dir {
        if self.has_taps_left() { self.legs.facing } else { self.actor.facing }
    }

    /// Forgets whatever the hero was in the middle of.
    pub fn come_to_rest(&mut self) {
        self.grace = 0;
        self.hit_pause = 0;
        self.roll.frames_left = 0;
        self.hand = Hand::zeroed();
        self.legs = Legs::zeroed();
        self.hand.target = self.actor.front();
    }

    /// The held item counts when it has run out too, so that X never turns into something else unasked.
    pub fn can_hold(&self, item: Item, realm: Realm) -> bool {
        (self.bag[item] > 0 || item == self.held) && item.usage_in(realm).is_held()
    }

    /// What is left to use the held item with.
    pub fn supply(&self) -> u32 {
        match self.held.info().usage {
            Use::Shoot => self.bag[Item::Arrow].into(),
            Use::Cast(_) => self.vitals.mana,
            _ => self.bag[self.held].into(),
        }
    }

    /// The lowest face of a die that hits.
    pub fn hitting_face(&self) -> u8 {
        BARE_HANDS - self.bag[Item::WoodSword] - self.bag[Item::StoneSword] - self.bag[Item::IronSword]
    }
}

impl Hand {
    pub fn is_swinging(&self) -> bool {
        self.swing > 0
    }

    pub fn stop(&mut self) {
        self.swing = 0;
        self.pose = 0;
        self.is_repeating = false;
        self.has_destination = false;
    }

    pub fn set_target(&mut self, target: Cell) {
        if core::mem::replace(&mut self.target, target) != target {
            self.steady = 0;
        }
    }

    pub fn count_steady(&mut self, is_at_work: bool) {
        self.steady = if is_at_work { self.steady.wrapping_add(1) } else { 0 };
    }
}
