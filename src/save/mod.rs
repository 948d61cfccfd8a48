//! The disk's bits, to and from a world. `docs/save-format.md` is the layout.

mod bits;
mod codes;
mod fields;
mod options;

pub use options::Options;

use crate::assets::Text;
use crate::catalog::{Goal, catalog};
use crate::console::{Console, DISK_BYTES};
use crate::generate;
use crate::world::{Cell, ISLAND, Random, World};
use bits::Bits;
use bytemuck::{TransparentWrapper, Zeroable};
use crc::{CRC_16_IBM_3740, Crc, NoTable};

const MINICRAFT_VERSION: u8 = 1;
/// Minicraft's eight counts, then the hero's and the campfire's x and y, follow the map.
const COUNTS: usize = 938;
const POSITIONS: usize = 946;
const TAIL: usize = 950;
/// The web runtime pads Minicraft's 950 bytes to this many.
const PADDED_MINICRAFT: usize = 952;
/// The tail's first byte holds the last four bits of the map, and below them the format.
const FORMAT_MASK: u8 = 0x0f;
const OPTIONS: usize = 951;
const CHECKSUM: usize = DISK_BYTES - 2;

catalog! {
    /// With the number that a disk has for it. Classic needs only the first, so older carts open it.
    Format: u8 {
        First => 1,
        Second => 2,
    }
}

catalog! {
    /// What a disk turned out to hold, and the words for it.
    Contents: Text {
        Blank => Text::DISK_BLANK,
        World => Text::DISK_WORLD,
        /// Our tail is damaged or cut, but Minicraft's part can be opened.
        Salvage => Text::DISK_DAMAGED,
        Damaged => Text::DISK_DAMAGED,
        Short => Text::DISK_SHORT,
        OffMap => Text::DISK_OFF_MAP,
        Foreign => Text::DISK_FOREIGN,
        Newer => Text::DISK_NEWER,
    }
}

impl Contents {
    /// Whether options can be written without harm to what else is there.
    pub fn is_sound(self) -> bool {
        matches!(self, Self::Blank | Self::World)
    }
}

/// Tells one disk's bytes from another's.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub struct Fingerprint(u32);

impl Fingerprint {
    /// For a world that no disk has held.
    pub const NONE: Self = Self(0);

    pub fn bits(self) -> u32 {
        self.0
    }
}

/// A disk's bytes, in memory.
#[derive(Clone, TransparentWrapper, Zeroable)]
#[repr(transparent)]
pub struct Image(pub [u8; DISK_BYTES]);

impl Image {
    /// Reads the disk. After `World` or `Salvage`, `load` can open it.
    pub fn read(&mut self, console: &mut impl Console) -> Contents {
        self.0.fill(0);
        let length = console.read_disk(&mut self.0);
        let contents = self.examine(length);
        if !contents.is_sound() {
            self.keep_minicraft_part();
        }
        contents
    }

    fn examine(&mut self, length: usize) -> Contents {
        let is_zero = |bytes: &[u8]| bytes.iter().all(|&byte| byte == 0);
        let on_map = self.0[POSITIONS..TAIL].iter().all(|&position| i32::from(position) < ISLAND);
        if is_zero(&self.0) {
            return Contents::Blank;
        } else if self.0[0] != MINICRAFT_VERSION {
            return Contents::Foreign;
        } else if length < TAIL {
            return Contents::Short;
        } else if length <= PADDED_MINICRAFT || is_zero(&self.0[TAIL..]) {
            self.keep_minicraft_part();
        } else if length < DISK_BYTES || self.checksum() != self.stored_checksum() {
            return if on_map { Contents::Salvage } else { Contents::Damaged };
        } else if self.0[TAIL] & FORMAT_MASK != *self.format().info() {
            return Contents::Newer;
        }
        match self.mode() {
            fields::NO_WORLD => Contents::Blank,
            _ if on_map => Contents::World,
            _ => Contents::OffMap,
        }
    }

