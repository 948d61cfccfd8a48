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
            self.ask(Question::Replace);
        }
    }

    pub(super) fn save(&mut self, console: &mut impl Console) {
        self.image.store(&mut self.game.world, self.options);
        if !self.image.write(console) {
            self.audio.effect(Sound::REFUSE);
            return self.ask(Question::SaveFailed);
        }
        (self.contents, self.owns_disk) = (Contents::World, true);
        // Going on from the bytes just written means that loading gives exactly what saving left.
        self.image.load(&mut self.game.world);
        self.game.begin();
        self.game.report(Event::Saved);
    }
}
