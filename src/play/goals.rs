//! Which goals are reached, and which one to show.

use super::Game;
use crate::catalog::{Event, Goal, Item, Proof};
use crate::world::{Cell, FULL};
use bytemuck::Zeroable;

/// Frames between looks for the goal's nearest place.
const LOOK_EVERY: u32 = 32;
/// After dusk, the way home is shown from farther than this many tiles.
const HOME_RANGE: i32 = 4;

/// What the goal line shows.
#[derive(Clone, Copy, Zeroable)]
pub struct Compass {
    pub goal: Goal,
    pub has_place: bool,
    pub place: Cell,
}

impl Game {
    pub(super) fn prove(&mut self, proof: Proof) {
        if let Some(goal) = Goal::all().find(|goal| goal.info().proof == proof) {
            self.reach(goal);
        }
    }

    fn reach(&mut self, goal: Goal) {
        if self.world.is_adventure() && !self.world.story.has(goal) {
            let covers = u32::from(goal.info().covers);
            self.world.story.goals |= ((2 << covers) - 1) << (goal as u32 - covers);
            self.report(Event::Reached);
        }
    }

    pub(super) fn follow_goals(&mut self) {
        for goal in Goal::all() {
            if matches!(goal.info().proof, Proof::Having(item) if self.world.bag[item] > 0) {
                self.reach(goal);
            }
        }
        let (goal, world) = (self.next_goal(), &self.world);
        if goal != self.now.compass.goal || world.clock.is_multiple_of(LOOK_EVERY) {
            let place = goal.info().place.and_then(|block| world.grid.find(world.hero.cell, block));
            self.now.compass = Compass { goal, has_place: place.is_some(), place: place.unwrap_or(world.campfire) };
        }
    }

    fn next_goal(&self) -> Goal {
        let world = &self.world;
        let late = world.story.is_after_dusk();
        if late && world.bag[Item::Campfire] == 0 && world.hero.cell.ring(world.campfire) > HOME_RANGE {
            Goal::Homeward
        } else if late && self.now.sheltered {
            Goal::Sleep
        } else if world.vitals.food == 0 && world.vitals.health < FULL {
            Goal::Eat
        } else {
            Goal::all().find(|&goal| !world.story.has(goal) && (late || goal != Goal::Night)).unwrap_or(Goal::Roam)
        }
    }
}
