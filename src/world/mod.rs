//! What there is: plain data with small methods.

mod actor;
mod bag;
mod body;
mod cell;
mod creature;
mod dir;
mod fixtures;
mod flood;
mod floor;
mod frog;
mod grid;
mod hero;
mod homes;
mod outward;
mod raid;
mod random;
mod seen;
mod set_aside;
mod story;
mod trails;
mod vitals;

pub use actor::Actor;
pub use bag::Bag;
pub use body::{Body, PARTS};
pub use cell::{Cell, ISLAND, TILE, longer, zigzag};
pub use creature::{Creature, CreatureId, Creatures, MOST_CREATURES};
pub use dir::{Dir, Ways};
pub use fixtures::{Fixtures, MOST_FIXTURES};
pub use flood::{Flood, Medium};
pub use floor::{Floor, LAIR, MOST_ROOMS, Push, ROOM_RADIUS, Room, STRIDE};
pub use frog::{Frog, Hops, LASH_FRAMES, Tongue};
pub use grid::{Grid, Version};
pub use hero::{Hand, Hero, Legs, MOST_DICE, MOST_TAPS, Roll, Tap};
pub use homes::{Home, Homes};
pub use raid::{MOST_RUBBLE, RaidProgress};
pub use random::Random;
pub use seen::Seen;
pub use set_aside::SetAside;
pub use story::{DARKEST, DAY, DUSK, NIGHT, Story};
pub use trails::Trails;
pub use vitals::{FULL, Vitals, refill};

use crate::catalog::{Block, Difficulty, Item, Realm, Settler, count_to};
use bytemuck::Zeroable;

/// Outside the ruins, the hero sees no farther than this many tiles, across or down.
pub const SIGHT: i32 = 7;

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
    pub realm: Realm,
    /// The options', as they were before any raid that is on.
    pub difficulty: Difficulty,
    /// Something has been gathered, made or built since the last save.
    pub is_unsaved: bool,
    /// The campfire is enclosed.
    pub is_sheltered: bool,
    /// The ember came home in a release that had no raids, so the last one is still to be told of.
    pub has_missed_tale: bool,
    /// Where the campfire stands, or last stood if it is in the bag.
    pub campfire: Cell,
    /// Frames played. It keeps the beat of everything but day and night.
    pub clock: u32,
    pub story: Story,
    pub random: Random,
    pub hero: Hero,
    pub frog: Frog,
    pub homes: Homes,
    pub fixtures: Fixtures,
    /// The well's chest, the lock before the stairs, or where the keeper fell.
    pub treasure: Cell,
    pub floor: Floor,
    pub raid: RaidProgress,
    pub creatures: Creatures,
    pub seen: Seen,
    pub set_aside: SetAside,
    pub grid: Grid,
}

impl World {
    /// Starts again with an island of grass and the tools that can't be lost.
    pub fn reset(&mut self) {
        let version = self.grid.version;
        bytemuck::write_zeroes(self);
        self.grid.version = version;
        for cell in Cell::all().filter(|cell| !cell.is_on_island()) {
            self.grid.lay_ground(cell, Block::Sea);
        }
        self.hero.bag[Item::Pickaxe] = 1;
        self.hero.bag[Item::Map] = 1;
        self.hero.bag[Item::Guide] = 1;
    }

    pub fn is_adventure(&self) -> bool {
        self.realm.info().is_adventure
    }

    #[inline(never)]
    pub fn belongings(&self) -> Belongings {
        Belongings { story: self.story, vitals: self.hero.vitals, bag: self.hero.bag }
    }

    #[inline(never)]
    pub fn set_belongings(&mut self, belongings: &Belongings) {
        self.story = belongings.story;
        self.hero.vitals = belongings.vitals;
        self.hero.bag = belongings.bag;
        self.hero.bag[Item::Shard] = self.story.has_shard().into();
    }

    pub fn is_below(&self) -> bool {
        self.realm.info().is_below
    }

    pub fn is_in_raid(&self) -> bool {
        self.realm == Realm::Raid
    }

