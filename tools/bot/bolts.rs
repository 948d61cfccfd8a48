//! Lines of fire, and keeping out of the traps'.

use super::Bot;
use crate::input::NONE;
use anyhow::Result;
use campcraft::catalog::{Block, Species, Traits};
use campcraft::play::rules::missiles::TRAP_BEAT;
use campcraft::world::{Cell, Dir, LAIR, ROOM_RADIUS, World};

/// Long enough to turn, step onto a tile, turn again and step off.
const CROSSING_FRAMES: u32 = 32;

impl Bot {
    /// Waits until `cell` can be crossed, unless it is no safer here.
    pub fn let_bolts_pass(&mut self, cell: Cell) -> Result<()> {
        let start = self.frames();
        self.hold_until(NONE, "let a bolt pass", |bot| {
            let is_safer_here = is_threatened(bot.world(), cell) && !is_threatened(bot.world(), bot.here());
            !is_safer_here || bot.foe().is_some() || bot.frames() > start + TRAP_BEAT
        })
    }
}

/// The cells that a missile from `from` can hit, nearest first.
pub fn line_of_fire(world: &World, from: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
    let clears = |block: Block| !block.is(Traits::SOLID) || block.is(Traits::WATER | Traits::CONDUCTS);
    std::iter::successors(Some(from.step(dir)), move |&cell| {
        (world.is_awake(cell) && clears(world.grid.block(cell))).then(|| cell.step(dir))
    })
}

/// Whether a bolt that is flying, or about to be fired, comes to `cell` in the time that it takes to cross it.
fn is_threatened(world: &World, cell: Cell) -> bool {
    let bolts = world.creatures.living().filter(|creature| creature.species == Species::Bolt);
    let flying = bolts.map(|bolt| (bolt.actor.cell, bolt.actor.facing, 0));
    let traps = world
        .floor
        .room
        .centre
        .square(ROOM_RADIUS)
        .filter(|&trap| world.grid.block(trap) == Block::Trap && world.floor.number != LAIR);
    let coming = traps.flat_map(|trap| Dir::all().map(move |dir| (trap, dir, TRAP_BEAT - world.clock % TRAP_BEAT)));
    flying.chain(coming).any(|(from, dir, delay)| {
        let tiles = line_of_fire(world, from, dir).position(|hit| hit == cell);
        let arrives = |tiles| delay + tiles as u32 * u32::from(Species::Bolt.info().pace) <= CROSSING_FRAMES;
        from == cell || tiles.is_some_and(arrives)
    })
}
