//! Random worlds and random disks, through the save code on the host.

use crate::disk_properties::{Drive, check, read, round_trip, sealed};
use crate::soak::{
    mash::{Run, X, mash},
    referee::{Referee, Seen},
};
use bytemuck::Zeroable;
use campcraft::catalog::{Block, Goal, Item, Traits, Use};
use campcraft::console::{DISK_BYTES, Devices};
use campcraft::generate;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, DAY, Dir, FULL, ISLAND, MOST_FIXTURES, NIGHT, Story, Vitals, World};
use fastrand::Rng;

/// Minicraft's save, and the same as the web runtime pads it.
const MINICRAFT_LENGTHS: std::ops::RangeInclusive<usize> = 950..=952;
const POSITIONS: std::ops::Range<usize> = 946..950;
const AFTER_MODE: usize = 953;

/// Saves a random world, and checks that it comes back.
fn random_save(rng: &mut Rng) -> Vec<u8> {
    let mut world = World::zeroed();
    world.reset();
    let density = rng.f32();
    for cell in Cell::all().filter(|cell| cell.is_on_island()) {
        if rng.f32() < density {
            world.grid.set(cell, Block::nth(rng.usize(..=Block::Bush as usize)));
        }
    }
    for item in Item::all().take(Item::CLASSIC_COUNT).filter(|&item| item.stacks() && item != Item::Campfire) {
        world.bag[item] = rng.u8(..);
    }
    let [hero, campfire] = [(); 2].map(|()| Cell::new(rng.i32(0..ISLAND), rng.i32(0..ISLAND)));
    world.grid.clear(hero);
    world.set_campfire(campfire);
    (world.hero.cell, world.hero.facing) = (hero, Dir::nth(rng.usize(..Dir::COUNT)));
    let holdable: Vec<_> =
        Item::all().take(Item::CLASSIC_COUNT).filter(|item| item.info().usage != Use::Craft).collect();
    world.held = rng.choice(holdable).unwrap();
    round_trip(&world, Options::from_byte(rng.u8(..32)))
}

/// The same for an island with anything on it that a player could put there.
fn random_adventure(rng: &mut Rng) -> Vec<u8> {
    let mut world = World::zeroed();
    generate::island(&mut world, rng.u16(..).into());
    let (grid, density) = (&mut world.grid, rng.f32());
    grid.clear(world.campfire);
    let mut soil = Vec::new();
    for cell in Cell::all() {
        let ground = grid.ground(cell);
        if grid.is_editable(cell) && rng.f32() < density {
            let afloat = rng.choice([Block::Grass, Block::Fence, Block::Sand]).unwrap();
            let block = if ground == Block::Sea { afloat } else { Block::nth(rng.usize(..=Block::Bush as usize)) };
            grid.set(cell, block.on(ground));
        }
        soil.extend(ground.is(Traits::SOIL).then_some(cell));
    }
    rng.shuffle(&mut soil);
    let fixtures: Vec<_> = Block::all().filter(|block| block.is_fixture()).collect();
    for &cell in &soil[1..=rng.usize(..MOST_FIXTURES * 2).min(MOST_FIXTURES)] {
        grid.set(cell, *rng.choice(&fixtures).unwrap());
    }
    world.set_campfire(soil[0]);
    world.hero.cell = world.free_cell_near(Cell::new(rng.i32(0..ISLAND), rng.i32(0..ISLAND)));
    world.hero.facing = Dir::nth(rng.usize(..Dir::COUNT));
    for item in Item::all().filter(|&item| item != Item::Campfire) {
        world.bag[item] |= if item.stacks() { rng.u8(..) } else { rng.u8(..2) };
    }
    world.held = rng.choice(Item::all().filter(|item| item.info().usage.is_held()).collect::<Vec<_>>()).unwrap();
    let (time, goals) = (rng.u32(..DAY + NIGHT), rng.u32(..1 << Goal::Roam as u32));
    // The beacon is lit only with the ember.
    let goals = goals | (goals >> Goal::Kindle as u32 & 1) << Goal::Ember as u32;
    let (nights, descents, floors) = (rng.u32(..256), rng.u32(..256), rng.u32(..4));
    world.story = Story { time, goals, nights, descents, floors, ..world.story };
    world.vitals = Vitals {
        health: rng.u32(1..=FULL),
        food: rng.u32(..=FULL),
        mana: rng.u32(..=FULL),
        experience: rng.u32(..256),
    };
    round_trip(&world, Options::from_byte(rng.u8(..32)))
}

#[test]
fn any_adventure_saves_and_loads_unchanged() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        assert_eq!(random_adventure(&mut rng).len(), DISK_BYTES);
    }
}

#[test]
fn an_adventure_with_any_tail_and_a_right_checksum_can_be_played() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let mut disk = random_adventure(&mut rng);
        // A random seed also puts the blocks, the hero and the campfire on ground that was not theirs.
        let from = if rng.bool() { AFTER_MODE } else { rng.usize(AFTER_MODE..DISK_BYTES) };
        disk[from..].fill_with(|| rng.u8(..));
        let disk = sealed(&disk);
        assert_eq!(check(&disk), Contents::World);

        let mut referee = Referee::new(Drive { disk, ..Drive::default() });
        let opening = [0, X].map(|pad| Run { frames: 1, devices: Devices { pad, ..Devices::default() } });
        for run in mash(&mut rng, opening.into(), 300) {
            (0..run.frames).for_each(|_| referee.frame(run.devices, &mut Seen::default()));
        }
        referee.checkpoint();
    }
}

#[test]
fn any_world_saves_and_loads_unchanged() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        assert_eq!(random_save(&mut rng).len(), DISK_BYTES);
    }
}

#[test]
fn every_flipped_bit_is_noticed() {
    let mut rng = Rng::with_seed(2);
    for disk in [random_save, random_adventure].repeat(2).into_iter().map(|save| save(&mut rng)) {
        for bit in 0..DISK_BYTES * 8 {
            let mut flipped = disk.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            let (contents, _) = read(&flipped);
            assert!(matches!(contents, Contents::Salvage | Contents::Damaged | Contents::Foreign), "bit {bit}");
        }
    }
}

#[test]
fn every_cut_is_noticed_or_leaves_a_minicraft_save() {
    let mut rng = Rng::with_seed(3);
    for disk in [random_save, random_adventure].repeat(2).into_iter().map(|save| save(&mut rng)) {
        for length in 0..DISK_BYTES {
            let expected = match length {
                0 => Contents::Blank,
                _ if length < *MINICRAFT_LENGTHS.start() => Contents::Short,
                _ if MINICRAFT_LENGTHS.contains(&length) => Contents::World,
                _ => Contents::Salvage,
            };
            assert_eq!(check(&disk[..length]), expected, "{length} bytes");
        }
    }
}

#[test]
fn any_bytes_load_or_are_refused_with_a_reason() {
    let (mut rng, mut seen) = (Rng::with_seed(4), Vec::new());
    for length in 0..=DISK_BYTES {
        let mut disk: Vec<_> = (0..DISK_BYTES).map(|_| rng.u8(..)).collect();
        // Noise alone fails the first check, so each step gets it past one more.
        seen.push(check(&disk[..length]));
        disk[0] = 1;
        seen.extend([check(&disk[..length]), check(&sealed(&disk))]);
        disk[POSITIONS].fill_with(|| rng.u8(..=ISLAND as u8));
        seen.extend([check(&disk[..length]), check(&sealed(&disk))]);
    }
    assert_eq!(Contents::all().find(|contents| !seen.contains(contents)), None);
}
