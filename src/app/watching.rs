//! Watching the last descent again: the same start and the same inputs make the same play.

use super::App;
use crate::catalog::{Event, Item};
use crate::console::Devices;
use crate::input::{Buttons, Input};
use crate::tape::Tape;
use crate::world::{Actor, Belongings, Random};
use bytemuck::Zeroable;

/// How a descent began.
#[derive(Clone, Copy, Zeroable)]
struct Start {
    belongings: Belongings,
    /// One more than the floor of the ruins, or zero for the well.
    depth: u32,
    input: Input,
    fast: bool,
}

/// What a save image leaves out, of the world that waits while a descent is watched.
#[derive(Clone, Copy, Zeroable)]
struct Waiting {
    random: Random,
    clock: u32,
    frog: Actor,
    unsaved: bool,
    checkpoint: bool,
    fast: bool,
}

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Recorder {
    pub watching: bool,
    /// The watcher's own buttons.
    input: Input,
    start: Start,
    waiting: Waiting,
    pub tape: Tape,
}

impl App {
    /// Starts a new tape, for a descent that began with `belongings`.
    pub(super) fn start_recording(&mut self, belongings: Belongings, floor: Option<u32>) {
        if !self.recorder.watching {
            let depth = floor.map_or(0, |number| number + 1);
            self.recorder.start = Start { belongings, depth, input: self.input, fast: self.game.fast };
            self.recorder.tape.erase();
        }
    }

    /// Reads this frame's input from the player or from the tape.
    pub(super) fn read_input(&mut self, mut devices: Devices) {
        let recorder = &mut self.recorder;
        if recorder.watching {
            recorder.input.read(devices);
            match recorder.tape.play() {
                Some(played) if !recorder.input.presses(Buttons::ACT | Buttons::BACK) => devices = played,
                _ => self.stop_watching(),
            }
        } else if self.game.world.is_below() {
            recorder.tape.record(devices, self.screen != super::Screen::Play);
        }
        self.input.read(devices);
    }

    pub(super) fn watch(&mut self) {
        let (game, recorder) = (&mut self.game, &mut self.recorder);
        let world = &mut game.world;
        let refusal = match () {
            () if recorder.tape.is_empty() || world.is_below() => Event::NothingRecorded,
            () if recorder.tape.has_overflowed() => Event::TooLong,
            // An image holds neither of these.
            () if world.creatures.living().next().is_some() => Event::Threatened,
            () if world.bag[Item::Campfire] > 0 => Event::Carrying,
            () => {
                let start = recorder.start;
                recorder.waiting = Waiting {
                    random: world.random,
                    clock: world.clock,
                    frog: world.frog,
                    unsaved: game.now.unsaved,
                    checkpoint: game.now.checkpoint,
                    fast: game.fast,
                };
                (recorder.watching, recorder.input, game.fast) = (true, self.input, start.fast);
                recorder.tape.rewind();
                self.image.store(world, self.options);
                world.set_belongings(start.belongings);
                self.enter_below(start.depth.checked_sub(1));
                self.input = start.input;
                return;
            }
        };
        game.report(refusal);
    }

    pub(super) fn stop_watching(&mut self) {
        let waiting = self.recorder.waiting;
        self.image.load(&mut self.game.world);
        (self.recorder.watching, self.input) = (false, self.recorder.input);
        self.arrive();
        let game = &mut self.game;
        (game.world.random, game.world.clock, game.world.frog) = (waiting.random, waiting.clock, waiting.frog);
        (game.now.unsaved, game.now.checkpoint, game.fast) = (waiting.unsaved, waiting.checkpoint, waiting.fast);
    }
}
