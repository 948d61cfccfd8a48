//! The title menu, and the ways into a world.

use super::{App, Question, Screen};
use crate::assets::Text;
use crate::console::Console;
use crate::generate;
use crate::save::Contents;
use crate::view::{layout::TITLE, tale::INTRO_FRAMES, title::Start};

impl App {
    pub(super) fn show_title(&mut self) {
        generate::farm(&mut self.game.world);
        self.in_world = false;
        self.recorder.tape.erase();
        let start = if self.contents == Contents::World { Start::Continue } else { Start::Adventure };
        self.open(Screen::Title, start as i32);
        if !matches!(self.contents, Contents::Blank | Contents::World) {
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
                    Contents::Salvage => self.ask(Question::Salvage),
                    _ => self.ask(Question::CannotContinue),
                }
            }
            Start::Adventure => {
                generate::island(&mut self.game.world, self.frames & u32::from(u16::MAX));
                self.enter_world();
                self.intro = if self.image.is_adventure() { 0 } else { INTRO_FRAMES };
            }
            Start::Classic => {
                generate::classic(&mut self.game.world, self.frames);
                self.enter_world();
                self.notify(Text::NOTICE_WELCOME);
            }
            Start::Farm => self.enter_world(),
            Start::Options => self.open(Screen::Options, 0),
        }
    }

    pub(super) fn continue_world(&mut self) {
        self.image.load(&mut self.game.world);
        self.enter_world();
        // What was salvaged is not all that the disk held, so replacing that still needs a yes.
        self.owns_disk = self.contents == Contents::World;
    }

    fn enter_world(&mut self) {
        self.game.begin();
        self.view.effects.change_scene();
        self.recorder.tape.erase();
        (self.in_world, self.owns_disk, self.asked, self.game.fast) = (true, false, false, false);
        self.recipe = 0;
        self.resume();
    }
}
