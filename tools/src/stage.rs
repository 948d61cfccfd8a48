//! Adventure disks to start a test from, made by saving a host `World`.

use crate::{Player, input::Buttons};
use campcraft::catalog::{Block, Item, Traits};
use campcraft::console::{Console, DISK_BYTES, Devices};
use campcraft::generate;
use campcraft::save::{Image, Options};
use campcraft::world::{Cell, Dir, Grid, Vitals, World};

/// Letters for what can be built on any soil.
const BLOCKS: [(char, Block); 14] = [
    ('.', Block::Grass),
    ('@', Block::Grass),
    ('F', Block::Campfire),
    ('+', Block::Fence),
    ('T', Block::Tree),
    ('^', Block::Roof),
    ('#', Block::Wall),
    ('o', Block::Glass),
    ('s', Block::Sand),
    ('*', Block::Bush),
    ('D', Block::Door),
    ('G', Block::Gate),
    ('L', Block::Lantern),
    ('/', Block::Lever),
];
/// Letters for ground, which a disk can't change. A site has its plant on it.
const GROUNDS: [(char, Block); 6] = [
    ('~', Block::Sea),
    ('R', Block::Rock),
    ('t', Block::Grove),
    ('b', Block::Thicket),
    ('c', Block::Dune),
    ('p', Block::Drift),
];
/// A picture with no campfire stays this far from the island's own, and so out of its light.
const FROM_THE_FIRE: i32 = 6;

pub struct Stage {
    pub world: Box<World>,
    corner: Cell,
}

impl Stage {
    /// A new island, as the title makes it.
    pub fn island(seed: u32) -> Self {
        let mut world = bytemuck::zeroed_box();
        generate::island(&mut world, seed);
        Self { world, corner: Cell::new(0, 0) }
    }

    /// The first island whose ground suits `picture`, cleared of all else. Its rows are parted by white space.
    /// `@` is the hero, who stands on the campfire unless drawn; the other letters are those of `BLOCKS` and `GROUNDS`.
    pub fn new(picture: &str) -> Self {
        let rows = (0..).zip(picture.split_whitespace());
        let letters: Vec<_> = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (x, y, it))).collect();
        let margin = if picture.contains('F') { 0 } else { FROM_THE_FIRE };
        let fitted = (0..1000).map(Self::island).find_map(|stage| {
            let fire = stage.world.campfire;
            let corner = stage.world.grid.nearest(fire, &|grid, corner| {
                letters.iter().all(|&(x, y, letter)| {
                    suits(grid, corner.offset(x, y), letter) && corner.offset(x, y).ring(fire) >= margin
                })
            })?;
            Some(Self { corner, ..stage })
        });
        let mut stage = fitted.expect("some island has ground like the picture's");

        let world = &mut stage.world;
        for cell in Cell::all() {
            if world.grid.is_editable(cell) {
                world.grid.clear(cell);
            }
        }
        for (x, y, letter) in letters {
            let cell = stage.corner.offset(x, y);
            let ground = world.grid.ground(cell);
            match lookup(&BLOCKS, letter) {
                Some(Block::Campfire) => world.campfire = cell,
                Some(block) => world.grid.set(cell, block.on(ground)),
                None => world.grid.lay_ground(cell, ground),
            }
            if letter == '@' || letter == 'F' && !picture.contains('@') {
                world.hero.cell = cell;
            }
        }
        world.set_campfire(world.campfire);
        stage
    }

    /// A place in the picture.
    pub fn at(&self, x: i32, y: i32) -> Cell {
        self.corner.offset(x, y)
    }

    pub fn with(mut self, item: Item, count: u8) -> Self {
        self.world.bag[item] = count;
        self
    }

    pub fn holding(mut self, item: Item, count: u8) -> Self {
        self.world.held = item;
        self.with(item, count)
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

    pub fn vitals(mut self, vitals: Vitals) -> Self {
        self.world.vitals = vitals;
        self
    }

    /// Puts the hero next to the nearest `block`, facing it.
    pub fn facing(mut self, block: Block) -> Self {
        let world = &mut self.world;
        let place = world.grid.find(world.hero.cell, block).expect("the island has one");
        let beside = |dir: Dir| place.offset(-dir.x(), -dir.y());
        world.hero.facing = Dir::all().find(|&dir| !world.grid.is_solid(beside(dir))).expect("a side is free");
        world.hero.cell = beside(world.hero.facing);
        self
    }

    /// Puts the hero at the well, whose next cavern has its chest straight below the rope.
    pub fn above_treasure(mut self) -> Self {
        line_up_treasure(&mut self.world);
        self.facing(Block::Well)
    }

    pub fn disk(&mut self) -> Vec<u8> {
        let (mut image, mut drive): (Image, _) = (bytemuck::Zeroable::zeroed(), Drive(Vec::new()));
        image.store(&self.world, Options::from_byte(0));
        image.write(&mut drive);
        drive.0
    }

    /// Boots the cart with the disk, and continues.
    #[track_caller]
    pub fn play(&mut self) -> Player {
        Player::continuing(&self.disk())
    }
}

/// Becomes an island on which digging straight down from the rope finds the chest, and gives the frog both picks.
pub fn line_up_treasure(world: &mut World) {
    /// Few seeds have such a cavern, and looking for one is slow.
    const SEED: u32 = 69;
    let (bag, mut below) = (world.bag, bytemuck::zeroed_box::<World>());
    let lined_up = (SEED..).flat_map(|seed| (1..256).map(move |descents| (seed, descents))).find(|&cavern| {
        (below.story.seed, below.story.descents) = cavern;
        generate::cavern(&mut below);
        let chest = below.treasure;
        chest.x() == below.hero.cell.x()
            && (0..chest.y()).all(|y| below.grid.block(Cell::new(chest.x(), y)) != Block::Bedrock)
    });
    let (seed, descents) = lined_up.expect("some cavern has its chest below the rope");
    generate::island(world, seed);
    (world.bag, world.story.descents) = (bag, descents - 1);
    (world.bag[Item::LeafPick], world.bag[Item::StonePick]) = (1, 1);
}

fn lookup(legend: &[(char, Block)], letter: char) -> Option<Block> {
    legend.iter().find(|entry| entry.0 == letter).map(|entry| entry.1)
}

fn suits(grid: &Grid, cell: Cell, letter: char) -> bool {
    let ground = grid.ground(cell);
    cell.is_on_island()
        && match lookup(&BLOCKS, letter) {
            // A berry site would make a bush a berry bush.
            Some(_) => ground.is(Traits::SOIL) && ground != Block::Thicket,
            None => ground == lookup(&GROUNDS, letter).unwrap_or_else(|| panic!("`{letter}` is no tile")),
        }
}

/// For a test that plays a staged world on the host alone.
impl From<Buttons> for Devices {
    fn from(buttons: Buttons) -> Self {
        Self { pad: buttons.pad, mouse: buttons.mouse, x: 0, y: 0 }
    }
}

impl From<Devices> for Buttons {
    fn from(Devices { pad, mouse, .. }: Devices) -> Self {
        Self { pad, mouse }
    }
}

/// Keeps what is written to it.
struct Drive(Vec<u8>);

impl Console for Drive {
    fn read_disk(&mut self, _: &mut [u8; DISK_BYTES]) -> usize {
        0
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        self.0 = bytes.to_vec();
        true
    }

    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}
