//! Which goals are reached, and which one the goal line shows. Each place has its own `advice`.

use super::island::{self, Plan, quest};
use super::{Log, ruins, well};
use crate::assets::Text;
use crate::catalog::{Event, Goal, Item, Proof, Realm};
use crate::world::{Cell, Story, World};
use bytemuck::Zeroable;

/// Frames between searches for the goal's nearest place.
const SEARCH_EVERY: u32 = 32;

/// What the goal line shows.
#[derive(Clone, Copy, Zeroable)]
pub struct Compass {
    /// The goal that `place` belongs to.
    searched: Goal,
    /// The next step, or the advice for what is in its way.
    pub goal: Goal,
    pub plan: Plan,
    /// What its words' `{$}` and `{#}` stand for.
    pub subject: Text,
    pub number: u32,
    pub has_place: bool,
    pub place: Cell,
}

pub fn reach(story: &mut Story, log: &mut Log, goal: Goal) {
    if !story.has(goal) {
        // The bits from the first row that it covers to its own.
        let first = goal.info().covers_from.unwrap_or(goal);
        story.goals |= (2 << goal as u32) - (1 << first as u32);
        log.tell(Event::Reached);
    }
}

pub fn follow(compass: &mut Compass, world: &mut World, log: &mut Log) {
    if !world.is_adventure() {
        return;
    }
    for goal in Goal::all() {
        let is_proved = match goal.info().proof {
            Proof::Having(count, item) => world.hero.bag[item] >= count,
            Proof::After(event) => log.has(event),
            Proof::ByRule | Proof::Never => false,
        };
        if is_proved {
            reach(&mut world.story, log, goal);
        }
    }
    loop {
        point_to(compass, world, next_goal(world));
        if compass.goal != Goal::Fences || compass.number > 0 {
            return;
        }
        reach(&mut world.story, log, Goal::Fences);
    }
}

fn next_goal(world: &World) -> Goal {
    let realm = if world.realm == Realm::Frog { Realm::Well } else { world.realm };
    let is_due = |&goal: &Goal| {
        let is_timely = goal != Goal::Night || world.story.is_after_dusk();
        goal.info().realm == realm && !world.story.has(goal) && is_timely
    };
    let next = Goal::all().find(is_due).unwrap_or(Goal::Roam);
    match world.realm {
        Realm::Classic | Realm::Island => quest::advice(world, next),
        Realm::Well | Realm::Frog => well::advice(world, next),
        Realm::Ruins => ruins::advice(world),
    }
}

/// Shows `step`, or else what keeps the player from it.
fn point_to(compass: &mut Compass, world: &World, step: Goal) {
    let survey = island::survey(world, step);
    let (goal, place) = match survey.trouble {
        Some((advice, cell)) => (advice, Some(cell)),
        // The search is slow, so its answer is kept for a while.
        None if step == compass.searched && !world.clock.is_multiple_of(SEARCH_EVERY) => {
            (step, compass.has_place.then_some(compass.place))
        }
        None if step == Goal::Gap => (step, well::nearest_gap(world)),
        None => (step, step.info().place.and_then(|block| world.grid.find(world.hero.cell(), block))),
    };
    let needs_pickaxe = match goal {
        Goal::Chop | Goal::ClearMark | Goal::MoveFire => world.hero.held != Item::Pickaxe,
        Goal::Sleep => world.hero.held.info().usage.is_spent(),
        _ => false,
    };
    let (has_place, place) = (place.is_some(), place.unwrap_or(world.campfire));
    *compass = Compass {
        searched: goal,
        goal: if needs_pickaxe { Goal::Pickaxe } else { goal },
        plan: survey.plan,
        subject: world.grid.block(place).info().name,
        number: survey.fences_wanted(&world.hero.bag),
        has_place,
        place,
    };
    quest::add_details(compass, world);
}
