//! What follows from the blocks: where the lights are, which doors a signal holds, and whether the campfire is enclosed.

use super::Game;
use crate::catalog::{Block, Event, Proof, Realm, Traits};
use crate::world::{Cell, Flood, MOST_FIXTURES, Medium, Reader, TILE};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub struct Fixtures {
    /// How many stand on the island.
    pub count: usize,
    light_count: usize,
    /// Every fixture can be a lantern, and there is the campfire.
    lights: [Cell; MOST_FIXTURES + 1],
}

impl Fixtures {
    pub fn lights(&self) -> &[Cell] {
        self.lights.get(..self.light_count).unwrap_or_default()
    }
}

impl Game {
    pub(super) fn settle(&mut self) {
        if self.world.realm == Realm::Well || !self.world.grid.take_changed(Reader::Rules) {
            return;
        }
        Flood::lend(|flood| self.send_signals(flood));
        self.world.grid.take_changed(Reader::Rules);

        let fire = self.world.campfire;
        let sheltered = self.world.grid.block(fire) == Block::Campfire && self.is_enclosed(fire);
        if sheltered && !self.now.sheltered {
            self.report_on(Event::Sheltered, fire);
        } else if sheltered {
            self.prove(Proof::After(Event::Sheltered));
        }
        self.now.sheltered = sheltered;
        if self.has_beacon() {
            self.prove(Proof::After(Event::BeaconBuilt));
        }
    }

    fn send_signals(&mut self, flood: &mut Flood) {
        for cell in Cell::all() {
            let block = self.world.grid.block(cell);
            let pressed = self.world.grid.ground(cell) == Block::Plate
                && (block == Block::Boulder || self.world.is_occupied(cell));
            if block == Block::LeverThrown || pressed {
                flood.spread(&self.world.grid, cell, Medium::Signal, u8::MAX);
            }
        }
        let fixtures = &mut self.now.fixtures;
        (fixtures.count, fixtures.light_count) = (0, 0);
        for cell in Cell::all() {
            let mut block = self.world.grid.block(cell);
            if block.is(Traits::SWITCHED) {
                // Nothing shuts on anyone.
                let blocked = !block.is(Traits::SOLID) && self.world.is_occupied(cell);
                block = block.switched(blocked || flood.is_touched(cell));
                self.world.grid.set(cell, block);
            }
            fixtures.count += usize::from(block.is_fixture());
            if block.info().light > 0
                && let Some(light) = fixtures.lights.get_mut(fixtures.light_count)
            {
                *light = cell;
                fixtures.light_count += 1;
            }
        }
    }

    /// Someone has stepped off `cell` or onto it, so a plate may move or what they kept open may shut.
    pub(super) fn leave(&mut self, cell: Cell) {
        if self.world.grid.block(cell).is(Traits::SWITCHED) && !self.world.grid.is_solid(cell)
            || self.world.grid.ground(cell) == Block::Plate
        {
            self.world.grid.touch();
        }
    }

    pub(super) fn throw_lever(&mut self, cell: Cell) {
        let lever = self.world.grid.block(cell);
        self.world.grid.set(cell, lever.switched(lever == Block::Lever));
        self.now.unsaved = true;
        self.report(Event::Threw);
    }

    /// Whether built blocks and shut doors close `cell` off from the open sea.
    pub fn is_enclosed(&self, cell: Cell) -> bool {
        !Flood::lend(|flood| flood.spread(&self.world.grid, cell, Medium::Draught, u8::MAX))
    }

    pub fn is_lit(&self, cell: Cell) -> bool {
        self.now.fixtures.lights().iter().any(|&light| {
            let radius = i32::from(self.world.grid.block(light).info().light);
            cell.span(light) * TILE * TILE <= radius * radius
        })
    }
}
