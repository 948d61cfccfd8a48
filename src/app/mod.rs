//! The whole cart: its parts, and one frame of them.

mod draw;
mod outcomes;
mod peeking;
mod routes;
mod saving;
pub mod screens;
mod starting;

pub use saving::Disk;
pub use screens::{Screen, Screens};
pub use starting::Session;

use crate::assets::{Song, Sound, Text};
use crate::audio::Audio;
use crate::catalog::Event;
use crate::console::{Cart, Console, DISK_BYTES, Devices, Framebuffer, Palette};
use crate::input::{Buttons, Input};
use crate::play::{Game, actions};
use crate::view::hud::{Status, notices::MOST_NEWS};
use crate::view::layout::{CAPTION_HINTS, PANEL_HINTS, TITLE_HINT};
use crate::view::{Canvas, View, field::sky};
use bytemuck::Zeroable;
use screens::pointing;

/// The small fields come first, because a near field is cheaper to address.
#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct App {
    /// The one that is up, and the one before it.
    pub screen: Screen,
    previous: Screen,
    pub session: Session,
    pub disk: Disk,
    /// Since power-on, from a blank disk's number. It seeds new worlds.
    frames: u32,
    pub input: Input,
    pub screens: Screens,
    pub game: Game,
    audio: Audio,
    pub view: View,
}

impl Cart for App {
    fn update(&mut self, console: &mut impl Console, devices: Devices) {
        if self.frames == 0 {
            self.show_title(console);
        }
        if self.disk.options.is_kept() {
            self.disk.follow_kept_options(console);
        }
        if !self.game.world.is_in_raid() {
            self.game.world.difficulty = self.disk.options.difficulty();
        }
        self.game.log.clear();
        self.read_input(devices);
        self.view.effects.tick();
        self.view.notices.tick(self.lines_of_news());
        self.update_screen(console);
        self.disk.keep_cavern(console, &mut self.game.world, self.screen != Screen::Play);
        self.answer_log(console);
        if self.screen == Screen::Play {
            self.game.label = actions::label(&self.game.world);
        }
        if !(self.screen == Screen::Play && pointing::holds_hotbar(&self.input, &self.game, &self.view)) {
            self.view.hotbar.arrange(&self.game.world);
        }
        self.view.eye.follow(&self.game.world.hero.actor, self.disk.options.shake());
        self.audio.play(self.song());
        self.audio.tick(console, self.disk.options.music(), self.disk.options.sounds());
        self.frames = self.frames.saturating_add(1);
    }

    fn draw(&mut self, framebuffer: &mut Framebuffer, palette: &mut Palette) {
        sky::tint(palette, self.disk.options.colors(), &self.game.world, self.view.effects.fade);
        self.draw_screen(&mut Canvas::new(framebuffer));
    }

    fn peek(&self, save: Option<&mut [u8; DISK_BYTES]>) -> u32 {
        peeking::standing(self.session, &self.disk, &self.game.world, save)
    }
}

impl App {
    fn read_input(&mut self, devices: Devices) {
        let aim = self.input.aim;
        self.input.read(devices, self.screen == Screen::Play && self.game.world.hero.has_taps_left());
        if self.screens.play.friend.read(devices.second_pad) {
            self.audio.effect(Sound::CROAK);
            self.view.notices.announce(Text::NOTICE_JOINED.into());
        }
        let hints = match self.screen {
            Screen::Title => &TITLE_HINT,
            Screen::Play if self.screens.play.intro > 0 => &CAPTION_HINTS,
            Screen::Play => {
                let status = self.status();
                return pointing::follow_hud(&mut self.input, &mut self.game, &self.view, status, aim);
            }
            Screen::CheatPrompt => return,
            _ => &PANEL_HINTS,
        };
        pointing::follow_hints(&mut self.input, hints);
    }

    fn answer_log(&mut self, console: &mut impl Console) {
        // Carrying out a request can add facts and requests, so this is no iterator.
        let mut shown = 0;
        loop {
            if let Some(report) = self.game.log.reports().get(shown) {
                let (realm, may_shake) = (self.game.world.realm, self.disk.options.shake());
                outcomes::show_report(report, realm, &mut self.audio, &mut self.view, may_shake);
                if report.event == Event::Switched {
                    self.note_change();
                }
                shown += 1;
            } else if let Some(request) = self.game.log.take_request() {
                self.carry_out(console, request);
            } else {
                break;
            }
        }
        if let Some(refused) = self.game.log.refusal() {
            outcomes::show_refusal(refused, self.game.world.realm, &mut self.audio, &mut self.view);
        }
    }

    /// The credits are always seen from above.
    pub fn is_first_person(&self) -> bool {
        self.view.eye.is_used_in(&self.game.world) && self.screen != Screen::Ending
    }

    fn status(&self) -> Status {
        let mut status = Status::empty();
        status.set(Status::FIRST_PERSON, self.is_first_person());
        status.set(Status::CHANGING_ITEM, self.input.holds(Buttons::Z));
        status.set(Status::SAVED, self.disk.has_all_of(&self.game.world));
        status.set(Status::SAVE_SKIPPED, self.disk.save_skipped);
        status.set(Status::POINTING, self.input.pointing);
        status
    }

    fn lines_of_news(&self) -> usize {
        match self.screen {
            Screen::Play if self.game.world.realm.info().has_rooms => 1,
            Screen::Play | Screen::Ending => MOST_NEWS,
            _ => 0,
        }
    }

    fn song(&self) -> Song {
        let (world, realm) = (&self.game.world, self.game.world.realm.info());
        match () {
            () if self.screen == Screen::Ending => Song::ENDING,
            () if !self.session.in_world => Song::TITLE,
            () if world.story.is_after_dusk() => realm.night_song,
            () => realm.song,
        }
    }
}
