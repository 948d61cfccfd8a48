//! Disks, read and written as the cart does it.

use bytemuck::Zeroable;
use campcraft::catalog::{Block, Difficulty, Goal, Raid, Realm, Traits};
use campcraft::console::{Console, DISK_BYTES};
use campcraft::save::{Contents, Image, Options};
use campcraft::world::{Cell, LAIR, World};
use serde_json::{Value, json};

/// A console with nothing but a disk to read.
struct Drive<'a>(&'a [u8]);

impl Console for Drive<'_> {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        let length = self.0.len().min(DISK_BYTES);
        bytes[..length].copy_from_slice(&self.0[..length]);
        length
    }

    fn write_disk(&mut self, _: &[u8; DISK_BYTES]) -> bool {
        false
    }

    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}

pub struct Disk {
    pub image: Image,
    contents: Contents,
    is_cut: bool,
    is_empty: bool,
}

impl Disk {
    pub fn read(bytes: &[u8]) -> Self {
        let mut image = Image::zeroed();
        let contents = image.read(&mut Drive(bytes));
        Self { image, contents, is_cut: bytes.len() < DISK_BYTES, is_empty: bytes.iter().all(|&byte| byte == 0) }
    }

    pub fn world(&mut self) -> Option<Box<World>> {
        (self.contents == Contents::World).then(|| {
            let mut world = bytemuck::zeroed_box();
            self.image.load(&mut world);
            world
        })
    }

    /// Minicraft's save gets the tail that the cart would give it.
    pub fn with_options(mut self, options: Options) -> Option<Vec<u8>> {
        (self.contents.is_sound() && !self.is_empty).then(|| {
            self.image.set_options(options);
            self.image.0.to_vec()
        })
    }

    /// As `Contents` in `web/src/disk.ts`.
    pub fn describe(mut self) -> Value {
        const CUT: &str = "it is cut short";
        let options = self.image.options();
        let (holds, cause) = match self.contents {
            Contents::World => ("world", ""),
            Contents::Blank if self.is_empty => ("nothing", "it is empty"),
            Contents::Blank => ("nothing", "it holds options, and no world"),
            Contents::Newer => ("newer", "it is from a newer version of Campcraft"),
            Contents::Foreign => ("trouble", "it is not a save of Campcraft or Minicraft"),
            Contents::Short => ("trouble", CUT),
            Contents::Salvage | Contents::Damaged if self.is_cut => ("trouble", CUT),
            Contents::Salvage | Contents::Damaged => ("trouble", "it is damaged, and its checksum is wrong"),
            Contents::OffMap => ("trouble", "it puts the hero or the campfire off the map"),
        };
        json!({
            "holds": holds,
            "cause": cause,
            "mode": crate::sheet::spell(self.image.mode_name()),
            "number": self.image.number(),
            "options": options.with_kept(false).to_byte(),
            "isKept": options.is_kept(),
        })
    }
}

pub fn save(world: &World, options: Options) -> Vec<u8> {
    let mut image = Image::zeroed();
    image.store(world, options);
    image.0.to_vec()
}

pub fn by_hardness() -> Vec<Difficulty> {
    let mut all: Vec<_> = Difficulty::all().collect();
    all.sort_by_key(|it| it.info().share(u8::MAX.into()));
    all
}

/// How far a world has come, as `Progress` in `web/src/disk.ts`.
pub fn progress(world: &World, difficulty: Difficulty) -> Value {
    let story = &world.story;
    let built = Cell::all().map(|cell| world.grid.block(cell)).filter(|block: &Block| block.is(Traits::BUILT)).count();
    let has_chest = story.has(Goal::Treasure);
    let stage = match () {
        () if story.is_won() => format!("Won, {} raids", story.raids),
        () if story.has(Goal::Ember) => "The last raid".into(),
        () if story.has_shard() => format!("Raid {} of {}", story.raids + 1, Raid::COUNT),
        () if story.floors == LAIR => "The keeper".into(),
        () if has_chest => format!("Floor {} of {LAIR}", story.floors + 1),
        () if story.has(Goal::Sword) => "The well".into(),
        () => "Making camp".into(),
    };
    let words = match world.realm {
        Realm::Frog if has_chest => "Chest found".into(),
        Realm::Frog => "No chest yet".into(),
        Realm::Classic if built == 1 => "1 block built".into(),
        Realm::Classic => format!("{built} blocks built"),
        _ => format!("Day {}\n{stage}", story.nights + 1),
    };
    json!({
        "words": words,
        "island": story.seed,
        "nights": story.nights,
        "raids": story.raids,
        "isWon": world.realm == Realm::Island && story.is_won(),
        "hardness": by_hardness().iter().position(|&it| it == difficulty),
    })
}
