//! Going below and coming home. There is memory for one grid, so the island waits as a save that is not on the disk.

use super::{App, Question};
use crate::catalog::{Event, Realm};
use crate::console::Console;
use crate::generate;
use crate::input::{Buttons, STARTLE_FRAMES};
use crate::world::LAIR;

impl App {
    /// Goes down to a floor of the ruins, or with none down the well.
    pub(super) fn descend(&mut self, floor: Option<u32>) {
        let world = &mut self.game.world;
        let pitched = !world.is_below() && world.pitch_campfire();
        if !world.is_below() {
            self.image.store(world, self.options);
        }
        world.story.descents = (world.story.descents as u8).wrapping_add(1).into();
        match floor {
            Some(number) => generate::ruins(world, number),
            None => generate::cavern(world),
        }
        self.arrive();
        if pitched {
            self.game.report(Event::Pitched);
        }
    }

    pub(super) fn come_up(&mut self) {
        let world = &mut self.game.world;
        if world.is_below() {
            let belongings = world.belongings();
            self.image.load(world);
            world.set_belongings(belongings);
            self.arrive();
            self.game.now.checkpoint = true;
        }
    }

    pub(super) fn change_scene(&mut self) {
        self.view.effects.change_scene();
        self.view.notices.dismiss_remark();
        self.note_change();
    }

    pub(super) fn arrive(&mut self) {
        self.change_scene();
        self.game.begin();
        self.game.now.unsaved = true;
        self.resume();
    }

    pub(super) fn faint(&mut self) {
        self.come_up();
        self.change_scene();
        let checkpoint = self.game.now.checkpoint;
        self.game.wake();
        self.game.now.checkpoint = checkpoint;
        self.input.swallow(Buttons::ACT);
        self.input.startled = STARTLE_FRAMES;
    }

    pub(super) fn take_stairs(&mut self, console: &mut impl Console) {
        let world = &mut self.game.world;
        if world.realm == Realm::Ruins {
            let next = (world.floor.number + 1).min(LAIR);
            world.story.floors = world.story.floors.max(next);
            // Only the island can be saved, so a cleared floor is saved by way of it.
            self.come_up();
            self.autosave(console);
            self.descend(Some(next));
        } else if world.story.floors > 0 {
            self.ask(Question::Ruins);
        } else {
            self.descend(Some(0));
        }
    }
}
