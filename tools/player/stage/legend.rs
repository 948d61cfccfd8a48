//! The letters in which a scene is drawn. In every realm, `@` is whoever is played.

use campcraft::catalog::{Block, Realm};

type Legend = [(char, Block)];

pub const HERO: char = '@';

/// What can be built on any soil.
const BUILT: &Legend = &[
    ('.', Block::Grass),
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
    ('x', Block::Spikes),
    ('B', Block::BoltTrap),
];
/// The island's ground, which a disk can't change. A site has its plant on it.
const GROUND: &Legend = &[
    ('~', Block::Sea),
    ('R', Block::Rock),
    ('t', Block::Grove),
    ('b', Block::Thicket),
    ('c', Block::Dune),
    ('p', Block::Drift),
];
const WELL: &Legend = &[
    ('.', Block::Cave),
    ('#', Block::Bedrock),
    ('m', Block::Mud),
    ('l', Block::Leaves),
    ('s', Block::Stone),
    ('i', Block::Ore),
    ('r', Block::Root),
    ('C', Block::Chest),
];
const RUINS: &Legend = &[
    ('.', Block::Floor),
    ('#', Block::Masonry),
    ('~', Block::Sea),
    ('_', Block::Plate),
    ('O', Block::Boulder),
    ('|', Block::Bars),
    (':', Block::BarsRaised),
    ('+', Block::Fence),
    ('/', Block::Lever),
    ('!', Block::LeverThrown),
    ('%', Block::Cracked),
    ('*', Block::Trap),
    ('S', Block::Shrine),
    ('T', Block::Teleporter),
    ('L', Block::Lock),
    ('k', Block::Key),
    ('C', Block::Chest),
    ('I', Block::Idol),
    ('$', Block::Coins),
    ('d', Block::Drink),
    ('q', Block::Quiver),
    ('"', Block::TallGrass),
    ('>', Block::Stairs),
];

fn legend(realm: Realm) -> impl Iterator<Item = (char, Block)> {
    let parts: &[&Legend] = match realm {
        Realm::Classic | Realm::Island | Realm::Raid => &[BUILT, GROUND],
        Realm::Well | Realm::Frog => &[WELL],
        Realm::Ruins => &[RUINS],
    };
    parts.iter().copied().flatten().copied()
}

/// The hero stands on the realm's bare floor.
pub fn block(realm: Realm, letter: char) -> Block {
    let letter = if letter == HERO { '.' } else { letter };
    legend(realm).find(|entry| entry.0 == letter).unwrap_or_else(|| panic!("`{letter}` is no tile of {realm:?}")).1
}

/// `?` for a block that has none.
pub fn letter(realm: Realm, block: Block) -> char {
    legend(realm).find(|entry| entry.1 == block).map_or('?', |entry| entry.0)
}

pub fn is_island_ground(letter: char) -> bool {
    GROUND.iter().any(|entry| entry.0 == letter)
}

/// Each letter with its column and row. White space parts the rows.
pub fn letters(picture: &str) -> impl Iterator<Item = (i32, i32, char)> {
    let rows = (0..).zip(picture.split_whitespace());
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (x, y, letter)))
}
