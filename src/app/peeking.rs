//! What the page may ask between frames, so that it knows whose save it is given and can keep unsaved play.

use super::{Disk, Session};
use crate::catalog::Realm;
use crate::console::DISK_BYTES;
use crate::save::Image;
use crate::world::World;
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

/// From the lowest byte: the place, whether work is unsaved, the title's entry that led into the world, and a count of
/// the worlds entered.
pub(super) fn standing(session: Session, disk: &Disk, world: &World, save: Option<&mut [u8; DISK_BYTES]>) -> u32 {
    let place = match world.realm {
        _ if !session.in_world => Place::Title,
        Realm::Classic | Realm::Island | Realm::Frog => Place::Open,
        Realm::Raid => Place::Raid,
        Realm::Well | Realm::Ruins => Place::Below,
    };
    if let (Place::Open, Some(bytes)) = (place, save) {
        Image::wrap_mut(bytes).store(world, disk.options);
    }
    u32::from_le_bytes([place as u8, world.is_unsaved.into(), session.start as u8, session.worlds_entered])
}
