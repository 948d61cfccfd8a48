//! Making a new world, and which one is in play.

use crate::catalog::Realm;
use crate::console::Console;
use crate::generate;
use crate::save::Image;
use crate::view::panels::title::Start;
use crate::world::World;
use bytemuck::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub struct Session {
    /// A world is being played, not just shown behind the title.
    pub in_world: bool,
    /// How it was entered, and how many have been.
    pub(super) start: Start,
    pub(super) worlds_entered: u8,
}

impl Session {
    pub(super) fn enter(&mut self, start: Start) {
        *self = Self { in_world: true, start, worlds_entered: self.worlds_entered.wrapping_add(1) };
    }
}

/// `frames` since power-on seed it. Tells whether it is an Adventure that needs its intro.
#[inline(never)]
pub(super) fn make_world(console: &mut impl Console, world: &mut World, start: Start, frames: u32) -> bool {
    let disk = &mut Image::zeroed();
    disk.read(console);
    if start == Start::Adventure {
        generate::island(world, frames & u32::from(u16::MAX));
        return !disk.is_adventure();
    }
    // The farm is there already, behind the title.
    match start {
        Start::Classic => generate::classic(world, frames),
        Start::Frog => world.reset(),
        _ => {}
    }
    // Players choose from the title after much the same time, so the disk's last world goes into the number too.
    // Zero is left to worlds that were saved with none.
    world.story.seed = frames.wrapping_add(disk.fingerprint().bits()) % u32::from(u16::MAX) + 1;
    if start == Start::Frog {
        generate::cavern(world, Realm::Frog);
    }
    false
}
