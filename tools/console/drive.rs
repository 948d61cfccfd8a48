//! All of a console that is outside the game's memory: its disk and its speaker.

use anyhow::{Result, ensure};
use campcraft::console::{Console, DISK_BYTES};
use campcraft::save::{Contents, Image, Options};
use campcraft::world::World;

/// One call of WASM-4's `tone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// How many frames had been played before the call.
    pub frame: u32,
    pub frequency: u32,
    pub duration: u32,
    pub volume: u32,
    pub flags: u32,
}

#[derive(Clone, Default)]
pub struct Drive {
    /// Frames played since power-on.
    pub frame: u32,
    /// Empty if it has never been written.
    pub disk: Vec<u8>,
    pub disk_reads: usize,
    /// Failed ones too.
    pub disk_writes: usize,
    /// While set, a write changes nothing and says so.
    pub disk_fails: bool,
    pub tones: Vec<Tone>,
}

impl Drive {
    pub fn holding(disk: &[u8]) -> Self {
        Self { disk: disk.to_vec(), ..Self::default() }
    }
}

impl Console for Drive {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        self.disk_reads += 1;
        bytes[..self.disk.len()].copy_from_slice(&self.disk);
        self.disk.len()
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        self.disk_writes += 1;
        if !self.disk_fails {
            self.disk = bytes.to_vec();
        }
        !self.disk_fails
    }

    fn tone(&mut self, frequency: u32, duration: u32, volume: u32, flags: u32) {
        self.tones.push(Tone { frame: self.frame, frequency, duration, volume, flags });
    }
}

/// The disk that the game writes for `world`.
pub fn save(world: &World, options: Options) -> Vec<u8> {
    let (mut image, mut drive) = (bytemuck::zeroed_box::<Image>(), Drive::default());
    image.store(world, options);
    image.write(&mut drive);
    drive.disk
}

/// What the game makes of `disk`.
pub fn read(disk: &[u8]) -> (Contents, Box<Image>) {
    let mut image = bytemuck::zeroed_box::<Image>();
    (image.read(&mut Drive::holding(disk)), image)
}

pub fn saved_world(disk: &[u8]) -> Result<Box<World>> {
    let ((contents, mut image), mut world) = (read(disk), bytemuck::zeroed_box());
    ensure!(contents == Contents::World, "the disk is {contents:?}");
    image.load(&mut world);
    Ok(world)
}
