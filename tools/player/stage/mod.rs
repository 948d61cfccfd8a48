//! The world that a test starts in.

mod drawing;
pub(crate) mod legend;

use crate::{Player, drive};
use campcraft::catalog::{Block, Item, Realm};
use campcraft::generate::{self, SHELF_EVERY};
use campcraft::save::Options;
use campcraft::world::{Cell, Dir, Vitals, World};

/// A picture's top left, in every realm but the island, where it goes wherever the ground suits it.
pub(crate) const CORNER: Cell = Cell::new(20, 20);
const MINICRAFT_BYTES: usize = 950;

/// A place in a picture of Classic, the well or the ruins.
pub fn at(x: i32, y: i32) -> Cell {
    CORNER.offset(x, y)
}

#[derive(Clone)]
pub struct Stage {
    pub world: Box<World>,
    corner: Cell,
}

impl Stage {
    /// A new Adventure, as the title makes it.
    pub fn generated(seed: u32) -> Self {
        let mut world = bytemuck::zeroed_box();
        generate::island(&mut world, seed);
        Self { world, corner: CORNER }
    }

    /// A new world of Frog.
    pub fn frog(number: u32) -> Self {
        let mut world = bytemuck::zeroed_box::<World>();
        world.reset();
        world.story.seed = number;
        generate::cavern(&mut world, Realm::Frog);
        Self { world, corner: CORNER }
    }

    /// A place in the picture.
    pub fn at(&self, x: i32, y: i32) -> Cell {
        self.corner.offset(x, y)
    }

    pub fn with(mut self, item: Item, count: u8) -> Self {
        self.world.hero.bag[item] = count;
        self
    }

    pub fn with_all(self, stacks: &[(Item, u8)]) -> Self {
        stacks.iter().fold(self, |stage, &(item, count)| stage.with(item, count))
    }

    pub fn holding(mut self, item: Item, count: u8) -> Self {
        self.world.hero.held = item;
        self.with(item, count)
    }

    /// With a bow in hand.
    pub fn armed(self, arrows: u8) -> Self {
        self.holding(Item::Bow, 1).with(Item::Arrow, arrows)
    }

    /// In frames since dawn.
    pub fn time(mut self, time: u32) -> Self {
        self.world.story.time = time;
        self
    }

    pub fn nights(mut self, nights: u32) -> Self {
        self.world.story.nights = nights;
        self
    }

    /// With so many floors cleared and raids won, and the shard that follows from them.
    pub fn quest(mut self, floors: u32, raids: u32) -> Self {
        (self.world.story.floors, self.world.story.raids) = (floors, raids);
        self.with(Item::Shard, (floors > raids).into())
    }

    pub fn vitals(mut self, vitals: Vitals) -> Self {
        self.world.hero.vitals = vitals;
        self
    }

    /// Puts the hero next to the nearest `block`, facing it.
    pub fn facing(mut self, block: Block) -> Self {
        let world = &mut self.world;
        let place = world.grid.find(world.hero.actor.cell, block).expect("the island has one");
        let beside = |dir: Dir| place.offset(-dir.x(), -dir.y());
        world.hero.actor.facing = Dir::all().find(|&dir| !world.grid.is_solid(beside(dir))).expect("a side is free");
        world.hero.actor.cell = beside(world.hero.actor.facing);
        self
    }

    /// With both of the frog's.
    pub fn with_picks(self) -> Self {
        self.with(Item::LeafPick, 1).with(Item::StonePick, 1)
    }

    /// Puts the frog of a cavern where holding down and X leads to the chest.
    pub fn above_chest(mut self) -> Self {
        put_above_chest(&mut self.world);
        self
    }

    pub fn disk(&self) -> Vec<u8> {
        assert!(self.fits_on_a_disk(), "no disk holds a creature, the well or the ruins");
        drive::save(&self.world, options_for(&self.world))
    }

    /// The part of the disk that Minicraft would write.
    pub fn minicraft_disk(&self) -> Vec<u8> {
        self.disk()[..MINICRAFT_BYTES].to_vec()
    }

    /// Plays on the host, and on the cart too if a disk can hold the scene.
    #[track_caller]
    pub fn play(&self) -> Player {
        if self.fits_on_a_disk() { Player::continuing(&self.disk()).framing(self.corner) } else { self.play_on_host() }
    }

    /// For a test that changes the world as it goes, or that would take the cart too long.
    pub fn play_on_host(&self) -> Player {
        Player::placed_in(&self.world).framing(self.corner)
    }

    fn fits_on_a_disk(&self) -> bool {
        !matches!(self.world.realm, Realm::Well | Realm::Ruins) && self.world.creatures.living().next().is_none()
    }
}

/// Moves the frog to the floor of the last gallery, straight over the chest.
pub fn put_above_chest(world: &mut World) {
    let column = std::iter::successors(Some(world.treasure), |cell| Some(cell.step(Dir::Up))).skip(1);
    let free = column.take(SHELF_EVERY as usize).find(|&cell| !world.grid.is_solid(cell));
    world.put_player(free.unwrap_or(world.hero.cell()));
}

/// The default options, but for the world's difficulty.
pub(super) fn options_for(world: &World) -> Options {
    let mut options = Options::from_byte(0);
    while options.difficulty() != world.difficulty {
        options.next_difficulty(false);
    }
    options
}
