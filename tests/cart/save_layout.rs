//! Minicraft's save layout, written from its rules. It shares no code with the cart, so it can check the cart.

use campcraft::catalog::{Block, Item};
use campcraft::world::Cell;
use campcraft_tools::Player;
use std::fs;

pub const MINICRAFT_BYTES: usize = 950;
pub const POSITIONS: usize = 946;
const COUNTS: usize = 938;

/// In the order of their codes.
pub const BLOCKS: [Block; 8] =
    [Block::Grass, Block::Fence, Block::Tree, Block::Roof, Block::Wall, Block::Glass, Block::Sand, Block::Bush];
/// In the order of their counts.
const ITEMS: [Item; 8] =
    [Item::Log, Item::Plank, Item::Fence, Item::Roof, Item::Wall, Item::Glass, Item::Bush, Item::Sand];

/// What Minicraft knows of a world.
#[derive(Debug, PartialEq, Eq)]
pub struct Saved {
    pub hero: Cell,
    pub campfire: Cell,
    pub counts: Vec<u8>,
    /// 50 rows of 50 tile codes, with the campfire's tile as 0.
    pub rows: Vec<String>,
}

/// The bytes of `tests/saves/NAME.disk`.
pub fn disk(name: &str) -> Vec<u8> {
    fs::read(format!("tests/saves/{name}.disk")).unwrap()
}

fn rows(code: impl Fn(Cell) -> usize) -> Vec<String> {
    (0..50).map(|y| (0..50).map(|x| code(Cell::new(x, y)).to_string()).collect()).collect()
}

impl Saved {
    /// The world in play.
    pub fn of(player: &Player) -> Self {
        let campfire = player.world().campfire;
        assert_eq!(player.block(campfire), Block::Campfire);
        let code = |cell| BLOCKS.iter().position(|&block| block == player.block(cell)).unwrap();
        Self {
            hero: player.hero().cell,
            campfire,
            counts: ITEMS.map(|item| player.count(item)).to_vec(),
            rows: rows(|cell| if cell == campfire { 0 } else { code(cell) }),
        }
    }

    /// What `tests/saves/NAME.txt` says.
    pub fn described(name: &str) -> Self {
        let text = fs::read_to_string(format!("tests/saves/{name}.txt")).unwrap();
        let lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let numbers = |line: &str| line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect::<Vec<u8>>();
        let [hero, campfire] = [&lines[0], &lines[1]].map(|line| cell(&numbers(line)));
        Self { hero, campfire, counts: numbers(&lines[2]), rows: lines[3..].to_vec() }
    }

    /// What Minicraft loads from `disk`, with its faults in the last two tiles.
    pub fn decode(disk: &[u8]) -> Self {
        assert_eq!(disk[0], 1, "Minicraft opens only version 1");
        let campfire = cell(&disk[POSITIONS + 2..]);
        let bit = |n: usize| usize::from(disk[1 + n / 8] & (0x80 >> (n % 8)) != 0);
        let code = |tile: usize| (0..3).map(|b| bit(3 * tile + b) << b).sum();
        let is_lost = |at| at == campfire || at == Cell::new(49, 49);
        Self {
            hero: cell(&disk[POSITIONS..]),
            campfire,
            counts: disk[COUNTS..POSITIONS].to_vec(),
            rows: rows(|at| if is_lost(at) { 0 } else { code((50 * at.y() + at.x()) as usize) }),
        }
    }
}

fn cell(x_then_y: &[u8]) -> Cell {
    Cell::new(x_then_y[0].into(), x_then_y[1].into())
}
