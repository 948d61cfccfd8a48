//! Whose the disk is, and writing to it. The runtime can swap it at any time, so it is read again before every write.

use crate::catalog::Realm;
use crate::console::Console;
use crate::save::{Contents, Fingerprint, Image, Options};
use crate::world::World;
use bytemuck::Zeroable;

const CAVERN_SAVE_FRAMES: u32 = 5 * 60;

#[derive(Clone, Zeroable)]
pub struct Disk {
    /// What it held when it was last read.
    pub contents: Contents,
    pub options: Options,
    /// The latest save that nobody asked for could not be made.
    pub save_skipped: bool,
    /// The disk from which the world in play was loaded, or as it was when that was last saved.
    own: Fingerprint,
    /// For how long Frog has had a change that is not saved.
    unsaved_frames: u32,
}

impl Disk {
    /// Reads it into `image`, and tells whether it still holds the bytes that this world last loaded or saved.
    fn read(&mut self, console: &mut impl Console, image: &mut Image) -> bool {
        self.contents = image.read(console);
        self.contents == Contents::World && image.fingerprint() == self.own
    }

    /// Whether what it holds is this world's last save, or is kept elsewhere too.
    #[inline(never)]
    fn is_expendable(&mut self, console: &mut impl Console) -> bool {
        self.read(console, &mut Image::zeroed()) || self.options.is_kept()
    }

    /// Whether a save would replace nothing that is worth a question.
    pub(super) fn is_free(&mut self, console: &mut impl Console) -> bool {
        self.is_expendable(console) || self.contents == Contents::Blank
    }

    /// Whether all that has changed was saved, or loaded.
    pub(super) fn has_all_of(&self, world: &World) -> bool {
        !world.is_unsaved && !self.save_skipped && self.own != Fingerprint::NONE
    }

    /// Whether leaving `world` would lose anything.
    pub(super) fn lacks_any_of(&mut self, console: &mut impl Console, world: &World) -> bool {
        let was_swapped = !self.is_expendable(console) && self.own != Fingerprint::NONE;
        world.is_unsaved || self.save_skipped || was_swapped
    }

    /// For a world that no disk has held.
    pub(super) fn disown(&mut self) {
        self.own = Fingerprint::NONE;
    }

    /// Opens its world if that is sound, or is as `accepted`. The image is off the stack again before the rules need
    /// that for a flood.
    #[inline(never)]
    pub(super) fn load(&mut self, console: &mut impl Console, world: &mut World, accepted: Contents) -> bool {
        let image = &mut Image::zeroed();
        self.contents = image.read(console);
        // What is salvaged is not all that the disk holds, so replacing that still needs a yes.
        self.own = if self.contents == Contents::World { image.fingerprint() } else { Fingerprint::NONE };
        let opens = self.contents == Contents::World || self.contents == accepted;
        if opens {
            image.load(world);
        }
        opens
    }

    /// Saves over whatever it holds. In the frame that takes the hero below or starts a raid, it writes the island as
    /// it was just before.
    #[inline(never)]
    pub(super) fn write(&mut self, console: &mut impl Console, world: &mut World) -> bool {
        let (image, is_visit) = (&mut Image::zeroed(), world.realm.info().is_visit);
        if is_visit {
            image.0 = *world.set_aside.island();
            image.set_options(self.options);
        } else {
            image.store(world, self.options);
        }
        let written = image.write(console);
        if written {
            self.contents = Contents::World;
            self.own = image.fingerprint();
            world.is_unsaved = is_visit;
            self.save_skipped = false;
        }
        written
    }

    /// A save that nobody asked for opens no question, since the player's fingers are busy with something else.
    pub(super) fn autosave(&mut self, console: &mut impl Console, world: &mut World) {
        self.save_skipped = !(self.is_free(console) && self.write(console, world));
    }

    /// Saves Frog soon after a change, on any screen. It waits for the frog to land, unless play `is_paused` in mid-air.
    pub(super) fn keep_cavern(&mut self, console: &mut impl Console, world: &mut World, is_paused: bool) {
        self.unsaved_frames = if world.realm == Realm::Frog && world.is_unsaved { self.unsaved_frames + 1 } else { 0 };
        if self.unsaved_frames >= CAVERN_SAVE_FRAMES && (world.frog.is_still() || is_paused) {
            self.unsaved_frames = 0;
            self.autosave(console, world);
        }
    }

    /// Writes the options beside whatever world it holds, which stays whose it was. Tells whether that could be done.
    #[inline(never)]
    pub(super) fn keep_options(&mut self, console: &mut impl Console) -> bool {
        let image = &mut Image::zeroed();
        let owned = self.read(console, image);
        image.set_options(self.options);
        let written = self.contents.is_sound() && image.write(console);
        if written && owned {
            self.own = image.fingerprint();
        }
        written
    }

    /// The page gives every world the player's options, and may change them between any two frames.
    #[inline(never)]
    pub(super) fn follow_kept_options(&mut self, console: &mut impl Console) {
        let image = &mut Image::zeroed();
        console.read_disk(&mut image.0);
        self.options = image.options();
    }
}
