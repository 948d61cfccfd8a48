//! Saving, and never over another world without asking.

use super::{App, Question};
use crate::assets::Sound;
use crate::catalog::Event;
use crate::console::Console;
use crate::save::Contents;

impl App {
    pub(super) fn save_or_ask(&mut self, console: &mut impl Console) {
        self.contents = self.image.read(console);
        if self.contents == Contents::Blank || self.owns_disk && self.contents == Contents::World {
            self.save(console);
        } else {
            self.audio.effect(Sound::CHOOSE);
            self.asked = true;
            self.ask(Question::Replace);
        }
    }

    /// A player who has kept the other world is not asked again until they save for themselves.
    pub(super) fn autosave(&mut self, console: &mut impl Console) {
        if self.owns_disk || !self.asked {
            self.save_or_ask(console);
        }
    }

    pub(super) fn save(&mut self, console: &mut impl Console) {
        let pitched = self.game.world.pitch_campfire();
        self.image.store(&mut self.game.world, self.options);
        if !self.image.write(console) {
            self.audio.effect(Sound::REFUSE);
            return self.ask(Question::SaveFailed);
        }
        (self.contents, self.owns_disk) = (Contents::World, true);
        // Going on from the bytes just written means that loading gives exactly what saving left.
        if !self.on_stairs {
            self.image.load(&mut self.game.world);
            self.game.begin();
        }
        self.game.report(Event::Saved);
        if pitched {
            self.game.report(Event::Pitched);
        }
    }
}
