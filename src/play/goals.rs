//! Which goals are reached, and which one to show.

use super::Game;
use crate::catalog::{Block, Event, Goal, Item, Proof, Realm};
use crate::world::{Cell, FULL, LAIR};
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
            if matches!(goal.info().proof, Proof::Having(count, item) if self.world.bag[item] >= count) {
                self.reach(goal);
            }
        }
        let (goal, world) = (self.next_goal(), &self.world);
        if goal != self.now.compass.goal || world.clock.is_multiple_of(LOOK_EVERY) {
            let place = match goal {
                Goal::Gap => world.grid.nearest(world.hero.cell, &|grid, cell| {
                    cell.y() == world.hero.cell.y() + 1 && grid.block(cell) != Block::Bedrock
                }),
                _ => goal.info().place.and_then(|block| world.grid.find(world.hero.cell, block)),
            };
            self.now.compass = Compass { goal, has_place: place.is_some(), place: place.unwrap_or(world.campfire) };
        }
    }

    fn next_goal(&self) -> Goal {
        let (world, story) = (&self.world, &self.world.story);
        let late = world.realm == Realm::Island && story.is_after_dusk();
        let due = |goal: Goal| goal.info().realm == world.realm && !story.has(goal) && (late || goal != Goal::Night);
        let next = Goal::all().find(|&goal| due(goal)).unwrap_or(Goal::Roam);
        // The frog's other moves are taught on its first search, each when it has a use.
        let learning = (Goal::Leaves as u8..=Goal::Treasure as u8).contains(&(next as u8));
        let floor = &world.floor;
        match () {
            () if world.realm == Realm::Ruins => match floor.number {
                LAIR if self.monsters_within(i32::MAX) > 0 => Goal::Keeper,
                LAIR => Goal::Return,
                _ if world.grid.block(world.treasure) != Block::Lock => Goal::Stairs,
                _ if floor.keys > 0 => Goal::FindLock,
                _ => Goal::FindKey,
            },
            () if story.is_besieged() => Goal::Defend,
            () if late && world.bag[Item::Campfire] == 0 && world.hero.cell.ring(world.campfire) > HOME_RANGE => {
                Goal::Homeward
            }
            () if late && self.now.sheltered => Goal::Sleep,
            () if due(Goal::Eat) && world.vitals.food == 0 && world.vitals.health < FULL => Goal::Eat,
            () if due(Goal::PutAway) && world.held != Item::Pickaxe => Goal::PutAway,
            () if learning
                && due(Goal::Catch)
                && world.vitals.food < FULL - 1
                && world.creatures.living().next().is_some() =>
            {
                Goal::Catch
            }
            () if learning
                && due(Goal::Swing)
                && (1..4).any(|up| world.grid.block(world.hero.cell.offset(0, -up)) == Block::Root) =>
            {
                Goal::Swing
            }
            () if learning
                && world.hero.cell.y() < world.treasure.y()
                && world.grid.block(world.hero.cell.offset(0, 1)) == Block::Bedrock =>
            {
                Goal::Gap
            }
            () => next,
        }
    }
}
