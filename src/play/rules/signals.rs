//! Levers and plates, and the doors, bars and lanterns that their signal reaches.

use crate::catalog::{Block, Event, Traits};
use crate::play::Log;
use crate::world::{Cell, Flood, Medium, World};
use bytemuck::Zeroable;

/// Works out the signals and the lights again if a tile has changed, and tells whether one has.
pub fn follow_tiles(world: &mut World) -> bool {
    let has_changed = world.fixtures.version != world.grid.version;
    if has_changed {
        Flood::lend(|flood| {
            send(world, flood);
            switch(world, flood);
        });
    }
    has_changed
}

fn send(world: &World, flood: &mut Flood) {
    for cell in Cell::all() {
        let block = world.grid.block(cell);
        let is_pressed =
            world.grid.ground(cell) == Block::Plate && (block == Block::Boulder || world.is_occupied(cell));
        if block == Block::LeverThrown || is_pressed {
            flood.spread(&world.grid, cell, Medium::Signal, u8::MAX);
        }
    }
}

fn switch(world: &mut World, signal: &Flood) {
    world.fixtures = Zeroable::zeroed();
    for cell in Cell::all() {
        let mut block = world.grid.block(cell);
        if block.is(Traits::SWITCHED) {
            // Nothing shuts on anyone.
            let is_blocked = !block.is(Traits::SOLID) && world.is_occupied(cell);
            block = block.switched(is_blocked || signal.is_touched(cell));
            world.grid.set(cell, block);
        }
        world.fixtures.count += usize::from(block.is_fixture());
        if block.is_fixture() || block == Block::Campfire {
            world.fixtures.add(cell);
        }
    }
    world.fixtures.version = world.grid.version;
}

pub fn pull_lever(world: &mut World, log: &mut Log, cell: Cell) {
    let lever = world.grid.block(cell);
    world.grid.set(cell, lever.switched(lever == Block::Lever));
    world.is_unsaved = true;
    log.tell(Event::PulledLever);
}
