//! Which goal the goal line shows. Each place has its own `advice`.

use super::island::{self, Plan, quest};
use super::rules::goals::{self, Compass};
use super::{Game, raid, ruins, well};
use crate::catalog::{Goal, Item, Realm};
use crate::world::World;

/// Frames between searches for the goal's nearest place.
const SEARCH_EVERY: u32 = 32;

impl Game {
    pub fn follow_goals(&mut self) {
        let Self { compass, plan, world, log, .. } = self;
        if !world.is_adventure() {
            return;
        }
        goals::reach_proved(&mut world.story, log, &world.hero.bag);
        loop {
            *plan = point_to(compass, world, next_goal(world));
            if compass.goal != Goal::Fences || compass.number > 0 {
                return;
            }
            goals::reach(&mut world.story, log, Goal::Fences);
        }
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
        Realm::Raid => Goal::Defend,
        Realm::Well | Realm::Frog => well::advice(world, next),
        Realm::Ruins => ruins::advice(world),
    }
}

/// Shows `step`, or else what keeps the player from it. Returns what it marks out.
fn point_to(compass: &mut Compass, world: &World, step: Goal) -> Plan {
    let survey = island::survey(world, step);
    // The search is slow, so its answer is kept for a while.
    let is_known = step == compass.searched && !world.clock.is_multiple_of(SEARCH_EVERY);
    let (goal, place) = match survey.trouble {
        Some((advice, cell)) => (advice, Some(cell)),
        None if is_known => (step, compass.has_place.then_some(compass.place)),
        None if step == Goal::Gap => (step, well::nearest_gap(&world.grid, world.hero.cell())),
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
        subject: world.grid.block(place).info().name,
        number: survey.fences_wanted(&world.hero.bag),
        has_place,
        place,
        ..*compass
    };
    match world.realm {
        Realm::Raid => raid::add_details(compass, world),
        _ => quest::add_details(compass, world),
    }
    if !(world.realm.info().is_side_on && has_place) {
        compass.via = compass.place;
    } else if !is_known {
        compass.via = well::first_turn(world, place);
    }
    survey.plan
}
