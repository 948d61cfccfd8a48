//! The title menu, and the ways into a world.

use super::{App, Question, Screen};
use crate::assets::Text;
use crate::catalog::Realm;
use crate::console::Console;
use crate::generate;
use crate::save::{Contents, Fingerprint, Image};
use crate::view::layout::TITLE;
use crate::view::panels::{tale::INTRO_FRAMES, title::Start};
use bytemuck::Zeroable;

impl App {
    #[inline(never)]
    pub(super) fn show_title(&mut self, console: &mut impl Console) {
        let disk = &mut Image::zeroed();
        self.contents = disk.read(console);
        self.saved_mode = disk.mode_name();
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
            Start::Continue => self.continue_world(console, Contents::World),
            Start::Options => self.open(Screen::Options, 0),
            start => {
                self.own_disk = Fingerprint::NONE;
                self.make_world(console, start);
                self.enter_world();
                match start {
                    Start::Classic => self.notify(Text::NOTICE_WELCOME),
                    Start::Farm => self.notify(Text::NOTICE_STEP_INSIDE),
                    _ => {}
                }
            }
        }
    }

    /// Opens the disk's world if that is sound, or is as `accepted`. Otherwise says what the disk holds.
    pub(super) fn continue_world(&mut self, console: &mut impl Console, accepted: Contents) {
        if self.load_world(console, accepted) {
            self.enter_world();
        } else {
            let question =
                if self.contents == Contents::Salvage { Question::Salvage } else { Question::CannotContinue };
            self.ask_about(question, *self.contents.info());
        }
    }

    /// Its image is off the stack again before the rules need that for a flood.
    #[inline(never)]
    fn load_world(&mut self, console: &mut impl Console, accepted: Contents) -> bool {
        let disk = &mut Image::zeroed();
        self.contents = disk.read(console);
        // What is salvaged is not all that the disk holds, so replacing that still needs a yes.
        self.own_disk = if self.contents == Contents::World { disk.fingerprint() } else { Fingerprint::NONE };
        let opens = self.contents == Contents::World || self.contents == accepted;
        if opens {
            disk.load(&mut self.game.world);
            self.start = Start::Continue;
        }
        opens
    }

    #[inline(never)]
    fn make_world(&mut self, console: &mut impl Console, start: Start) {
        let (world, disk) = (&mut self.game.world, &mut Image::zeroed());
        disk.read(console);
        self.start = start;
        if start == Start::Adventure {
            self.intro = if disk.is_adventure() { 0 } else { INTRO_FRAMES };
            return generate::island(world, self.frames & u32::from(u16::MAX));
        }
        // The farm is there already, behind the title.
        match start {
            Start::Classic => generate::classic(world, self.frames),
            Start::Frog => world.reset(),
            _ => {}
        }
        // Players choose from the title after much the same time, so the disk's last world goes into the number too.
        // Zero is left to worlds that were saved with none.
        world.story.seed = self.frames.wrapping_add(disk.fingerprint().bits()) % u32::from(u16::MAX) + 1;
        if start == Start::Frog {
            generate::cavern(world, Realm::Frog);
        }
    }

    /// The new cavern has the old one's claim to the disk.
    pub(super) fn start_frog_anew(&mut self, console: &mut impl Console) {
        self.make_world(console, Start::Frog);
        self.enter_world();
        self.game.world.is_unsaved = true;
    }

    fn enter_world(&mut self) {
        self.game.begin();
        self.game.is_swift = false;
        self.view.notices = Zeroable::zeroed();
        self.view.eye.is_open = false;
        self.in_world = true;
        self.worlds_entered = self.worlds_entered.wrapping_add(1);
        self.save_skipped = false;
        self.recipe = 0;
        self.show_arrival();
    }
}
