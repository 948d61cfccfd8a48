//! Which goals are reached, and which one to show.

use super::{Game, Plan};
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
    /// The goal that `place` belongs to.
    searched: Goal,
    /// The next step, or the advice for what is in its way.
    pub goal: Goal,
    pub plan: Plan,
    /// How many fences are still to be made.
    pub number: u32,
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
        loop {
            self.point_to(self.next_goal());
            if self.now.compass.goal != Goal::Fences || self.now.compass.number > 0 {
                break;
            }
            self.reach(Goal::Fences);
        }
    }

    /// Shows `step`, or else what keeps the player from it.
    fn point_to(&mut self, step: Goal) {
        let (world, old) = (&self.world, self.now.compass);
        let mut plan = match step {
            Goal::Fences | Goal::Shelter => Plan::Shelter,
            Goal::Beacon => Plan::Beacon,
            _ => Plan::None,
        };
        let survey = plan.survey(world);
        let (goal, place) = match survey.trouble {
            _ if world.carries_campfire() && (plan != Plan::None || step.info().place == Some(Block::Campfire)) => {
                plan = Plan::None;
                (Goal::Pitch, Some(world.campfire))
            }
            Some((advice, cell)) if step != Goal::Fences => (advice, Some(cell)),
            // The search is slow, so its answer is kept for a while.
            _ if step == old.searched && !world.clock.is_multiple_of(LOOK_EVERY) => {
                (step, old.has_place.then_some(old.place))
            }
            _ => (step, self.place_of(step)),
        };
        let needs_pickaxe = match goal {
            Goal::Chop | Goal::ClearMark | Goal::MoveFire => world.held != Item::Pickaxe,
            Goal::Sleep => world.held.info().usage.is_spent(),
            _ => false,
        };
        let (searched, goal) = (goal, if needs_pickaxe { Goal::Pickaxe } else { goal });
        let number = survey.fences_wanted(world);
        self.now.compass = Compass {
            searched,
            goal,
            plan,
            number,
            has_place: place.is_some(),
            place: place.unwrap_or(world.campfire),
        };
    }

    fn place_of(&self, goal: Goal) -> Option<Cell> {
        let (grid, hero) = (&self.world.grid, self.world.hero.cell);
        match goal {
            Goal::Gap => {
                grid.nearest(hero, &|grid, cell| cell.y() == hero.y() + 1 && grid.block(cell) != Block::Bedrock)
            }
            _ => goal.info().place.and_then(|block| grid.find(hero, block)),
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
            () if late && (world.carries_campfire() || world.hero.cell.ring(world.campfire) > HOME_RANGE) => {
                Goal::Homeward
            }
            () if late && self.now.sheltered => Goal::Sleep,
            () if due(Goal::Eat) && world.vitals.food == 0 && world.vitals.health < FULL => Goal::Eat,
            // A shelter that has lost a block or two is worth mending for the night.
            () if late && story.has(Goal::Shelter) && Plan::Shelter.survey(world).is_nearly_done() => Goal::Shelter,
            () if next == Goal::Kindle && !self.has_beacon() => Goal::Beacon,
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
