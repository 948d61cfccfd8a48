//! Into a world and out of it, and never over another without asking.

use crate::app::{App, Screen, screens::title::TitleScreen, starting};
use crate::assets::{Sound, Text};
use crate::catalog::{Event, Question};
use crate::console::Console;
use crate::generate;
use crate::save::{Contents, Image};
use crate::view::panels::{tale::INTRO_FRAMES, title::Start};
use bytemuck::Zeroable;

impl App {
    #[inline(never)]
    pub(in crate::app) fn show_title(&mut self, console: &mut impl Console) {
        let image = &mut Image::zeroed();
        self.disk.contents = image.read(console);
        if self.frames == 0 {
            // At power-on.
            self.frames = if self.disk.contents == Contents::Blank { image.number() } else { 0 };
            self.disk.options = image.options();
        }
        self.screens.title = TitleScreen::new(self.disk.contents, image.mode_name());
        generate::farm(&mut self.game.world);
        self.session.in_world = false;
        self.open(Screen::Title);
        if !self.disk.contents.is_sound() {
            self.notify(Text::NOTICE_BAD_DISK);
        }
    }

    /// Opens the disk's world if that is sound, or is as `accepted`. Otherwise says what the disk holds.
    pub(super) fn continue_world(&mut self, console: &mut impl Console, accepted: Contents) {
        if self.disk.load(console, &mut self.game.world, accepted) {
            return self.enter_world(Start::Continue);
        }
        let contents = self.disk.contents;
        let question = if contents == Contents::Salvage { Question::Salvage } else { Question::CannotContinue };
        self.ask_about(question, *contents.info());
    }

    pub(super) fn start_world(&mut self, console: &mut impl Console, start: Start) {
        let has_intro = starting::make_world(console, &mut self.game.world, start, self.frames);
        self.screens.play.intro = if has_intro { INTRO_FRAMES } else { 0 };
        self.enter_world(start);
        match start {
            Start::Classic => self.notify(Text::NOTICE_WELCOME),
            Start::Farm => self.notify(Text::NOTICE_STEP_INSIDE),
            _ => {}
        }
    }

    pub(super) fn enter_world(&mut self, start: Start) {
        self.game.begin();
        self.game.is_swift = false;
        self.view.notices = Zeroable::zeroed();
        self.view.eye.is_open = false;
        self.session.enter(start);
        self.disk.save_skipped = false;
        self.screens.craft.cursor.0 = 0;
        self.show_arrival();
    }

    /// A save that the player asked for. `replace` is the question, should the disk hold something else.
    pub(super) fn save_or_ask(&mut self, console: &mut impl Console, replace: Question) {
        if self.disk.is_free(console) {
            self.save(console, replace);
        } else {
            self.audio.effect(Sound::CHOOSE);
            self.ask_about(replace, *self.disk.contents.info());
        }
    }

    /// Saves whatever the disk holds, and goes on as a yes to `replace` does.
    pub(super) fn save(&mut self, console: &mut impl Console, replace: Question) {
        if !self.disk.write(console, &mut self.game.world) {
            self.audio.effect(Sound::REFUSE);
            return self.ask(Question::SaveFailed);
        }
        self.game.log.show(Event::Saved, self.game.world.hero.cell());
        if replace == Question::ReplaceAndQuit {
            self.show_title(console);
        }
    }

    /// Goes to the title, or asks first if the disk lacks anything of this world.
    pub(super) fn quit(&mut self, console: &mut impl Console) {
        if !self.disk.lacks_any_of(console, &self.game.world) {
            self.show_title(console);
        } else if let Some(refusal) = self.game.save_refusal() {
            self.ask_about(Question::QuitUnsaved, *refusal.info());
        } else {
            self.ask(Question::Quit);
        }
    }
}
