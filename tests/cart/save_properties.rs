//! Random worlds and random disks, through the save code on the host.

use crate::disk_properties::{check, read, round_trip, sealed};
use bytemuck::Zeroable;
use campcraft::catalog::{Block, Item, Use};
use campcraft::console::DISK_BYTES;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, Dir, ISLAND, World};
use fastrand::Rng;

/// Minicraft's save, and the same as the web runtime pads it.
const MINICRAFT_LENGTHS: std::ops::RangeInclusive<usize> = 950..=952;
const POSITIONS: std::ops::Range<usize> = 946..950;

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
    round_trip(&mut world, Options::from_byte(rng.u8(..32)))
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
    for disk in [(); 4].map(|()| random_save(&mut rng)) {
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
    for disk in [(); 8].map(|()| random_save(&mut rng)) {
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
