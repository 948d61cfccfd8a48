//! What there is: plain data with small methods.

mod actor;
mod bag;
mod body;
mod cell;
mod creature;
mod flood;
mod floor;
mod grid;
mod random;
mod seen;
mod story;
mod vitals;

pub use actor::Actor;
pub use bag::Bag;
pub use body::{Body, PARTS};
pub use cell::{Cell, Dir, ISLAND, TILE};
pub use creature::{Creature, CreatureId, Creatures, MOST_CREATURES};
pub use flood::{Flood, Medium};
pub use floor::{Floor, LAIR, MOST_ROOMS, ROOM_RING, Room, STRIDE};
pub use grid::{Grid, Reader};
pub use random::Random;
pub use seen::Seen;
pub use story::{DARKEST, DAY, DUSK, NIGHT, Story};
pub use vitals::{FULL, Vitals, refill};

use crate::catalog::{Block, Item, Realm};
use bytemuck::Zeroable;

/// The most doors, gates, lanterns and levers that a save has room for.
pub const MOST_FIXTURES: usize = 32;

/// What the hero takes below and brings back.
#[derive(Clone, Copy, Zeroable)]
pub struct Belongings {
    pub story: Story,
    pub vitals: Vitals,
    pub bag: Bag,
}

/// All that a load replaces. The small fields come first, because a near field is cheaper to address.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct World {
    pub hero: Actor,
    pub realm: Realm,
    pub held: Item,
    /// Where the campfire stands, or last stood if it is in the bag.
    pub campfire: Cell,
    /// Frames played. It keeps the beat of everything but day and night.
    pub clock: u32,
    pub story: Story,
    pub vitals: Vitals,
    pub bag: Bag,
    pub random: Random,
    pub frog: Actor,
    /// In the well: the frog itself.
    pub body: Body,
    /// The well's chest, or the lock before the stairs.
    pub treasure: Cell,
    pub floor: Floor,
    pub creatures: Creatures,
    pub seen: Seen,
    pub grid: Grid,
}

impl World {
    /// Starts again with an island of grass and the tools that can't be lost.
    pub fn reset(&mut self) {
        bytemuck::write_zeroes(self);
        for cell in Cell::all().filter(|cell| !cell.is_on_island()) {
            self.grid.lay_ground(cell, Block::Sea);
        }
        for tool in [Item::Pickaxe, Item::Map, Item::Guide] {
            self.bag[tool] = 1;
        }
    }

    pub fn is_adventure(&self) -> bool {
        self.realm != Realm::Classic
    }

    pub fn belongings(&self) -> Belongings {
        Belongings { story: self.story, vitals: self.vitals, bag: self.bag }
    }

    pub fn set_belongings(&mut self, belongings: Belongings) {
        Belongings { story: self.story, vitals: self.vitals, bag: self.bag } = belongings;
    }

    pub fn is_below(&self) -> bool {
        self.realm as u8 > Realm::Island as u8
    }

    /// Swaps the island for solid `filling` on `ground`, and seeds what will be carved from it. The hero keeps their things.
    pub fn go_below(&mut self, realm: Realm, ground: Block, filling: Block) {
        (self.realm, self.held, self.hero, self.clock) = (realm, Item::Pickaxe, Zeroable::zeroed(), 0);
        self.random = Random::new(self.story.descents << u16::BITS | self.story.seed);
        bytemuck::write_zeroes(&mut self.creatures);
        bytemuck::write_zeroes(&mut self.seen);
        for cell in Cell::all() {
            self.grid.lay_ground(cell, ground);
            self.grid.set(cell, filling);
        }
    }

    /// The left edge of whoever is played, in pixels of the world.
    pub fn hero_x(&self) -> i32 {
        if self.realm == Realm::Well { self.body.x() - TILE / 2 } else { self.hero.x() }
    }

    pub fn hero_y(&self) -> i32 {
        // The frog's feet are at the bottom of its box.
        if self.realm == Realm::Well { self.body.y() - TILE * 2 / 3 } else { self.hero.y() }
    }

    pub fn set_campfire(&mut self, cell: Cell) {
        self.campfire = cell;
        self.grid.set(cell, Block::Campfire);
    }

    pub fn carries_campfire(&self) -> bool {
        self.bag[Item::Campfire] > 0
    }

    /// Where the campfire stands or, if it is carried, the free tile nearest to where it last did.
    pub fn campfire_site(&self) -> Cell {
        let free = self.carries_campfire().then(|| self.grid.nearest(self.campfire, &Grid::is_vacant));
        free.flatten().unwrap_or(self.campfire)
    }

    /// Puts a carried campfire down at its site. Tells whether it was carried.
    pub fn pitch_campfire(&mut self) -> bool {
        self.set_campfire(self.campfire_site());
        core::mem::take(&mut self.bag[Item::Campfire]) > 0
    }

    /// The nearest cell that can be stood on. The campfire's always can.
    pub fn free_cell_near(&self, wanted: Cell) -> Cell {
        self.grid.nearest(wanted, &Grid::is_passable).unwrap_or(self.campfire)
    }

    /// The free cell nearest to the campfire that is not `taken`. Never its own: X there would only save, so walls all
    /// round it would be a trap.
    pub fn beside_campfire(&self, taken: Cell) -> Cell {
        let is_free = |grid: &Grid, cell| grid.is_passable(cell) && cell != self.campfire && cell != taken;
        self.grid.nearest(self.campfire, &is_free).unwrap_or(self.campfire)
    }

    /// In the ruins, only the hero's room is awake.
    pub fn is_awake(&self, cell: Cell) -> bool {
        self.realm != Realm::Ruins || self.floor.room.holds(cell)
    }

    pub fn is_occupied(&self, cell: Cell) -> bool {
        cell == self.hero.cell || self.creatures.monster_on(cell).is_some()
    }
}
