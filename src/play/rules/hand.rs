//! The hero's hand: aiming, the swing, and the hold that works along a line.

use super::building::{self, DISCARD_FRAMES};
use crate::catalog::{Action, Block, Event, Item, Refusal, Use};
use crate::play::{Effort, Intent, Log};
use crate::world::{Cell, Hero, World};

/// A swing lands on this frame, counting the press as the first. Until then Z can still make it the cheat chord.
const SWING_FRAMES: u8 = 4;
/// How long the hero is seen to swing.
const POSE_FRAMES: u8 = 9;

/// Why the hand is on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Swing,
    /// A line is passing over it. It passes over tiles that don't suit it, without complaint.
    Line,
}

/// What comes of a swing.
#[derive(Clone, Copy)]
pub enum Landing {
    Nothing,
    /// It mines or places.
    Work,
    Use,
}

pub fn aim(hero: &mut Hero, intent: &Intent) {
    let hand = &mut hero.hand;
    hand.set_target(intent.aim.map_or(hero.actor.front(), |[x, y]| Cell::at_pixel(x, y)));
    // A swing lands as it was aimed, and a line never jumps between a tile that is pointed at and the one in front.
    if !hand.is_swinging() && hand.is_pointing != intent.aim.is_some() {
        hand.is_pointing = intent.aim.is_some();
        hand.is_repeating = false;
    }
}

/// `strike` is told whenever the hand comes down on `Hand::struck`.
pub fn act(world: &mut World, log: &mut Log, intent: &Intent, strike: impl Fn(&mut World, &mut Log, Stroke)) {
    aim(&mut world.hero, intent);
    let hand = &mut world.hero.hand;
    hand.pose = hand.pose.saturating_sub(1);
    hand.is_repeating &= intent.is_at_work();
    if intent.is_new {
        hand.stopped_walk = core::mem::take(&mut hand.has_destination);
    }
    // Pushing on while at work is clearing a line, and no wish to throw anything away.
    hand.count_steady(intent.is_at_work() && intent.ways.is_empty());
    if intent.effort == Effort::Begins {
        // Swings can be asked for faster than they land, and each one counts.
        if hand.is_swinging() {
            strike(world, log, Stroke::Swing);
            aim(&mut world.hero, intent);
        }
        start_swing(&mut world.hero, log);
    }
    match world.hero.hand.swing {
        0 if world.hero.actor.is_still() => work_line(world, log, strike),
        0 => {}
        1 => strike(world, log, Stroke::Swing),
        _ => world.hero.hand.swing -= 1,
    }
}

fn start_swing(hero: &mut Hero, log: &mut Log) {
    let (hand, actor) = (&mut hero.hand, &mut hero.actor);
    hand.struck = hand.target;
    hand.swing = SWING_FRAMES;
    hand.pose = POSE_FRAMES;
    hand.is_repeating = true;
    if hand.is_pointing && hand.target != actor.cell {
        actor.facing = actor.cell.toward(hand.target);
    }
    log.tell(Event::Swung);
}

/// Ends a swing that means `action`.
pub fn land(hero: &mut Hero, action: Action) -> Landing {
    // A rest waits for the step to end.
    if matches!(action, Action::Save | Action::Sleep) && !hero.actor.is_still() {
        return Landing::Nothing;
    }
    let hand = &mut hero.hand;
    hand.swing = 0;
    // A click on the way was aimed at a moving view, so it may lead elsewhere, but takes nothing and starts no drag.
    let is_unsteady = hand.stopped_walk && hand.is_pointing;
    hand.is_repeating &= !is_unsteady;
    if action == Action::Go {
        hand.destination = hand.struck;
        hand.has_destination = true;
        Landing::Nothing
    } else if !action.is_work() {
        hand.is_repeating = false;
        Landing::Use
    } else if is_unsteady {
        Landing::Nothing
    } else {
        Landing::Work
    }
}

fn work_line(world: &mut World, log: &mut Log, strike: impl Fn(&mut World, &mut Log, Stroke)) {
    let hero = &world.hero;
    if hero.hand.is_repeating && hero.hand.steady == DISCARD_FRAMES && hero.held == Item::Pickaxe {
        strike(world, log, Stroke::Line);
    }
    // The aim may have crossed several tiles since the last frame.
    while let hand = &mut world.hero.hand
        && hand.is_repeating
        && hand.struck != hand.target
    {
        hand.struck = hand.struck.step(hand.struck.toward(hand.target));
        strike(world, log, Stroke::Line);
    }
}

/// Mines or places at the struck tile, unless the place has an `objection`.
pub fn work(world: &mut World, log: &mut Log, stroke: Stroke, objection: Option<Refusal>) {
    use Refusal::{HeroInTheWay, NoneLeft, NothingToTake, Occupied, Protected, TakesAHold, TooFar};
    let cell = world.hero.hand.struck;
    // A click on the campfire walks there, so a pointer takes it by a hold.
    let is_insistent = world.hero.hand.has_destination && world.hero.hand.steady == DISCARD_FRAMES;
    let outcome = match world.hero.held.info().usage {
        _ if stroke == Stroke::Line && world.grid.block(cell) == Block::Campfire && !is_insistent => return,
        _ if let Some(refusal) = objection => Err(refusal.into()),
        Use::Place(block) => building::place(world, log, cell, block),
        _ => building::mine_by_hand(world, log, cell),
    };
    let hand = &mut world.hero.hand;
    match outcome.map_err(|refused| refused.reason) {
        Err(NothingToTake | Occupied | HeroInTheWay | Protected | TooFar | TakesAHold) if stroke == Stroke::Line => {
            return;
        }
        Err(NoneLeft) => hand.is_repeating = false,
        _ => {}
    }
    hand.has_destination = false;
    if stroke == Stroke::Line {
        hand.pose = POSE_FRAMES;
    }
    log.note(outcome);
}
