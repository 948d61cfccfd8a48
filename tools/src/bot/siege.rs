//! The last night: a wall, the beacon, and its defence at a person's pace.

use super::Bot;
use super::search::{Edge, first_move};
use crate::input::{NONE, RIGHT, X, Z};
use anyhow::{Result, ensure};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Goal, Item, Species, Traits};
use campcraft::world::{Cell, Creature, DUSK};

/// The fence stands this far from the fire, which leaves a path round the lanterns.
const RADIUS: i32 = 3;
const SPARE_FENCES: u8 = 4;
const ARROWS: u8 = 60;
/// What a person needs to take up a new task, and to find an item in the hotbar. The balance is measured with these.
const REACTION_FRAMES: u32 = 24;
const FUMBLE_FRAMES: u32 = 36;
/// Five presses a second.
const PRESS_FRAMES: u32 = 8;
/// How many tiles from the hero a monster is wholly on the screen.
const SIGHT: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Fight,
    Mend,
    Shoot,
    Watch,
}

impl Task {
    fn tool(self) -> Option<Item> {
        match self {
            Self::Fight => None,
            Self::Mend => Some(Item::Fence),
            Self::Shoot | Self::Watch => Some(Item::Bow),
        }
    }
}

impl Bot {
    /// From anywhere on the island with the ember, to free play after the credits. A lost night is tried again.
    pub fn win_last_night(&mut self) -> Result<()> {
        while !self.world().story.has(Goal::Defend) {
            let wall = self.fortify()?;
            self.light_beacon()?;
            self.defend_beacon(&wall)?;
        }
        self.expect(Screen::Ending)?;
        while self.app().screen == Screen::Ending {
            self.tap(X)?;
        }
        self.expect(Screen::Play)
    }

    /// Waits for the morning if it is too late in the day.
    pub fn light_beacon(&mut self) -> Result<()> {
        self.go_to_campfire()?;
        self.stand_guard(|bot| bot.world().story.time < DUSK)?;
        self.hold(Item::Ember)?;
        // On the campfire itself, X would save.
        self.walk_to(|world, cell| cell.steps_to(world.campfire) == 1)?;
        self.swing()?;
        ensure!(self.world().story.is_besieged(), "failed to light the beacon");
        self.go_to_campfire()
    }

    /// Fights, shoots and keeps `wall` mended until the night is won or lost.
    pub fn defend_beacon(&mut self, wall: &[Cell]) -> Result<()> {
        let mut last = Task::Watch;
        while self.world().story.is_besieged() {
            let (task, target) = self.most_urgent(wall);
            if std::mem::replace(&mut last, task) != task && task != Task::Watch {
                self.pause(REACTION_FRAMES)?;
            } else if let Some(tool) =
                task.tool().filter(|&tool| tool != self.world().hero.held && self.count(tool) > 0)
            {
                // A slot at a time, since dawn can come in the middle.
                self.tap(Z | RIGHT)?;
                self.pause(if self.world().hero.held == tool { FUMBLE_FRAMES } else { 0 })?;
            } else if !self.is_placed_for(task, target, self.here()) {
                self.close_in(task, target)?;
            } else if task == Task::Watch {
                self.pause(1)?;
            } else {
                self.swing_at(target)?;
                self.pause(PRESS_FRAMES)?;
            }
        }
        Ok(())
    }

    /// Builds whatever the camp lacks, and returns the cells of its fence.
    fn fortify(&mut self) -> Result<Vec<Cell>> {
        let fire = self.world().campfire;
        let gate = fire.offset(0, RADIUS);
        let wall: Vec<_> = fire.square(RADIUS).filter(|cell| cell.box_distance(fire) == RADIUS).collect();
        let corners = fire.square(1).filter(|cell| cell.steps_to(fire) == 2);
        // The gate comes before the fences, so that the hero is never shut in or out.
        let mut plan: Vec<_> = corners.map(|cell| (Item::Lantern, Block::Lantern, cell)).collect();
        plan.push((Item::Gate, Block::Gate, gate));
        let mut fences: Vec<_> = wall.iter().copied().filter(|&cell| cell != gate).collect();
        // In turn round the fire, which saves walking.
        let bearing = |cell: &Cell| f64::from(cell.y() - fire.y()).atan2(f64::from(cell.x() - fire.x()));
        fences.sort_by(|one, other| bearing(one).total_cmp(&bearing(other)));
        plan.extend(fences.into_iter().map(|cell| (Item::Fence, Block::Fence, cell)));

        self.obtain(1, Item::Axe)?;
        self.obtain(1, Item::Bow)?;
        self.obtain(ARROWS, Item::Arrow)?;
        // At night a puffball can undo some of the work, and a swing at a monster can place what is held.
        loop {
            for cell in fire.square(RADIUS - 1).filter(|&cell| plan.iter().all(|part| part.2 != cell)) {
                while self.world().grid.is_solid(cell) {
                    self.walk_to(|world, stand| stand.steps_to(cell) == 1 && stand != world.campfire)?;
                    self.take(cell)?;
                }
            }
            let lacking: Vec<_> = plan.iter().filter(|part| self.world().grid.block(part.2) != part.1).collect();
            if lacking.is_empty() {
                return Ok(wall);
            }
            for (item, spare) in [(Item::Lantern, 0), (Item::Fence, SPARE_FENCES), (Item::Gate, 0)] {
                self.obtain(spare + u8::try_from(lacking.iter().filter(|part| part.0 == item).count())?, item)?;
            }
            for &(item, _, cell) in lacking {
                self.build(item, cell).or_else(|error| if self.count(item) == 0 { Ok(()) } else { Err(error) })?;
            }
        }
    }

