//! Minicraft disks drawn in text, to start a test from.

use campcraft::catalog::Item;
use campcraft::world::{Cell, ISLAND};

/// In the order of Minicraft's tile codes: grass, fence, tree, roof, wall, glass, sand, bush.
const TILES: &str = ".+T^#os*";
const COUNTED: [Item; 8] =
    [Item::Log, Item::Plank, Item::Fence, Item::Roof, Item::Wall, Item::Glass, Item::Bush, Item::Sand];
const MAP_BYTES: usize = 937;

/// A 950-byte save of an island of grass, with `picture`'s top left at `corner`. Its rows are parted by white space.
/// `@` is the hero and `F` the campfire, which is at (0, 0) unless drawn; the other letters are those of `TILES`.
pub fn minicraft_disk(corner: Cell, picture: &str, counts: &[(Item, u8)]) -> Vec<u8> {
    let (mut map, mut hero, mut campfire) = ([0; MAP_BYTES], None, Cell::new(0, 0));
    for (y, row) in (0..).zip(picture.split_whitespace()) {
        for (x, letter) in (0..).zip(row.chars()) {
            let cell = corner.offset(x, y);
            assert!(cell.is_on_island(), "the picture runs off the island");
            match letter {
                '@' => hero = Some(cell),
                'F' => campfire = cell,
                _ => draw(&mut map, cell, TILES.find(letter).unwrap_or_else(|| panic!("`{letter}` is no tile"))),
            }
        }
    }
    let counts = COUNTED.map(|item| counts.iter().find(|&&(kind, _)| kind == item).map_or(0, |&(_, count)| count));
    let positions = [hero.expect("the picture has an `@`"), campfire].map(|cell| [cell.x() as u8, cell.y() as u8]);
    [&[1][..], &map, &counts, positions.as_flattened()].concat()
}

fn draw(map: &mut [u8; MAP_BYTES], cell: Cell, code: usize) {
    let first = (cell.y() * ISLAND + cell.x()) as usize * 3;
    for bit in (0..3).filter(|bit| code >> bit & 1 != 0).map(|bit| first + bit) {
        *map.get_mut(bit / 8).expect("Minicraft drops the map's last four bits") |= 0x80 >> (bit % 8);
    }
}
