//! Disks that earlier carts wrote. Never make them again: players hold disks like them.

use crate::disk_properties::{round_trip, sealed};
use crate::save_layout::{BLOCKS, disk};
use campcraft::catalog::{Block, Difficulty, Goal, Item, Realm, Settler, Traits};
use campcraft::console::DISK_BYTES;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, ISLAND, LAIR, MOST_FIXTURES, Vitals, World};
use campcraft_tools::drive::{read, save, saved_world};
use campcraft_tools::{Player, Stage};

/// Each Adventure in `tests/saves/campcraft/`, the raids that count as won in it, and its goal line.
pub const FORMAT_1: [(&str, u32, Goal); 11] = [
    ("format-1-new", 0, Goal::Chop),
    ("format-1-sheltered", 0, Goal::Well),
    ("format-1-key", 0, Goal::Unlock),
    ("format-1-floor-1", 1, Goal::Shard),
    ("format-1-floor-2", 2, Goal::Shard),
    ("format-1-floor-3", 3, Goal::Ember),
    ("format-1-ember", 3, Goal::Fletcher),
    ("format-1-won", 4, Goal::Fletcher),
    ("format-1-fixtures", 0, Goal::Pickaxe),
    ("adventure-1", 0, Goal::Eat),
    ("adventure-won", 4, Goal::Fletcher),
];
const FORMAT: usize = 950;
const NUMBER: usize = 954;
const GOAL_BITS: usize = 22;
/// What the code of a listed tile means.
const FORMAT_1_FIXTURES: [Block; 8] = {
    use Block::*;
    [Door, DoorHeld, Gate, GateHeld, Lantern, LanternOut, Lever, LeverThrown]
};
/// Format 2's bits from the seed to the fixtures' count, and the bits from there to the checksum.
const BITS_BEFORE_COUNT: usize = 220;
const ROOM: usize = (DISK_BYTES - 2 - NUMBER) * 8 - BITS_BEFORE_COUNT;

/// Reads a disk as `docs/save-format.md` has it. It shares no code with the cart, so it can check the cart.
struct Reader<'a>(&'a [u8], usize);

impl Reader<'_> {
    fn take(&mut self, width: usize) -> u32 {
        self.1 += width;
        (0..width)
            .map(|bit| (self.1 - width + bit, bit))
            .map(|(at, bit)| u32::from(self.0[at / 8] >> (7 - at % 8) & 1) << bit)
            .sum()
    }

    /// The numbers of the listed tiles.
    fn fixtures(&mut self) -> Vec<i32> {
        let (mut tiles, mut next) = (Vec::new(), 0);
        for _ in 0..self.take(6) {
            while self.take(1) == 1 {
                next += 64;
            }
            next += self.take(6) as i32 + 1;
            tiles.push(next - 1);
        }
        tiles
    }
}

fn kept(name: &str) -> Vec<u8> {
    disk(&format!("campcraft/{name}"))
}

/// 0 if the disk is too short to have one.
pub fn format(disk: &[u8]) -> u8 {
    disk.get(FORMAT).map_or(0, |byte| byte & 0x0f)
}

