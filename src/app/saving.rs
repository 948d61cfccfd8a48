//! Saving, and never over another world without asking.

use super::{App, Question, Screen};
use crate::assets::{Sound, Text};
use crate::catalog::{Event, Realm};
use crate::console::Console;
use crate::play::island::days;
use crate::save::{Contents, Fingerprint, Image};
use bytemuck::Zeroable;

const CAVERN_SAVE_FRAMES: u32 = 5 * 60;

impl App {
    /// Reads the disk into `disk`, and tells whether it still holds the bytes that this world last loaded or saved.
    /// The runtime can swap it at any time.
    fn read_own_disk(&mut self, console: &mut impl Console, disk: &mut Image) -> bool {
        self.contents = disk.read(console);
        self.contents == Contents::World && disk.fingerprint() == self.own_disk
    }

    #[inline(never)]
    fn owns_disk(&mut self, console: &mut impl Console) -> bool {
        self.read_own_disk(console, &mut Image::zeroed())
    }

    /// Whether all that has changed was saved, or loaded.
    pub(super) fn is_saved(&self) -> bool {
        !self.game.world.is_unsaved && !self.save_skipped && self.own_disk != Fingerprint::NONE
    }

    fn may_take_disk(&mut self, console: &mut impl Console) -> bool {
        self.owns_disk(console) || self.contents == Contents::Blank || self.options.is_kept()
    }

    /// A save that the player asked for. `replace` is the question, should the disk hold something else.
    pub(super) fn save_or_ask(&mut self, console: &mut impl Console, replace: Question) {
        if self.may_take_disk(console) {
            self.save(console, replace);
        } else {
            self.audio.effect(Sound::CHOOSE);
            self.ask_about(replace, *self.contents.info());
        }
    }

    /// Saves whatever the disk holds, and goes on as a yes to `replace` does.
    pub(super) fn save(&mut self, console: &mut impl Console, replace: Question) {
        if !self.write_world(console) {
            self.audio.effect(Sound::REFUSE);
            return self.ask(Question::SaveFailed);
        }
        self.game.log.show(Event::Saved, self.game.world.hero.cell());
        if replace == Question::ReplaceAndQuit {
            self.show_title(console);
        }
    }

    /// A save that nobody asked for opens no question, since the player's fingers are busy with something else.
    pub(super) fn autosave(&mut self, console: &mut impl Console) {
        self.save_skipped = !(self.may_take_disk(console) && self.write_world(console));
        // Frog's come too often for news. Its HUD tells of them.
        if self.game.world.realm != Realm::Frog {
            let event = if self.save_skipped { Event::SaveSkipped } else { Event::Saved };
            self.game.log.show(event, self.game.world.hero.cell());
        }
    }

    /// Saves Frog soon after a change, on any screen. It waits for the frog to land, unless a panel holds it in the air.
    pub(super) fn keep_cavern(&mut self, console: &mut impl Console) {
        let world = &self.game.world;
        self.unsaved_frames = if world.realm == Realm::Frog && world.is_unsaved { self.unsaved_frames + 1 } else { 0 };
        if self.unsaved_frames >= CAVERN_SAVE_FRAMES && (world.frog.is_still() || self.screen != Screen::Play) {
            self.unsaved_frames = 0;
            self.autosave(console);
        }
    }

    /// In the frame that takes the hero below or starts a raid, it writes the island as it was just before.
    #[inline(never)]
    fn write_world(&mut self, console: &mut impl Console) -> bool {
        let (world, disk) = (&mut self.game.world, &mut Image::zeroed());
        if world.is_put_away() {
            disk.0 = *world.attic.island();
            disk.set_options(self.options);
        } else {
            disk.store(world, self.options);
        }
        let written = disk.write(console);
        if written {
            self.contents = Contents::World;
            self.own_disk = disk.fingerprint();
            world.is_unsaved = world.is_put_away();
            self.save_skipped = false;
        }
        written
    }

    /// Writes the options beside whatever world the disk holds, which stays whose it was.
    #[inline(never)]
    pub(super) fn keep_options(&mut self, console: &mut impl Console) {
        let disk = &mut Image::zeroed();
        let owned = self.read_own_disk(console, disk);
        disk.set_options(self.options);
        if !(self.contents.is_sound() && disk.write(console)) {
            self.notify(Text::NOTICE_OPTIONS_WAIT);
        } else if owned {
            self.own_disk = disk.fingerprint();
        }
    }

    /// The page gives every world the player's options, and may change them between any two frames.
    #[inline(never)]
    pub(super) fn follow_kept_options(&mut self, console: &mut impl Console) {
        let disk = &mut Image::zeroed();
        console.read_disk(&mut disk.0);
        self.options = disk.options();
    }

    /// Goes to the title, or asks first if the disk lacks anything of this world.
    pub(super) fn quit(&mut self, console: &mut impl Console) {
        let swapped = !self.owns_disk(console) && self.own_disk != Fingerprint::NONE && !self.options.is_kept();
        if !(self.game.world.is_unsaved || self.save_skipped || swapped) {
            self.show_title(console);
        } else if let Some(refusal) = days::save_refusal(&self.game.world) {
            self.ask_about(Question::QuitUnsaved, *refusal.info());
        } else {
            self.ask(Question::Quit);
        }
    }
}
