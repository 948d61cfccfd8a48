//! Holding a camp in a raid, at a person's pace.

use super::Bot;
use crate::camp::Plan;
use crate::input::{LEFT, NONE, RIGHT, Z};
use anyhow::Result;
use campcraft::catalog::{Item, Traits, Use};
use campcraft::play::rules::fight;
use campcraft::world::{Cell, Creature, FULL};
use std::collections::VecDeque;

/// How many tiles from the hero a monster is wholly on the screen.
const SIGHT: i32 = 5;
/// It goes out of the camp to fight, but no farther than this from the fire.
const YARD_RADIUS: i32 = 6;
/// A flask is worth throwing at this many.
const CROWD: usize = 5;
/// A tile nearer to the fire makes a raider as pressing as this many steps nearer to the hero.
const URGENCY: i32 = 3;

/// How quick a defender is, in frames. The balance is measured with these.
#[derive(Clone, Copy)]
pub struct Pace {
    /// To take up a new task, to find an item in the hotbar, and between presses.
    pub(super) reaction: u32,
    fumble: u32,
    press: u32,
    wastes_presses: bool,
}

impl Pace {
    pub const INSTANT: Self = Self { reaction: 0, fumble: 0, press: 0, wastes_presses: false };
    pub const PERSON: Self = Self { reaction: 24, fumble: 36, press: 8, wastes_presses: false };
    /// Twice as slow, and every third press comes to nothing.
    pub const CLUMSY: Self = Self { reaction: 48, fumble: 72, press: 20, wastes_presses: true };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Fight,
    Mend,
    Shoot,
    Use(Item),
    Watch,
}

/// A cell that the hero can walk to.
#[derive(Clone, Copy)]
struct Stand {
    cell: Cell,
    steps: i32,
    first_step: Cell,
}

impl Bot {
    /// Fights, shoots, heals and mends the walls and fences of `plan`, until the raid is won or lost.
    pub fn defend_beacon(&mut self, plan: &Plan, pace: Pace) -> Result<()> {
        let walls: Vec<_> =
            plan.iter().filter(|part| matches!(part.0, Item::Wall | Item::Fence)).map(|part| part.1).collect();
        let (mut last, mut wasted) = (Task::Watch, [false, false, true].into_iter().cycle());
        while self.world().is_in_raid() {
            let (task, target, stand) = self.most_urgent(&walls);
            let tool = match task {
                Task::Fight | Task::Watch => None,
                Task::Mend => Some(Item::Wall),
                Task::Shoot => Some(Item::Bow),
                Task::Use(item) => Some(item),
            };
            let is_there = stand.steps == 0;
            if std::mem::replace(&mut last, task) != task && task != Task::Watch {
                self.pause(pace.reaction)?;
            } else if is_there && (task == Task::Watch || task == Task::Fight && fight::is_winded(&self.world().hero)) {
                self.pause(1)?;
            } else if pace.wastes_presses && wasted.next() == Some(true) {
                self.pause(pace.press)?;
            } else if let Some(tool) = tool.filter(|&tool| tool != self.world().hero.held) {
                // A slot at a time, since dawn can come in the middle.
                self.tap(Z | if (tool as u8) < self.world().hero.held as u8 { LEFT } else { RIGHT })?;
                self.pause(if self.world().hero.held == tool { pace.fumble } else { 0 })?;
            } else if !is_there {
                self.close_in(stand.first_step)?;
            } else {
                if matches!(task, Task::Use(_)) { self.swing() } else { self.swing_at(target) }?;
                self.pause(pace.press)?;
            }
        }
        Ok(())
    }

    /// The nearest first.
    fn stands(&self) -> Vec<Stand> {
        let (world, here) = (self.world(), self.here());
        let (mut stands, mut seen) = (Vec::new(), [false; Cell::COUNT]);
        let mut waiting = VecDeque::from([Stand { cell: here, steps: 0, first_step: here }]);
        while let Some(from) = waiting.pop_front() {
            stands.push(from);
            for cell in from.cell.neighbours().filter(|cell| !std::mem::replace(&mut seen[cell.index()], true)) {
                if cell.box_distance(world.campfire) <= YARD_RADIUS
                    && world.grid.is_passable(cell)
                    && !world.is_occupied(cell)
                {
                    let first_step = if from.steps == 0 { cell } else { from.first_step };
                    waiting.push_back(Stand { cell, steps: from.steps + 1, first_step });
                }
            }
        }
        stands
    }