    fn most_urgent(&self, wall: &[Cell]) -> (Task, Cell) {
        let (world, here) = (self.world(), self.here());
        let fire = world.campfire;
        let nearest = |wanted: &dyn Fn(&Creature) -> bool| {
            let seen =
                world.creatures.living().filter(|it| it.is_monster() && it.actor.cell.box_distance(here) <= SIGHT);
            seen.filter(|it| wanted(it)).map(|it| it.actor.cell).min_by_key(|cell| cell.steps_to(fire))
        };
        let can = |task, cell| fire.square(RADIUS - 1).any(|stand| self.is_placed_for(task, cell, stand));
        let gaps = wall.iter().copied().filter(|&cell| !world.grid.is_solid(cell) && can(Task::Mend, cell));
        // With no wall to shelter behind, whatever comes is worth an arrow.
        let is_mark = |it: &Creature| it.species == Species::Puffball || wall.is_empty();
        if let Some(cell) = nearest(&|it| can(Task::Fight, it.actor.cell)) {
            (Task::Fight, cell)
        } else if let Some(cell) = gaps.min_by_key(|gap| gap.steps_to(here)).filter(|_| self.count(Item::Fence) > 0) {
            (Task::Mend, cell)
        } else if let Some(cell) =
            nearest(&|it| is_mark(it) && can(Task::Shoot, it.actor.cell)).filter(|_| self.count(Item::Arrow) > 0)
        {
            (Task::Shoot, cell)
        } else {
            (Task::Watch, fire)
        }
    }

    fn is_placed_for(&self, task: Task, target: Cell, stand: Cell) -> bool {
        let grid = &self.world().grid;
        let dir = stand.toward(target);
        let flight = || (1..=stand.steps_to(target)).map(|tiles| stand.offset(dir.x() * tiles, dir.y() * tiles));
        let is_clear = |cell| !grid.is_solid(cell) || grid.block(cell).is(Traits::CONDUCTS);
        !grid.is_solid(stand)
            && match task {
                Task::Fight | Task::Mend => stand.steps_to(target) == 1,
                Task::Shoot => flight().next_back() == Some(target) && flight().all(is_clear),
                Task::Watch => stand == target,
            }
    }

    /// One step toward a place for the task, without leaving the camp.
    fn close_in(&mut self, task: Task, target: Cell) -> Result<()> {
        let world = self.world();
        let edges = |from: Cell, _: &[Cell]| {
            let inside =
                from.neighbours().filter(|&to| to.box_distance(world.campfire) < RADIUS && !world.grid.is_solid(to));
            inside.map(|to| Edge { action: from.toward(to), to, frames: 1, dug: Vec::new() }).collect()
        };
        match first_move(self.here(), edges, |stand| self.is_placed_for(task, target, stand)) {
            Some(dir) => {
                let (from, to) = (self.here(), self.here().step(dir));
                self.hold_until(crate::arrow(dir), "take a step", |bot| {
                    let world = bot.world();
                    let is_stopped = world.creatures.monster_on(to).is_some() || !world.story.is_besieged();
                    is_stopped || world.hero.actor.is_still() && bot.here() != from
                })?;
                self.step(NONE)
            }
            None => self.pause(1),
        }
    }

    fn pause(&mut self, frames: u32) -> Result<()> {
        (0..frames).try_for_each(|_| self.step(NONE))
    }
}
