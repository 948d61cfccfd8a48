//! Reaching a goal, and what the goal line holds.

use crate::assets::Text;
use crate::catalog::{Event, Goal, Proof};
use crate::play::Log;
use crate::world::{Bag, Cell, Story};
use bytemuck::Zeroable;

/// What the goal line shows.
#[derive(Clone, Copy, Zeroable)]
pub struct Compass {
    /// The goal that `place` belongs to.
    pub searched: Goal,
    /// The next step, or the advice for what is in its way.
    pub goal: Goal,
    /// What its words' `{$}` and `{#}` stand for.
    pub subject: Text,
    pub number: u32,
    pub has_place: bool,
    pub place: Cell,
    /// Where its arrows point: at the place or, in the well, at the first turn on the way there.
    pub via: Cell,
}

pub fn reach(story: &mut Story, log: &mut Log, goal: Goal) {
    if !story.has(goal) {
        // The bits from the first row that it covers to its own.
        let first = goal.info().covers_from.unwrap_or(goal);
        story.goals |= (2 << goal as u32) - (1 << first as u32);
        log.tell(Event::Reached);
    }
}

/// Reaches each goal that the bag or this frame's log proves.
pub fn reach_proved(story: &mut Story, log: &mut Log, bag: &Bag) {
    for goal in Goal::all() {
        let is_proved = match goal.info().proof {
            Proof::Having(count, item) => bag[item] >= count,
            Proof::After(event) => log.has(event),
            Proof::ByRule | Proof::Never => false,
        };
        if is_proved {
            reach(story, log, goal);
        }
    }
}