    /// Replaces the tail with the one that stands for what Minicraft would load.
    fn keep_minicraft_part(&mut self) {
        self.0[TAIL..].fill(0);
        // Its map overruns into the log count, whose top bit it takes for the next bit of the map.
        self.0[TAIL] = self.0[COUNTS] & 0x80;
    }

    fn checksum(&self) -> u16 {
        const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);
        CRC.checksum(&self.0[..CHECKSUM])
    }

    fn stored_checksum(&self) -> u16 {
        u16::from_be_bytes([self.0[CHECKSUM], self.0[CHECKSUM + 1]])
    }

    /// FNV-1a. The checksum's 16 bits are too few to stake a world on.
    pub fn fingerprint(&self) -> Fingerprint {
        const PRIME: u32 = 0x0100_0193;
        Fingerprint(self.0.iter().fold(0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME)))
    }

    /// The defaults, unless this is a sound disk of ours.
    pub fn options(&self) -> Options {
        Options::from_byte(self.0[OPTIONS])
    }

    /// The first, if it is none of ours.
    fn format(&self) -> Format {
        Format::nth_or_first(usize::from(self.0[TAIL] & FORMAT_MASK).wrapping_sub(1))
    }

    fn mode(&mut self) -> u32 {
        fields::mode(&mut Bits::reader(&mut self.0), 0)
    }

    pub fn is_adventure(&mut self) -> bool {
        self.mode() == fields::ADVENTURE
    }

    pub fn mode_name(&mut self) -> Text {
        [Text::MENU_CLASSIC, Text::MENU_ADVENTURE, Text::MENU_FROG, Text::NONE][self.mode() as usize % 4]
    }

    /// Its world's or, with no world, what new ones count from.
    pub fn number(&mut self) -> u32 {
        fields::number(&mut Bits::reader(&mut self.0), 0)
    }

    /// A disk with no world, on which new ones count from `number`.
    pub fn blank(number: u16) -> Self {
        let mut image = Self::zeroed();
        fields::number(&mut Bits::writer(&mut image.0), number.into());
        image.set_options(Options::zeroed());
        image
    }

    /// The tiles and the blocks in the bag, which time and walking leave alone.
    pub fn work(&self) -> &[u8] {
        &self.0[..POSITIONS]
    }

    pub fn load(&mut self, world: &mut World) {
        let format = self.format();
        fields::read(&mut Bits::reader(&mut self.0), world, format);
        world.clock = world.story.time;
        world.has_missed_tale = format == Format::First && world.story.has(Goal::Ember) && !world.story.is_won();
        if world.is_below() {
            world.treasure = world.campfire;
            generate::furnish(world);
            // What the frog has seen is not saved, so the map shows all above it, or everything once there is no chest to spoil.
            let is_won = world.story.has(Goal::Treasure);
            world.seen.reveal_above(if is_won { Cell::new(0, ISLAND) } else { world.hero.cell() });
        } else {
            world.set_campfire(world.campfire);
        }
        world.put_player(world.free_cell_near(world.hero.actor.cell));
        world.random = Random::new(self.checksum().into());
    }

    /// Becomes a save of `world`.
    pub fn store(&mut self, world: &World, options: Options) {
        self.0.fill(0);
        self.0[0] = MINICRAFT_VERSION;
        fields::write(&mut Bits::writer(&mut self.0), world);
        if world.is_adventure() {
            self.0[TAIL] |= *Format::Second.info();
        }
        self.set_options(options);
    }

    /// Changes nothing else of a sound disk. A blank one comes to hold only them.
    pub fn set_options(&mut self, options: Options) {
        if self.0[0] != MINICRAFT_VERSION {
            self.0[0] = MINICRAFT_VERSION;
            fields::mode(&mut Bits::writer(&mut self.0), fields::NO_WORLD);
        }
        self.0[TAIL] |= *self.format().info();
        self.0[OPTIONS] = options.to_byte();
        [self.0[CHECKSUM], self.0[CHECKSUM + 1]] = self.checksum().to_be_bytes();
    }

    /// Tells whether the disk took all of it.
    pub fn write(&self, console: &mut impl Console) -> bool {
        console.write_disk(&self.0)
    }
}
