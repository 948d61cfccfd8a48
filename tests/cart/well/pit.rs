//! The well's rules alone, on the host: no disk holds a cavern, so the cart can't be started in a drawn one.

use crate::common::tick;
use bytemuck::Zeroable;
use campcraft::catalog::{Block, Event, Item, Realm};
use campcraft::console::Devices;
use campcraft::input::Input;
use campcraft::play::{Game, Report};
use campcraft::world::{Body, Cell, FULL};
use campcraft_tools::input::{Buttons, MOUSE_LEFT, NONE};

const CORNER: Cell = Cell::new(15, 15);

pub struct Pit {
    pub game: Box<Game>,
    pub reports: Vec<Report>,
    input: Input,
}

/// A place in a pit's picture.
pub fn at(x: i32, y: i32) -> Cell {
    CORNER.offset(x, y)
}

impl Pit {
    /// `picture` in solid bedrock, with the frog at `@`, facing right. Its rows are parted by white space.
    pub fn new(picture: &str) -> Self {
        let mut game: Box<Game> = bytemuck::zeroed_box();
        let world = &mut game.world;
        world.reset();
        world.go_below(Realm::Well, Block::Cave, Block::Bedrock);
        world.vitals.health = FULL;
        for (y, row) in (0..).zip(picture.split_whitespace()) {
            for (cell, letter) in (0..).map(|x| at(x, y)).zip(row.chars()) {
                let block = match letter {
                    '.' | '@' => Block::Cave,
                    'm' => Block::Mud,
                    'l' => Block::Leaves,
                    's' => Block::Stone,
                    'i' => Block::Ore,
                    'r' => Block::Root,
                    'C' => Block::Chest,
                    '#' => Block::Bedrock,
                    _ => panic!("`{letter}` is no tile"),
                };
                world.grid.set(cell, block);
                match letter {
                    '@' => (world.hero.cell, world.body) = (cell, Body::resting_in(cell)),
                    'C' => world.treasure = cell,
                    _ => {}
                }
            }
        }
        game.begin();
        Self { game, reports: Vec::new(), input: Input::zeroed() }
    }

    /// The same, once the frog has come to rest.
    pub fn settled(picture: &str) -> Self {
        let mut pit = Self::new(picture);
        pit.wait(20);
        pit
    }

    pub fn with(mut self, item: Item, count: u8) -> Self {
        self.game.world.bag[item] = count;
        self
    }

    pub fn holding(mut self, item: Item, count: u8) -> Self {
        self.game.world.held = item;
        self.with(item, count)
    }

    pub fn frame(&mut self, devices: Devices) -> &mut Self {
        tick(&mut self.game, &mut self.input, devices);
        self.reports.extend(self.game.reports.iter());
        assert!(!self.body().is_stuck(&self.game.world.grid), "the frog is in a block: {:?}", self.body());
        self
    }

    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.frame(buttons.into());
        }
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(NONE, frames)
    }

    /// One frame of a click, so many pixels from the frog's middle.
    pub fn click(&mut self, across: i32, down: i32) -> &mut Self {
        let (x, y) = (self.body().x() - self.game.camera_x() + across, self.body().y() - self.game.camera_y() + down);
        self.frame(Devices { x: x as i16, y: y as i16, ..MOUSE_LEFT.into() })
    }

    pub fn body(&self) -> Body {
        self.game.world.body
    }

    pub fn cell(&self) -> Cell {
        self.game.world.hero.cell
    }

    pub fn block(&self, x: i32, y: i32) -> Block {
        self.game.world.grid.block(at(x, y))
    }

    pub fn count(&self, item: Item) -> u8 {
        self.game.world.bag[item]
    }

    pub fn times(&self, event: Event) -> usize {
        self.reports.iter().filter(|report| report.event == event).count()
    }

    /// The item that the last `event` named.
    pub fn named(&self, event: Event) -> Option<Item> {
        self.reports.iter().rfind(|report| report.event == event).map(|report| report.item)
    }
}
