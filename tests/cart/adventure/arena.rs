//! The rules alone, on the host: no disk holds a monster, so the cart can't be started beside one.

use crate::common::tick;
use bytemuck::Zeroable;
use campcraft::catalog::{Event, Species};
use campcraft::console::Devices;
use campcraft::input::Input;
use campcraft::play::Game;
use campcraft::world::{Cell, Creature};
use campcraft_tools::input::{Buttons, MOUSE_LEFT, NONE};
use campcraft_tools::{Stage, pixel_of};

pub struct Arena {
    pub game: Box<Game>,
    /// All that has happened.
    pub events: Vec<Event>,
    input: Input,
    corner: Cell,
}

impl Arena {
    pub fn new(stage: Stage) -> Self {
        let (mut game, corner): (Box<Game>, _) = (bytemuck::zeroed_box(), stage.at(0, 0));
        game.world = *stage.world;
        game.begin();
        Self { game, events: Vec::new(), input: Input::zeroed(), corner }
    }

    /// A place in the stage's picture.
    pub fn at(&self, x: i32, y: i32) -> Cell {
        self.corner.offset(x, y)
    }

    pub fn spawn(&mut self, species: Species, x: i32, y: i32) -> &mut Creature {
        let cell = self.at(x, y);
        self.game.world.creatures.spawn(species, cell).unwrap()
    }

    /// Adds a monster that does nothing for four seconds.
    pub fn spawn_dozing(&mut self, species: Species, x: i32, y: i32) -> &mut Self {
        self.spawn(species, x, y).wait = u8::MAX;
        self
    }

    pub fn monsters(&self) -> Vec<Creature> {
        self.game.world.creatures.living().filter(|creature| creature.is_monster()).copied().collect()
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> &mut Self {
        (0..frames).for_each(|_| self.frame(buttons.into()));
        self
    }

    /// One frame of the left button on `cell`.
    pub fn click(&mut self, cell: Cell) -> &mut Self {
        let (x, y) = pixel_of(&self.game, cell);
        self.frame(Devices { x, y, ..MOUSE_LEFT.into() });
        self
    }

    fn frame(&mut self, devices: Devices) {
        tick(&mut self.game, &mut self.input, devices);
        self.events.extend(self.game.reports.iter().map(|report| report.event));
    }

    /// Panics after a minute of play.
    #[track_caller]
    pub fn hold_until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..60 * 60).any(|_| done(self.hold(buttons, 1))), "holding {buttons:?} never got there");
        self
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(NONE, frames)
    }

    #[track_caller]
    pub fn wait_for(&mut self, event: Event) -> &mut Self {
        self.hold_until(NONE, |arena| arena.saw(event))
    }

    /// A tap, and then time for the swing to land and the step to end.
    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        let at_rest = |arena: &Self| arena.game.world.hero.is_still() && !arena.game.now.hand.is_swinging();
        self.hold(buttons, 1).hold_until(NONE, at_rest)
    }
}
