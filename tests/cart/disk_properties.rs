//! What holds for every disk. The fuzzer in `tools/fuzz` includes this file too.

use bytemuck::Zeroable;
use campcraft::assets::Text;
use campcraft::catalog::Traits;
use campcraft::console::DISK_BYTES;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, World};
use campcraft_tools::drive::{read, save};
use crc::{CRC_16_IBM_3740, Crc};

/// `disk` at full length, with a checksum that fits.
pub fn sealed(disk: &[u8]) -> Vec<u8> {
    const CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
    let mut disk = disk.to_vec();
    disk.resize(DISK_BYTES - 2, 0);
    disk.extend(CRC.checksum(&disk).to_be_bytes());
    disk
}

/// Panics unless `world` and `options` come back from a save unchanged: storing only borrows the world, so it is still
/// the original that is compared. Returns the save.
pub fn round_trip(world: &World, options: Options) -> Vec<u8> {
    let (disk, mut loaded) = (save(world, options), World::zeroed());
    let (contents, mut image) = read(&disk);
    assert_eq!((contents, image.options()), (Contents::World, options));
    image.load(&mut loaded);
    let kept = |world: &World| {
        (
            world.hero.actor.cell,
            world.hero.actor.facing,
            world.hero.held,
            if world.is_below() { world.treasure } else { world.campfire },
            world.hero.bag,
            world.realm,
            world.story,
            world.hero.vitals,
        )
    };
    assert_eq!(kept(&loaded), kept(world));
    let tile = |world: &World, cell| {
        // Whether a door is held open follows from the levers, once the game is in play.
        let block = world.grid.block(cell);
        (world.grid.ground(cell), if block.is(Traits::OPENS) { block.switched(false) } else { block })
    };
    let changed = Cell::all().find(|&cell| tile(&loaded, cell) != tile(world, cell));
    assert_eq!(changed.map(|cell| (cell, tile(world, cell), tile(&loaded, cell))), None);
    disk
}

/// Panics unless `disk` is refused with a reason, or opens a world that can be stood in and saved.
pub fn check(disk: &[u8]) -> Contents {
    let (contents, mut image) = read(disk);
    assert!(*contents.info() != Text::NONE);
    if matches!(contents, Contents::World | Contents::Salvage) {
        let mut world = World::zeroed();
        image.load(&mut world);
        assert!(world.hero.actor.cell.is_on_island() && world.grid.is_passable(world.hero.actor.cell));
        round_trip(&world, image.options());
    }
    contents
}