    /// Swaps the island for solid `filling` on `ground`, and seeds what will be carved from it. The hero keeps their things.
    pub fn go_below(&mut self, realm: Realm, ground: Block, filling: Block) {
        self.realm = realm;
        self.clock = 0;
        self.hero.held = Item::Pickaxe;
        self.hero.actor = Zeroable::zeroed();
        self.random = Random::new(self.story.descents << u16::BITS | self.story.seed);
        bytemuck::write_zeroes(&mut self.creatures);
        bytemuck::write_zeroes(&mut self.seen);
        for cell in Cell::all() {
            self.grid.lay_ground(cell, ground);
            self.grid.set(cell, filling);
        }
    }

    /// Moves whoever is played, at once.
    pub fn put_player(&mut self, cell: Cell) {
        self.hero.actor.cell = cell;
        self.frog.body = Body::resting_in(cell);
    }

    /// The left edge of whoever is played, in pixels of the world.
    pub fn player_x(&self) -> i32 {
        if self.realm.info().is_side_on { self.frog.body.x() - TILE / 2 } else { self.hero.actor.x() }
    }

    pub fn player_y(&self) -> i32 {
        // The frog's feet are at the bottom of its box.
        if self.realm.info().is_side_on { self.frog.body.y() - TILE * 2 / 3 } else { self.hero.actor.y() }
    }

    pub fn set_campfire(&mut self, cell: Cell) {
        self.campfire = cell;
        self.grid.set(cell, Block::Campfire);
    }

    pub fn carries_campfire(&self) -> bool {
        self.hero.bag[Item::Campfire] > 0
    }

    /// Where the campfire stands or, if it is carried, the free tile nearest to where it last did.
    pub fn campfire_site(&self) -> Cell {
        let free = self.carries_campfire().then(|| self.grid.nearest_vacant(self.campfire));
        free.flatten().unwrap_or(self.campfire)
    }

    /// Puts a carried campfire down at its site. Tells whether it was carried.
    pub fn pitch_campfire(&mut self) -> bool {
        self.set_campfire(self.campfire_site());
        core::mem::take(&mut self.hero.bag[Item::Campfire]) > 0
    }

    /// The nearest cell that can be stood on. The campfire's always can.
    pub fn free_cell_near(&self, wanted: Cell) -> Cell {
        self.grid.nearest(wanted, Grid::is_passable).unwrap_or(self.campfire)
    }

    /// The free cell nearest to the campfire that is not `taken`. Never its own: X there would only save, so walls all
    /// round it would be a trap.
    pub fn beside_campfire(&self, taken: Cell) -> Cell {
        let is_free = |grid: &Grid, cell| grid.is_passable(cell) && cell != self.campfire && cell != taken;
        self.grid.nearest(self.campfire, is_free).unwrap_or(self.campfire)
    }

    /// In the ruins, only the hero's room is awake.
    pub fn is_awake(&self, cell: Cell) -> bool {
        !self.realm.info().has_rooms || self.floor.room.holds(cell)
    }

    pub fn is_occupied(&self, cell: Cell) -> bool {
        cell == self.hero.cell() || self.creatures.monster_on(cell).is_some()
    }

    /// Whether a monster can step there. Doors are solid to them, even while the hero is passing.
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.grid.is_solid(cell) && !self.is_occupied(cell) && self.is_awake(cell)
    }

    /// The settlers who are free, and on this grid.
    pub fn settlers(&self) -> impl Iterator<Item = Settler> + use<> {
        count_to(if self.is_below() { 0 } else { self.story.floors as usize }, Settler::nth)
    }

    /// Whether `settler` is to be seen. At night only the homeless are, and in a raid the fletcher.
    pub fn is_outdoors(&self, settler: Settler) -> bool {
        !self.homes[settler].is_whole
            || !self.story.is_after_dusk()
            || settler == Settler::Fletcher && self.is_in_raid()
    }

    pub fn settler_on(&self, cell: Cell) -> Option<Settler> {
        self.settlers().find(|&settler| self.homes[settler].stand == cell && self.is_outdoors(settler))
    }

    /// How many are awake.
    pub fn monster_count(&self) -> usize {
        self.creatures.monsters().filter(|monster| self.is_awake(monster.actor.cell)).count()
    }

    pub fn is_first_night_in_shelter(&self) -> bool {
        self.story.nights == 0 && self.is_sheltered
    }

    pub fn is_campfire_lit(&self) -> bool {
        self.grid.block(self.campfire) == Block::Campfire
    }
}