#[track_caller]
fn assert_holds_all_of(world: &World, disk: &[u8]) {
    use Item::*;
    let (story, bag, mut tail) = (world.story, world.hero.bag, Reader(disk, NUMBER * 8));
    assert_eq!([Log, Plank, Fence, Roof, Wall, Glass, Bush, Sand].map(|item| bag[item]), disk[938..946]);
    let places = [world.hero.cell(), world.campfire].map(|cell| [cell.x() as u8, cell.y() as u8]);
    assert_eq!(places.as_flattened(), &disk[946..950]);
    assert_eq!(tail.take(16), story.seed);
    assert!(story.time - tail.take(15) < 10);
    assert_eq!([8, 8].map(|width| tail.take(width)), [story.nights, story.descents]);
    let goals = tail.take(GOAL_BITS) & ((2 << Goal::Defend as u32) - 1);
    assert_eq!((story.goals & goals, story.floors), (goals, tail.take(2)));
    let [health, food, mana, experience] = [3, 3, 3, 8].map(|width| tail.take(width));
    assert_eq!(world.hero.vitals, Vitals { health, food, mana, experience });
    for item in [Door, Gate, Lantern, Lever, Berry, Pie, Coin, Arrow, Flask, Mud, Stone, Iron] {
        assert_eq!(u32::from(bag[item]), tail.take(8), "{item:?}");
    }
    for item in [Bow, Mend, Flare, Ember, WoodSword, StoneSword, IronSword, Axe, LeafPick, StonePick, Key] {
        assert_eq!(u32::from(bag[item]), tail.take(1) | u32::from(item == Ember && story.is_won()), "{item:?}");
    }
    assert_eq!([Spikes, BoltTrap, Shard].map(|item| bag[item]), [0; 3]);

    let fixtures = tail.fixtures();
    let mut map = Reader(disk, 8);
    // The last two tiles' codes lie apart from the rest, and are sea.
    for tile in 0..ISLAND * ISLAND - 2 {
        let (cell, code) = (Cell::new(tile % ISLAND, tile / ISLAND), map.take(3) as usize);
        let block =
            if fixtures.contains(&tile) { FORMAT_1_FIXTURES[code] } else { BLOCKS[code].on(world.grid.ground(cell)) };
        assert!(!world.grid.is_editable(cell) || cell == world.campfire || world.grid.block(cell) == block, "{cell:?}");
    }
}

#[test]
fn a_format_1_disk_from_every_stage_opens_whole_with_its_raids_won_and_its_settlers_free() {
    for (name, raids, goal) in FORMAT_1 {
        let disk = kept(name);
        let player = Player::continuing(&disk);
        let world = player.world();
        println!("{name}");
        assert_holds_all_of(world, &disk);
        assert_eq!((format(&disk), world.story.raids), (1, raids));
        assert_eq!(world.settlers().count() as u32, world.story.floors);
        assert_eq!(player.app.game.compass.goal, goal);
    }
}

#[test]
fn a_format_1_world_is_saved_as_format_2_and_is_then_the_same() {
    for (name, ..) in FORMAT_1 {
        let saved = save(&saved_world(&kept(name)).unwrap(), Options::from_byte(0));
        assert_eq!(format(&saved), 2, "{name}");
        assert_holds_all_of(Player::continuing(&saved).world(), &kept(name));
    }
}

#[test]
fn format_1s_held_doors_do_not_become_traps() {
    let player = Player::continuing(&kept("format-1-fixtures"));
    let count = |wanted| player.island().into_iter().filter(|&block| block == wanted).count();
    assert_eq!(FORMAT_1_FIXTURES.map(count), [4; 8]);
    assert_eq!([Block::Spikes, Block::BoltTrap].map(count), [0; 2]);
}

#[test]
fn changing_an_option_leaves_a_format_1_world_in_format_1() {
    let (_, mut image) = read(&kept("format-1-fixtures"));
    let mut drive = campcraft_tools::Drive::default();
    image.set_options(Options::from_byte(1));
    image.write(&mut drive);
    assert_eq!(format(&drive.disk), 1);
    assert_holds_all_of(Player::continuing(&drive.disk).world(), &kept("format-1-fixtures"));
}

/// Carts without the ruins kept the frog's lessons in the bits from `Goal::Kindle` on.
#[test]
fn an_older_save_does_not_wake_to_a_win_or_to_a_settlers_lessons() {
    let mut disk = kept("format-1-key");
    for goal in Goal::Kindle as usize..GOAL_BITS {
        let bit = NUMBER * 8 + 16 + 15 + 8 + 8 + goal;
        disk[bit / 8] |= 0x80 >> (bit % 8);
    }
    assert_eq!(saved_world(&sealed(&disk)).unwrap().story, saved_world(&kept("format-1-key")).unwrap().story);
}

