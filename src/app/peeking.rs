//! What the page may ask between frames, so that it knows whose save it is given and can keep unsaved play.

use super::App;
use crate::console::DISK_BYTES;
use crate::save::Image;
use bytemuck::TransparentWrapper;

/// Where the player is. `web/src/cart.ts` has these numbers too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Title,
    /// The world can be saved as it stands.
    Open,
    Below,
    Raid,
}

impl App {
    /// From the lowest byte: the place, whether work is unsaved, the title's entry that led into the world, and a count
    /// of the worlds entered.
    pub(super) fn standing(&self, save: Option<&mut [u8; DISK_BYTES]>) -> u32 {
        let world = &self.game.world;
        let place = match () {
            () if !self.in_world => Place::Title,
            () if !world.is_put_away() => Place::Open,
            () if world.siege.is_on => Place::Raid,
            () => Place::Below,
        };
        if let (Place::Open, Some(bytes)) = (place, save) {
            Image::wrap_mut(bytes).store(world, self.options);
        }
        u32::from_le_bytes([place as u8, world.is_unsaved.into(), self.start as u8, self.worlds_entered])
    }
}
