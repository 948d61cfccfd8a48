//! The title menu, and the ways into a world.

use super::{App, Question, Screen};
use crate::assets::Text;
use crate::console::Console;
use crate::generate;
use crate::save::{Contents, Fingerprint};
use crate::view::{layout::TITLE, tale::INTRO_FRAMES, title::Start};

impl App {
    pub(super) fn show_title(&mut self) {
        generate::farm(&mut self.game.world);
        self.in_world = false;
        let start = if self.contents == Contents::World { Start::Continue } else { Start::Adventure };
        self.open(Screen::Title, start as i32);
        if !self.contents.is_sound() {
            self.notify(Text::NOTICE_BAD_DISK);
        }
    }

    pub(super) fn title(&mut self, console: &mut impl Console) {
        self.game.world.clock = self.frames;
        if !self.choose(&TITLE) {
            return;
        }
        match Start::nth(self.cursor as usize) {
            Start::Continue => {
                self.contents = self.image.read(console);
                match self.contents {
                    Contents::World => self.continue_world(),
                    Contents::Salvage => self.ask_about(Question::Salvage, *self.contents.info()),
                    _ => self.ask_about(Question::CannotContinue, *self.contents.info()),
                }
            }
            Start::Adventure => {
                generate::island(&mut self.game.world, self.frames & u32::from(u16::MAX));
                self.enter_world();
                self.intro = if self.image.is_adventure() { 0 } else { INTRO_FRAMES };
            }
            Start::Classic => {
                generate::classic(&mut self.game.world, self.frames);
                self.number_and_enter_world();
                self.notify(Text::NOTICE_WELCOME);
            }
            Start::Farm => self.number_and_enter_world(),
            Start::Options => self.open(Screen::Options, 0),
        }
    }

    pub(super) fn continue_world(&mut self) {
        self.image.load(&mut self.game.world);
        self.enter_world();
        // What was salvaged is not all that the disk held, so replacing that still needs a yes.
        if self.contents == Contents::World {
            self.own_disk = self.image.fingerprint();
        }
    }

    /// Players choose from the title after much the same time, so the disk's last world goes into the number too.
    /// Zero is left to worlds that were saved with none.
    fn number_and_enter_world(&mut self) {
        self.game.world.story.seed =
            self.frames.wrapping_add(self.image.fingerprint().bits()) % u32::from(u16::MAX) + 1;
        self.enter_world();
    }

    fn enter_world(&mut self) {
        self.game.begin();
        self.view.effects.change_scene();
        bytemuck::write_zeroes(&mut self.view.notices);
        (self.in_world, self.save_skipped, self.game.fast) = (true, false, false);
        self.own_disk = Fingerprint::NONE;
        self.recipe = 0;
        self.resume();
    }
}