#[test]
fn classic_is_still_format_1_and_format_3_is_too_new() {
    assert_eq!([Stage::classic("@"), Stage::generated(1)].map(|stage| format(&stage.disk())), [1, 2]);
    let mut disk = Stage::generated(1).disk();
    disk[FORMAT] += 1;
    assert_eq!(read(&sealed(&disk)).0, Contents::Newer);
}

#[test]
fn a_kept_format_2_world_still_loads() {
    let player = Player::continuing(&kept("format-2"));
    let (world, fire) = (player.world(), player.world().campfire);
    assert_eq!((world.story.seed, world.story.floors, world.story.raids, world.hero.held), (1, 3, 2, Item::Shard));
    assert_eq!([Item::Spikes, Item::BoltTrap, Item::Shard].map(|item| player.count(item)), [201, 7, 1]);
    assert!(Settler::all().all(|settler| world.story.has(settler.info().goal) && world.homes[settler].is_whole));
    assert_eq!(
        [(-4, -4), (-2, -4), (1, 1), (-2, 2), (-2, 1), (-1, 2), (-2, 0)].map(|(x, y)| player.block(fire.offset(x, y))),
        [
            Block::BoltTrap,
            Block::Spikes,
            Block::Lantern,
            Block::LeverThrown,
            Block::GateHeld,
            Block::DoorHeld,
            Block::Lever
        ]
    );
}

#[test]
fn release_1_0s_disks_open_and_are_saved_again_with_nothing_changed() {
    for (name, realm, [seed, nights, raids], difficulty) in [
        ("ember", Realm::Island, [90, 8, 3], Difficulty::Normal),
        ("won", Realm::Island, [90, 9, 4], Difficulty::Normal),
        ("hard", Realm::Island, [90, 5, 2], Difficulty::Hard),
        ("painted", Realm::Classic, [41231, 0, 0], Difficulty::Normal),
        ("painted-frog", Realm::Frog, [10, 0, 0], Difficulty::Normal),
    ] {
        let disk = kept(&format!("1.0/{name}"));
        let player = Player::continuing(&disk);
        let (world, story) = (player.world(), player.world().story);
        assert_eq!((world.realm, [story.seed, story.nights, story.raids]), (realm, [seed, nights, raids]), "{name}");
        assert_eq!(world.difficulty, difficulty, "{name}");
        assert_eq!(save(&saved_world(&disk).unwrap(), player.app.disk.options), disk, "{name}");
    }
}

/// A gap costs a bit for each whole 64 tiles, so the costliest list has one gap, from the first tile to the last ones.
#[test]
fn the_fullest_format_2_world_fits() {
    let tiles = (ISLAND * ISLAND) as usize;
    let most_bits = 6 + 7 * MOST_FIXTURES + (tiles - MOST_FIXTURES) / 64;
    assert!(most_bits <= ROOM);
    for seed in 0..40 {
        let mut world = Stage::generated(seed).quest(LAIR, 255).nights(255).holding(Item::BoltTrap, 1).world;
        for item in Item::all().filter(|&item| item.stacks() && item != Item::Campfire && item != Item::Shard) {
            world.hero.bag[item] = u8::MAX;
        }
        world.story.goals = (1 << Goal::Roam as u32) - 1;
        let is_free = |&cell: &Cell| {
            world.grid.ground(cell).is(Traits::SOIL) && cell != world.campfire && cell != world.hero.cell()
        };
        let soil: Vec<_> = Cell::all().filter(is_free).collect();
        soil.iter().rev().take(MOST_FIXTURES).for_each(|&cell| world.grid.set(cell, Block::BoltTrap));
        let disk = round_trip(&world, Options::from_byte(0));
        assert_eq!(Reader(&disk, NUMBER * 8 + BITS_BEFORE_COUNT).fixtures().len(), MOST_FIXTURES);
    }
}
