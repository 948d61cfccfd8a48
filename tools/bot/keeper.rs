//! The keeper: draw its blow, and shoot while it winds up or, when no arrow hurts it, push a boulder at it.

use super::bolts::line_of_fire;
use super::search::{Edge, first_move};
use super::{Bot, Pace};
use crate::input::NONE;
use anyhow::Result;
use campcraft::catalog::Stage;
use campcraft::catalog::{Answer, Block, Item, Species};
use campcraft::play::rules::blasts::BLAST_STEPS;
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, Creature, Dir, ROOM_RADIUS, World};

/// From this frame of a wind-up on, there is time only to get away.
const TOO_LATE: u8 = 45;

impl Bot {
    /// From its lair to the island, with the ember.
    pub fn beat_keeper(&mut self, pace: Pace) -> Result<()> {
        let mut known = None;
        while !self.is_paused() {
            let (world, here) = (self.world(), self.here());
            let keeper = world.creatures.living().find(|creature| creature.species == Species::Keeper);
            let Some(&keeper) = keeper else {
                self.hold_until(NONE, "see the keeper fall", Self::is_paused)?;
                break;
            };
            let seen = Some((keeper.fuse > 0, keeper.dots, self.foe().is_some()));
            if std::mem::replace(&mut known, seen) != seen {
                self.pause(pace.reaction)?;
            } else if let Some(cell) = self.foe().filter(|&cell| cell != keeper.actor.cell) {
                self.swing_at(cell)?;
            } else if keeper.stage() == Stage::Hardened {
                self.use_boulders(&keeper)?;
            } else if self.count(Item::Arrow) == 0 {
                self.step_toward(|world, cell| cell != here && world.grid.block(cell) == Block::Quiver)?;
            } else if keeper.fuse == 0 {
                self.patch_up()?;
                self.step_toward(|_, cell| is_in_blast(cell, &keeper))?;
            } else if has_shot(world, here, &keeper) {
                self.shoot(here.toward(keeper.actor.cell))?;
            } else {
                self.step_toward(|world, cell| has_shot(world, cell, &keeper))?;
            }
        }
        self.answer(Answer::GoHome)
    }

    /// It waits behind a boulder until the keeper stops beside that.
    fn use_boulders(&mut self, keeper: &Creature) -> Result<()> {
        let (world, here, target) = (self.world(), self.here(), keeper.actor.cell);
        let is_behind_boulder = |world: &World, cell: Cell| {
            let way = cell.toward(target);
            world.grid.block(cell.step(way)) == Block::Boulder && cell.step(way).step(way) == target
        };
        let has_chance = world.floor.room.centre.square(ROOM_RADIUS).any(|cell| is_behind_boulder(world, cell));
        if world.grid.find(here, Block::Boulder).is_none() {
            self.open_tab(Tab::Quit)?;
            self.answer(Answer::ResetRoom)
        } else if is_behind_boulder(world, here) {
            self.try_step(here.toward(target)).map(drop)
        } else if keeper.fuse >= TOO_LATE || keeper.fuse > 0 && !has_chance {
            self.step_toward(|_, cell| !is_in_blast(cell, keeper))
        } else if has_chance && (keeper.fuse > 0 || !is_in_blast(here, keeper)) {
            self.step_toward(is_behind_boulder)
        } else {
            self.patch_up()?;
            self.step_toward(|world, cell| {
                !is_in_blast(cell, keeper) && world.grid.block(cell.step(cell.toward(target))) == Block::Boulder
                    || is_behind_boulder(world, cell)
            })
        }
    }

    /// One step over open floor toward the nearest cell that is `wanted`, or else a frame's wait.
    fn step_toward(&mut self, wanted: impl Fn(&World, Cell) -> bool) -> Result<()> {
        let (world, here) = (self.world(), self.here());
        let steps = |from: Cell, _: &[Cell]| {
            let edges = Dir::all().map(|dir| Edge { action: dir, to: from.step(dir), frames: 1, dug: Vec::new() });
            edges.filter(|edge| world.grid.is_passable(edge.to) && !world.is_occupied(edge.to)).collect()
        };
        match (!wanted(world, here)).then(|| first_move(here, steps, |cell| wanted(world, cell))).flatten() {
            Some(dir) if !self.is_paused() => {
                self.let_bolts_pass(here.step(dir))?;
                self.try_step(dir).map(drop)
            }
            _ => self.step(NONE),
        }
    }
}

fn is_in_blast(cell: Cell, keeper: &Creature) -> bool {
    cell.steps_to(keeper.actor.cell) <= BLAST_STEPS.into()
}

fn has_shot(world: &World, from: Cell, keeper: &Creature) -> bool {
    let target = keeper.actor.cell;
    line_of_fire(world, from, from.toward(target)).any(|cell| cell == target)
}