    /// What to do, to which cell, and from where.
    fn most_urgent(&self, walls: &[Cell]) -> (Task, Cell, Stand) {
        let (world, here, stands) = (self.world(), self.here(), self.stands());
        let vitals = world.hero.vitals;
        let job =
            |task, target| Some((task, target, *stands.iter().find(|it| self.is_placed_for(task, target, it.cell))?));
        // The goal line's arrow points out one more.
        let is_seen = |cell: Cell| cell.box_distance(here) <= SIGHT || cell == self.app().game.compass.place;
        let seen = || world.creatures.monsters().filter(|it| is_seen(it.actor.cell));
        let is_mortal = |it: &&Creature| !it.species.info().is_armoured;
        let shot = |it: &Creature| {
            job(Task::Shoot, it.actor.cell).filter(|_| self.count(Item::Arrow) > 0 && !it.species.info().is_ghostly)
        };
        let attack =
            |it: &Creature| is_mortal(&it).then(|| job(Task::Fight, it.actor.cell)).flatten().or_else(|| shot(it));
        let pressing =
            |&(_, target, stand): &(Task, Cell, Stand)| URGENCY * target.box_distance(world.campfire) + stand.steps;
        let is_gap = |cell: &&Cell| {
            let is_watched = cell.neighbours().any(|next| world.creatures.monster_on(next).is_some());
            world.grid.is_vacant(**cell) && !is_watched && !world.is_occupied(**cell) && self.count(Item::Wall) > 0
        };
        let using = |item, is_due: bool| job(Task::Use(item), here).filter(|_| is_due && self.count(item) > 0);
        let has_mana = matches!(Item::Mend.info().usage, Use::Cast(cost) if vitals.mana >= cost.into());
        let is_near = |it: &&Creature| it.actor.cell.box_distance(here) < SIGHT;
        seen()
            .filter(|it| is_mortal(it) && it.actor.cell.steps_to(here) == 1)
            .find_map(attack)
            .or_else(|| using(Item::Flask, seen().filter(is_mortal).filter(is_near).count() >= CROWD))
            .or_else(|| using(Item::Mend, vitals.health <= FULL / 2 && has_mana))
            .or_else(|| using(Item::Pie, vitals.food == 0 && vitals.health < FULL))
            .or_else(|| seen().filter_map(attack).min_by_key(pressing))
            .or_else(|| {
                walls.iter().filter(is_gap).filter_map(|&gap| job(Task::Mend, gap)).min_by_key(|job| job.2.steps)
            })
            .or_else(|| job(Task::Watch, world.campfire))
            .unwrap_or((Task::Watch, here, stands[0]))
    }

    fn is_placed_for(&self, task: Task, target: Cell, stand: Cell) -> bool {
        let world = self.world();
        let dir = stand.toward(target);
        let flight = || (1..=stand.steps_to(target)).map(|tiles| stand.offset(dir.x() * tiles, dir.y() * tiles));
        let is_clear = |cell| !world.grid.is_solid(cell) || world.grid.block(cell).is(Traits::CONDUCTS | Traits::WATER);
        match task {
            Task::Fight | Task::Mend => stand.steps_to(target) == 1,
            // From right beside it, X would strike instead.
            Task::Shoot => {
                (2..=SIGHT).contains(&stand.steps_to(target))
                    && flight().next_back() == Some(target)
                    && flight().all(is_clear)
            }
            Task::Use(_) | Task::Watch => stand == target,
        }
    }

    fn close_in(&mut self, to: Cell) -> Result<()> {
        let (from, dir) = (self.here(), self.here().toward(to));
        self.hold_until(crate::arrow(dir), "take a step", |bot| {
            let world = bot.world();
            let is_stopped = world.creatures.monster_on(to).is_some() || !world.is_in_raid();
            is_stopped || world.hero.actor.is_still() && bot.here() != from
        })?;
        self.step(NONE)
    }

    pub(super) fn pause(&mut self, frames: u32) -> Result<()> {
        (0..frames).try_for_each(|_| self.step(NONE))
    }
}
