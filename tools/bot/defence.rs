//! Holding a camp in a raid, at a person's pace.

use super::Bot;
use super::search::{Edge, first_move};
use crate::camp;
use crate::input::{NONE, RIGHT, Z};
use anyhow::Result;
use campcraft::catalog::{Item, Traits, Use};
use campcraft::world::{Cell, Creature, FULL};

/// What a person needs to take up a new task, and to find an item in the hotbar. The balance is measured with these.
const REACTION_FRAMES: u32 = 24;
const FUMBLE_FRAMES: u32 = 36;
/// Five presses a second.
const PRESS_FRAMES: u32 = 8;
/// How many tiles from the hero a monster is wholly on the screen.
const SIGHT: i32 = 5;
/// A flask is worth throwing at this many.
const CROWD: usize = 4;

/// What the hero holds, and how.
pub struct Post {
    /// Where they wait.
    pub stand: Cell,
    /// Where they may go.
    pub yard: Vec<Cell>,
    /// What they keep mended, and with what.
    pub wall: Vec<Cell>,
    pub material: Item,
}

impl Post {
    /// Inside a square `radius` tiles from the fire.
    pub fn within(fire: Cell, radius: i32, material: Item) -> Self {
        let wall = camp::square(fire, radius, material).into_iter().map(|part| part.1).collect();
        Self { stand: fire, yard: fire.square(radius - 1).collect(), wall, material }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Fight,
    Mend,
    Shoot,
    Use(Item),
    Watch,
}

impl Bot {
    /// Fights, shoots, heals and mends until the raid is won or lost.
    pub fn defend_beacon(&mut self, post: &Post) -> Result<()> {
        let mut last = Task::Watch;
        while self.world().is_in_raid() {
            let (task, target) = self.most_urgent(post);
            let tool = match task {
                Task::Fight | Task::Watch => None,
                Task::Mend => Some(post.material),
                Task::Shoot => Some(Item::Bow),
                Task::Use(item) => Some(item),
            };
            if std::mem::replace(&mut last, task) != task && task != Task::Watch {
                self.pause(REACTION_FRAMES)?;
            } else if let Some(tool) = tool.filter(|&tool| tool != self.world().hero.held) {
                // A slot at a time, since dawn can come in the middle.
                self.tap(Z | RIGHT)?;
                self.pause(if self.world().hero.held == tool { FUMBLE_FRAMES } else { 0 })?;
            } else if !self.is_placed_for(task, target, self.here()) {
                self.close_in(post, task, target)?;
            } else if task == Task::Watch {
                self.pause(1)?;
            } else {
                if matches!(task, Task::Use(_)) { self.swing() } else { self.swing_at(target) }?;
                self.pause(PRESS_FRAMES)?;
            }
        }
        Ok(())
    }

    fn most_urgent(&self, post: &Post) -> (Task, Cell) {
        let (world, here) = (self.world(), self.here());
        let vitals = world.hero.vitals;
        let seen = || world.creatures.monsters().filter(move |it| it.actor.cell.box_distance(here) <= SIGHT);
        let can = |task, cell| post.yard.iter().any(|&stand| self.is_placed_for(task, cell, stand));
        let nearest = |task, is_fit: &dyn Fn(&Creature) -> bool| {
            let cells = seen().filter(|it| is_fit(it)).map(|it| it.actor.cell).filter(|&cell| can(task, cell));
            cells.min_by_key(|cell| cell.steps_to(world.campfire) + cell.steps_to(here)).map(|cell| (task, cell))
        };
        let is_mortal = |it: &Creature| !it.species.info().is_armoured;
        let is_open_to_arrows = |it: &Creature| !it.species.info().is_ghostly;
        let is_gap = |&cell: &Cell| {
            let is_watched = cell.neighbours().any(|next| world.creatures.monster_on(next).is_some());
            world.grid.is_vacant(cell) && !is_watched && !world.is_occupied(cell) && can(Task::Mend, cell)
        };
        let using = |item, is_due: bool| (is_due && self.count(item) > 0).then_some((Task::Use(item), here));
        let has_mana = matches!(Item::Mend.info().usage, Use::Cast(cost) if vitals.mana >= cost.into());
        let gap = || post.wall.iter().copied().filter(is_gap).min_by_key(|gap| gap.steps_to(here));
        None.or_else(|| nearest(Task::Fight, &|it| is_mortal(it) && it.actor.cell.steps_to(here) == 1))
            .or_else(|| using(Item::Flask, seen().filter(|it| is_mortal(it)).count() >= CROWD))
            .or_else(|| nearest(Task::Fight, &is_mortal))
            .or_else(|| using(Item::Mend, vitals.health <= FULL / 2 && has_mana))
            .or_else(|| gap().filter(|_| self.count(post.material) > 0).map(|cell| (Task::Mend, cell)))
            .or_else(|| using(Item::Pie, vitals.food == 0))
            .or_else(|| nearest(Task::Shoot, &is_open_to_arrows).filter(|_| self.count(Item::Arrow) > 0))
            .unwrap_or((Task::Watch, post.stand))
    }

    fn is_placed_for(&self, task: Task, target: Cell, stand: Cell) -> bool {
        let world = self.world();
        let dir = stand.toward(target);
        let flight = || (1..=stand.steps_to(target)).map(|tiles| stand.offset(dir.x() * tiles, dir.y() * tiles));
        let is_clear = |cell| !world.grid.is_solid(cell) || world.grid.block(cell).is(Traits::CONDUCTS | Traits::WATER);
        !world.grid.is_solid(stand)
            && world.creatures.monster_on(stand).is_none()
            && match task {
                Task::Fight | Task::Mend => stand.steps_to(target) == 1,
                // From right beside it, X would strike instead.
                Task::Shoot => {
                    stand.steps_to(target) > 1 && flight().next_back() == Some(target) && flight().all(is_clear)
                }
                Task::Use(_) | Task::Watch => stand == target,
            }
    }

    /// One step toward a place for the task, without leaving the yard.
    fn close_in(&mut self, post: &Post, task: Task, target: Cell) -> Result<()> {
        let world = self.world();
        let edges = |from: Cell, _: &[Cell]| {
            let inside = from.neighbours().filter(|&to| post.yard.contains(&to) && world.is_open(to));
            inside.map(|to| Edge { action: from.toward(to), to, frames: 1, dug: Vec::new() }).collect()
        };
        let Some(dir) = first_move(self.here(), edges, |stand| self.is_placed_for(task, target, stand)) else {
            return self.pause(1);
        };
        let (from, to) = (self.here(), self.here().step(dir));
        self.hold_until(crate::arrow(dir), "take a step", |bot| {
            let world = bot.world();
            let is_stopped = world.creatures.monster_on(to).is_some() || !world.is_in_raid();
            is_stopped || world.hero.actor.is_still() && bot.here() != from
        })?;
        self.step(NONE)
    }

    fn pause(&mut self, frames: u32) -> Result<()> {
        (0..frames).try_for_each(|_| self.step(NONE))
    }
}
