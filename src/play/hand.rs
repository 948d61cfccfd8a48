//! The hero's hand: aiming, the swing, and the hold that works along a line.

use super::building::{self, DISCARD_FRAMES};
use super::{Effort, Intent, Log, actions};
use crate::catalog::{Action, Block, Event, Item, Refusal, Use};
use crate::world::{Cell, Hero, World};

/// A swing lands on this frame, counting the press as the first. Until then Z can still make it the cheat chord.
const SWING_FRAMES: u8 = 4;
/// How long the hero is seen to swing.
const POSE_FRAMES: u8 = 9;

/// Why the hand is on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Swing,
    /// A line is passing over it. It passes over tiles that don't suit it, without complaint.
    Line,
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

pub fn act(world: &mut World, log: &mut Log, intent: &Intent) {
    aim(&mut world.hero, intent);
    let hand = &mut world.hero.hand;
    hand.pose = hand.pose.saturating_sub(1);
    hand.is_repeating &= intent.is_at_work();
    if intent.is_new {
        hand.ended_errand = core::mem::take(&mut hand.has_errand);
    }
    // Pushing on while at work is clearing a line, and no wish to throw anything away.
    hand.count_steady(intent.is_at_work() && intent.ways.is_empty());
    if intent.effort == Effort::Begins {
        // Swings can be asked for faster than they land, and each one counts.
        if hand.is_swinging() {
            land(world, log);
            aim(&mut world.hero, intent);
        }
        start_swing(&mut world.hero, log);
    }
    match world.hero.hand.swing {
        0 if world.hero.actor.is_still() => work_line(world, log),
        0 => {}
        1 => land(world, log),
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

fn land(world: &mut World, log: &mut Log) {
    let cell = world.hero.hand.struck;
    let action = actions::action_at(world, cell);
    // A rest waits for the step to end.
    if matches!(action, Action::Save | Action::Sleep) && !world.hero.actor.is_still() {
        return;
    }
    world.hero.hand.swing = 0;
    let hand = &mut world.hero.hand;
    // A click on the way was aimed at a moving view, so it may lead elsewhere, but takes nothing and starts no drag.
    let is_unsteady = hand.ended_errand && hand.is_pointing;
    hand.is_repeating &= !is_unsteady;
    if action == Action::Go {
        hand.errand = cell;
        hand.has_errand = true;
    } else if action.is_work() {
        if !is_unsteady {
            work(world, log, Stroke::Swing);
        }
    } else {
        world.hero.hand.is_repeating = false;
        let outcome = actions::perform(world, log, action, cell);
        log.note(outcome);
    }
}

fn work_line(world: &mut World, log: &mut Log) {
    let hero = &world.hero;
    if hero.hand.is_repeating && hero.hand.steady == DISCARD_FRAMES && hero.held == Item::Pickaxe {
        work(world, log, Stroke::Line);
    }
    // The aim may have crossed several tiles since the last frame.
    while let hand = &mut world.hero.hand
        && hand.is_repeating
        && hand.struck != hand.target
    {
        hand.struck = hand.struck.step(hand.struck.toward(hand.target));
        work(world, log, Stroke::Line);
    }
}

/// Mines or places at the struck tile.
fn work(world: &mut World, log: &mut Log, stroke: Stroke) {
    use Refusal::{HeroInTheWay, NoneLeft, NothingToTake, Occupied, Protected, TooFar};
    let cell = world.hero.hand.struck;
    // A click on the campfire walks there, so a pointer takes it by a hold.
    let is_insistent = world.hero.hand.has_errand && world.hero.hand.steady == DISCARD_FRAMES;
    let outcome = match world.hero.held.info().usage {
        Use::Place(block) => building::place(world, log, cell, block),
        _ if stroke == Stroke::Line && world.grid.block(cell) == Block::Campfire && !is_insistent => return,
        _ => building::mine_by_hand(world, log, cell),
    };
    let hand = &mut world.hero.hand;
    match outcome.map_err(|refused| refused.reason) {
        Err(NothingToTake | Occupied | HeroInTheWay | Protected | TooFar) if stroke == Stroke::Line => return,
        Err(NoneLeft) => hand.is_repeating = false,
        _ => {}
    }
    hand.has_errand = false;
    if stroke == Stroke::Line {
        hand.pose = POSE_FRAMES;
    }
    log.note(outcome);
}
