//! Writes the Adventure saves that `bench/scenes.mjs` starts from. They are made afresh, to fit today's islands.

use campcraft::catalog::{Block, Item};
use campcraft::console::{Console, DISK_BYTES};
use campcraft::generate;
use campcraft::save::{Image, Options};
use campcraft::world::{Cell, DAY, MOST_FIXTURES, World};
use campcraft_tools::{Player, Stage};
use std::{fs, io};

const SEED: u32 = 1;
/// The most monsters that a night brings, and the frames for which the night's scene waits for them.
const CROWD: usize = 10;
const GATHERING: u32 = 3000;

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

fn disk(world: &mut World) -> Vec<u8> {
    let (mut image, mut drive) = (bytemuck::zeroed_box::<Image>(), Drive(Vec::new()));
    image.store(world, Options::from_byte(0));
    image.write(&mut drive);
    drive.0
}

/// A fenced lane keeps the hero from the monsters, so that none is fought, and every fixture is a lantern in view.
fn light_up(world: &mut World) {
    let plot = |centre: Cell| (-4..=4).flat_map(move |x| (-1..=1).map(move |y| centre.offset(x, y)));
    let is_soil =
        |cell| world.grid.is_editable(cell) && world.grid.ground(cell) != Block::Sea && cell != world.campfire;
    let centre = world.grid.nearest(world.campfire, &|_, cell| plot(cell).all(is_soil)).expect("the island has room");
    for cell in plot(centre) {
        if cell.y() == centre.y() && cell.ring(centre) < 4 {
            world.grid.clear(cell);
        } else {
            world.grid.set(cell, Block::Fence);
        }
    }
    let free = |&cell: &Cell| world.grid.is_vacant(cell) && cell.y() != centre.y() && (cell.x() + cell.y()) % 2 == 0;
    let mut sites: Vec<_> = Cell::all().filter(free).collect();
    sites.sort_by_key(|cell| cell.ring(centre));
    sites[..MOST_FIXTURES].iter().for_each(|&cell| world.grid.set(cell, Block::Lantern));
    (world.hero.cell, world.story.time, world.story.nights) = (centre, DAY, 9);
}

fn main() -> io::Result<()> {
    let mut world = bytemuck::zeroed_box::<World>();
    generate::island(&mut world, SEED);
    fs::create_dir_all("target/bench")?;
    fs::write("target/bench/day.disk", disk(&mut world))?;

    light_up(&mut world);
    let night = disk(&mut world);
    let monsters = Player::continuing(&night).wait(GATHERING).app.game.monsters_within(i32::MAX);
    assert_eq!(monsters, CROWD, "the night is not at its busiest");
    fs::write("target/bench/night.disk", night)?;

    world.hero.cell = world.campfire;
    Item::all().filter(|&item| item.stacks() && item != Item::Campfire).for_each(|item| world.bag[item] = u8::MAX);
    fs::write("target/bench/camp.disk", disk(&mut world))?;

    let mut stage = Stage::island(SEED);
    stage.world = world;
    fs::write("target/bench/well.disk", stage.above_treasure().with(Item::Stone, 0).with(Item::Iron, 0).disk())
}
