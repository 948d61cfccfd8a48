//! Rooms drawn in text, for exact geometry.

use crate::adventure::arena::Arena;
use campcraft::catalog::{Block, Item, Realm, Traits};
use campcraft::world::{Cell, Dir, ROOM_RING, Room, STRIDE};
use campcraft_tools::Stage;

const LETTERS: [(char, Block); 22] = [
    ('.', Block::CryptFloor),
    ('@', Block::CryptFloor),
    ('#', Block::CryptWall),
    ('~', Block::Sea),
    ('_', Block::Plate),
    ('O', Block::Boulder),
    ('|', Block::Bars),
    ('+', Block::Fence),
    ('/', Block::Lever),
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

/// Solid rock but for `picture`, whose rows are parted by white space. Columns 0 to 8 are one room and 10 to 18 the
/// next. The hero stands on `@`, faces right, and has no food to mend with.
pub fn chamber(picture: &str) -> Arena {
    let mut stage = Stage::island(0);
    let world = &mut stage.world;
    world.go_below(Realm::Ruins, Block::CryptFloor, Block::CryptWall);
    for (index, x) in [ROOM_RING, ROOM_RING + STRIDE].into_iter().enumerate() {
        let centre = Cell::new(x, ROOM_RING);
        world.floor.list[index] = Room { centre, heading: Dir::Right, mirrored: false, map: 0, theme: 0 };
    }
    (world.floor.count, world.floor.room, world.vitals.food) = (2, world.floor.list[0], 0);
    for (y, row) in (0..).zip(picture.split_whitespace()) {
        for (x, letter) in (0..).zip(row.chars()) {
            let (cell, block) = (Cell::new(x, y), LETTERS.iter().find(|entry| entry.0 == letter).unwrap().1);
            if block.is(Traits::GROUND) {
                world.grid.lay_ground(cell, block);
            } else {
                world.grid.set(cell, block);
            }
            if letter == '@' {
                world.hero.cell = cell;
            }
        }
    }
    Arena::new(stage)
}

impl Arena {
    /// The first `width` tiles of a row, in the picture's letters. Raised bars are `:`, and a thrown lever is `!`.
    pub fn row(&self, y: i32, width: usize) -> String {
        let world = &self.game.world;
        let letter = |cell| match world.grid.block(cell) {
            _ if cell == world.hero.cell => '@',
            Block::BarsRaised => ':',
            Block::LeverThrown => '!',
            block => LETTERS.iter().find(|entry| entry.1 == block).unwrap().0,
        };
        (0..).take(width).map(|x| letter(Cell::new(x, y))).collect()
    }

    /// Puts a bow in the hero's hand.
    pub fn armed(mut self, arrows: u8) -> Self {
        let world = &mut self.game.world;
        (world.bag[Item::Bow], world.bag[Item::Arrow], world.held) = (1, arrows, Item::Bow);
        self
    }

    pub fn hearts(&self) -> u32 {
        self.game.world.vitals.health
    }

    pub fn stock(&self, item: Item) -> u8 {
        self.game.world.bag[item]
    }

    pub fn levels(&self) -> Vec<u8> {
        self.monsters().iter().map(|monster| monster.level).collect()
    }
}
