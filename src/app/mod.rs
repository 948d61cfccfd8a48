//! Which screen is up, and what each does with the input.

mod cheat_prompt;
mod draw;
mod ending;
pub mod friend;
mod intents;
mod menus;
mod navigation;
mod outcomes;
mod panels;
mod peeking;
mod playing;
mod pointing;
mod questions;
mod saving;
mod title;

pub use questions::Question;

use crate::assets::{Song, Sound, Text};
use crate::audio::Audio;
use crate::catalog::{Code, Goal};
use crate::console::{Cart, Console, DISK_BYTES, Devices, Framebuffer, Palette};
use crate::input::{Buttons, Input};
use crate::play::{Game, Words, crafting::Offers};
use crate::save::{Contents, Fingerprint, Image, Options};
use crate::view::{Canvas, View, field::sky, panels::title::Start};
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
    /// How it was entered, and how many have been.
    start: Start,
    worlds_entered: u8,
    /// The disk from which the world in play was loaded, or as it was when that was last saved.
    own_disk: Fingerprint,
    /// The latest save that nobody asked for could not be made.
    pub save_skipped: bool,
    /// For how long Frog has had a change that is not saved.
    unsaved_frames: u32,
    pub question_words: Words,
    /// Frames for which an answer that loses a world has been held.
    answer_held: u32,
    pub contents: Contents,
    /// The mode of the world that Continue opens.
    pub saved_mode: Text,
    pub options: Options,
    /// Z has changed the held item or the view since it went down, so letting go won't open the bag.
    changed_item: bool,
    code: Code,
    /// What the crafting list holds.
    pub offers: Offers,
    /// The recipe that the crafting list opens on.
    recipe: i32,
    /// The last goal for which the list opened on the recipe that it asks for.
    hinted: Goal,
    /// Frames left of the intro.
    pub intro: u32,
    /// Since power-on, from a blank disk's number. It seeds new worlds.
    frames: u32,
    /// When a cheat code was last added to.
    marked_frame: u32,
    pub input: Input,
    friend: friend::Friend,
    pub game: Game,
    audio: Audio,
    pub view: View,
}

impl Cart for App {
    fn update(&mut self, console: &mut impl Console, devices: Devices) {
        if self.frames == 0 {
            self.power_on(console);
        }
        if self.options.is_kept() {
            self.follow_kept_options(console);
        }
        self.game.log.clear();
        let aim = self.input.aim;
        self.input.read(devices);
        self.read_second_pad(devices.second_pad);
        // Elsewhere a press only leads from one menu to another, and quick ones all count.
        if matches!(self.screen, Screen::Play | Screen::Question) {
            self.input.swallow_stray();
        }
        self.follow_pointer(aim);
        self.view.effects.tick();
        self.view.notices.tick(self.lines_of_news());
        match self.screen {
            Screen::Title => self.title(console),
            Screen::Play => self.playing(),
            Screen::Bag => self.bag(console),
            Screen::Craft => self.crafting(console),
            Screen::Options => self.options(console),
            Screen::Map => self.map(),
            Screen::Guide => self.guide(),
            Screen::Question => self.question(console),
            Screen::CheatPrompt => self.cheat_prompt(),
            Screen::Ending => self.ending(console),
        }
        self.keep_cavern(console);
        self.answer_log(console);
        self.arrange_hotbar();
        self.view.eye.follow(&self.game.world.hero.actor, self.options.shake());
        self.audio.play(self.song());
        self.audio.tick(console, self.options.music(), self.options.sounds());
        self.frames = self.frames.saturating_add(1);
    }

    fn draw(&mut self, framebuffer: &mut Framebuffer, palette: &mut Palette) {
        sky::tint(palette, self.options.colors(), &self.game.world, self.view.effects.fade);
        self.draw_screen(&mut Canvas::new(framebuffer));
    }

    fn peek(&self, save: Option<&mut [u8; DISK_BYTES]>) -> u32 {
        self.standing(save)
    }
}

impl App {
    #[inline(never)]
    fn power_on(&mut self, console: &mut impl Console) {
        let disk = &mut Image::zeroed();
        if disk.read(console) == Contents::Blank {
            self.frames = disk.number();
        }
        self.options = disk.options();
        self.show_title(console);
    }

    fn song(&self) -> Song {
        let (world, realm) = (&self.game.world, self.game.world.realm.info());
        match () {
            () if self.screen == Screen::Ending => Song::ENDING,
            () if !self.in_world => Song::TITLE,
            () if world.story.is_after_dusk() => realm.night_song,
            () => realm.song,
        }
    }

    /// Puts a screen up, with its cursor on `cursor`.
    fn open(&mut self, screen: Screen, cursor: i32) {
        self.previous = self.screen;
        self.previous_cursor = self.cursor;
        self.screen = screen;
        self.cursor = cursor;
        self.input.swallow(Buttons::CHORD | Buttons::CLICKS);
        self.input.aim.pointed = false;
        self.view.notices.dismiss_remark();
        self.note_change();
    }

    /// The screen, the place or the held item has changed under the player's fingers.
    fn note_change(&mut self) {
        self.input.note_change();
        self.game.world.hero.hand.stop();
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
        self.view.notices.remark(notice, Text::NONE, 0);
    }
}
