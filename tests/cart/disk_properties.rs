//! What holds for every disk. The fuzzer in `tools/fuzz` includes this file too.

use bytemuck::Zeroable;
use campcraft::assets::Text;
use campcraft::console::{Console, DISK_BYTES};
use campcraft::save::{Contents, Image, Options};
use campcraft::world::{Cell, World};
use crc::{CRC_16_IBM_3740, Crc};

/// A console that is only a disk.
#[derive(Default)]
pub struct Drive {
    pub disk: Vec<u8>,
    pub fails: bool,
    pub reads: u32,
    pub writes: u32,
}

impl Console for Drive {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        self.reads += 1;
        bytes[..self.disk.len()].copy_from_slice(&self.disk);
        self.disk.len()
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        self.writes += 1;
        if !self.fails {
            self.disk = bytes.to_vec();
        }
        !self.fails
    }

    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}

pub fn read(disk: &[u8]) -> (Contents, Image) {
    let mut image = Image::zeroed();
    (image.read(&mut Drive { disk: disk.to_vec(), ..Drive::default() }), image)
}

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
    let (mut image, mut drive, mut loaded) = (Image::zeroed(), Drive::default(), World::zeroed());
    image.store(world, options);
    image.write(&mut drive);
    let (contents, mut image) = read(&drive.disk);
    assert_eq!((contents, image.options()), (Contents::World, options));
    image.load(&mut loaded);
    let kept = |world: &World| {
        (
            world.hero.cell,
            world.hero.facing,
            world.held,
            world.campfire,
            world.bag,
            world.realm,
            world.story,
            world.vitals,
        )
    };
    assert_eq!(kept(&loaded), kept(world));
    let tile = |world: &World, cell| (world.grid.ground(cell), world.grid.block(cell));
    let changed = Cell::all().find(|&cell| tile(&loaded, cell) != tile(world, cell));
    assert_eq!(changed.map(|cell| (cell, tile(world, cell), tile(&loaded, cell))), None);
    drive.disk
}

/// Panics unless `disk` is refused with a reason, or opens a world that can be stood in and saved.
pub fn check(disk: &[u8]) -> Contents {
    let (contents, mut image) = read(disk);
    assert!(*contents.info() != Text::NONE);
    if matches!(contents, Contents::World | Contents::Salvage) {
        let mut world = World::zeroed();
        image.load(&mut world);
        assert!(world.hero.cell.is_on_island() && world.grid.is_passable(world.hero.cell));
        round_trip(&world, image.options());
    }
    contents
}
