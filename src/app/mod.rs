//! Which screen is up, and what each does with the input.

mod cheat_prompt;
mod descents;
mod draw;
mod ending;
mod menus;
mod navigation;
mod panels;
mod playing;
mod pointing;
mod questions;
mod reports;
mod saving;
mod title;

pub use questions::Question;

use crate::assets::{Song, Sound, Text};
use crate::audio::Audio;
use crate::catalog::{Code, Goal, Realm};
use crate::console::{Cart, Console, Devices, Framebuffer, Palette};
use crate::input::{Buttons, Input};
use crate::play::Game;
use crate::save::{Contents, Fingerprint, Image, Options};
use crate::view::notices::Notice;
use crate::view::{Canvas, View, sky};
use crate::world::Reader;
use bytemuck::{Contiguous, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Contiguous, Zeroable)]
#[repr(u8)]
pub enum Screen {
    Title,
    Play,
    Bag,
    Craft,
    Options,
    Map,
    Guide,
    Question,
    CheatPrompt,
    Ending,
}

/// The whole cart. The small fields come first, because a near field is cheaper to address.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct App {
    pub screen: Screen,
    /// The screen before this one, and where its cursor was.
    previous: Screen,
    previous_cursor: i32,
    /// The chosen entry, or the page.
    pub cursor: i32,
    pub question: Question,
    /// A world is being played, not just shown behind the title.
    pub in_world: bool,
    /// The disk from which the world in play was loaded, or as it was when that was last saved.
    own_disk: Fingerprint,
    /// The latest save that nobody asked for could not be made.
    pub save_skipped: bool,
    /// What the question's `{$}` stands for.
    pub question_subject: Text,
    /// Frames for which an answer that loses a world has been held.
    answer_held: u32,
    pub contents: Contents,
    pub options: Options,
    /// Z has changed the held item since it went down, so letting go won't open the bag.
    changed_item: bool,
    code: Code,
    /// The recipe that the crafting list opens on.
    recipe: i32,
    /// The last goal for which the list opened on the recipe that it asks for.
    hinted: Goal,
    /// Frames left of the intro.
    pub intro: u32,
    /// Since power-on. It seeds new worlds.
    frames: u32,
    /// When a cheat code was last added to.
    marked_frame: u32,
    pub input: Input,
    pub game: Game,
    audio: Audio,
    /// On the title, the disk. While the hero is below, the island.
    image: Image,
    pub view: View,
}

impl Cart for App {
    fn update(&mut self, console: &mut impl Console, devices: Devices) {
        if self.frames == 0 {
            self.power_on(console);
        }
        self.game.reports.clear();
        let aim = self.input.aim;
        self.input.read(devices);
        // Elsewhere a press only leads from one menu to another, and quick ones all count.
        if matches!(self.screen, Screen::Play | Screen::Question) {
            self.input.swallow_stray();
        }
        self.follow_pointer(aim);
        self.view.effects.tick();
        self.view.notices.tick(matches!(self.screen, Screen::Play | Screen::Ending));
        match self.screen {
            Screen::Title => self.title(console),
            Screen::Play => self.playing(),
            Screen::Bag => self.bag(),
            Screen::Craft => self.crafting(),
            Screen::Options => self.options(console),
            Screen::Map => self.map(),
            Screen::Guide => self.guide(),
            Screen::Question => self.question(console),
            Screen::CheatPrompt => self.cheat_prompt(),
            Screen::Ending => self.ending(console),
        }
        self.answer_reports(console);
        self.arrange_hotbar();
        self.audio.play(self.song());
        self.audio.tick(console, self.options.music(), self.options.sounds());
        self.frames = self.frames.saturating_add(1);
    }

    fn draw(&mut self, framebuffer: &mut Framebuffer, palette: &mut Palette) {
        *palette = sky::palette(self.options.colors(), &self.game.world, self.view.effects.fade);
        if self.game.world.grid.take_changed(Reader::View) {
            self.view.tiles.forget();
        }
        self.draw_screen(&mut Canvas::new(framebuffer));
    }
}

impl App {
    fn power_on(&mut self, console: &mut impl Console) {
        self.contents = self.image.read(console);
        self.options = self.image.options();
        self.show_title();
    }

    fn song(&self) -> Song {
        match self.game.world.realm {
            _ if self.screen == Screen::Ending => Song::ENDING,
            _ if !self.in_world => Song::TITLE,
            Realm::Island if self.game.world.story.is_after_dusk() => Song::NIGHT,
            realm => *realm.info(),
        }
    }

    /// Puts a screen up, with its cursor on `cursor`.
    fn open(&mut self, screen: Screen, cursor: i32) {
        (self.previous, self.previous_cursor) = (self.screen, self.cursor);
        (self.screen, self.cursor) = (screen, cursor);
        self.input.swallow(Buttons::CHORD | Buttons::CLICKS);
        self.input.aim.pointed = false;
        self.view.notices.dismiss_remark();
        self.note_change();
    }

    /// The screen, the place or the held item has changed under the player's fingers.
    fn note_change(&mut self) {
        self.input.note_change();
        self.game.now.hand.stop();
    }

    /// Goes back from a screen that leads nowhere else.
    fn close(&mut self) {
        self.audio.effect(Sound::BACK);
        self.open(self.previous, self.previous_cursor);
    }

    fn resume(&mut self) {
        self.open(Screen::Play, 0);
    }

    fn notify(&mut self, notice: Text) {
        self.view.notices.remark = Notice::new(notice, Text::NONE, 0);
    }
}
