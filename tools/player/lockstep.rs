//! What the player sees and hears, and the check that the cart gives the same.

use super::Player;
use crate::{Screen, Tone};
use campcraft::console::Cart;

impl Player {
    /// The host draws it with an empty cache of tiles, so a stale tile in the cart's cache shows as a difference.
    pub fn screen(&self) -> Screen {
        let (mut app, mut framebuffer, mut palette) = (self.app.clone(), [0; _], [0; _]);
        app.view.tiles.forget();
        // A test may have changed the world since the last frame.
        app.game.label = campcraft::play::actions::label(&app.game.world);
        app.draw(&mut framebuffer, &mut palette);
        Screen::new(&framebuffer, palette)
    }

    /// Waits out a fade first.
    #[track_caller]
    pub fn assert_screen(&mut self, name: &str) -> &mut Self {
        self.fade_in().cart.as_ref().expect("a kept picture is the cart's").assert_screen(name);
        self
    }

    /// The same for a scene that the cart could reach only by minutes of play.
    #[track_caller]
    pub fn assert_host_screen(&mut self, name: &str) -> &mut Self {
        self.fade_in().screen().assert_kept(name);
        self
    }

    /// The tones since boot or the last call.
    pub fn take_tones(&mut self) -> Vec<Tone> {
        self.compare().tones_compared = 0;
        std::mem::take(&mut self.drive.tones)
    }

    pub(super) fn compare(&mut self) -> &mut Self {
        let Some(cart) = &mut self.cart else { return self };
        let (drive, frame) = (&self.drive, self.drive.frame);
        let same_tones = cart.take_tones() == drive.tones[self.tones_compared..];
        let same_disk = (cart.disk(), cart.disk_writes()) == (&drive.disk, drive.disk_writes);
        let same_screen = cart.screen() == self.screen();
        for (part, is_same) in [("screens", same_screen), ("disks", same_disk), ("tones", same_tones)] {
            assert!(is_same, "the cart and the host have different {part} in frame {frame}: is the cart up to date?");
        }
        self.tones_compared = drive.tones.len();
        self
    }
}
