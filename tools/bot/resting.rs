//! Saving and sleeping at the campfire.

use super::Bot;
use crate::camp::{self, RADIUS};
use anyhow::{Result, ensure};
use campcraft::catalog::{Item, Traits};

impl Bot {
    pub fn go_to_campfire(&mut self) -> Result<()> {
        self.walk_to(|world, cell| cell == world.campfire)
    }

    /// Saves at the campfire. In a shelter after dusk, that also sleeps until dawn.
    pub fn rest(&mut self) -> Result<()> {
        self.go_to_campfire()?;
        self.swing()?;
        ensure!(!self.app().game.world.is_unsaved, "failed to save");
        Ok(())
    }

    /// Fences any gap in the shelter, waits in it for dusk, and sleeps.
    pub fn sleep(&mut self) -> Result<()> {
        if !self.world().is_sheltered {
            let ring = camp::square(self.world().campfire, RADIUS, Item::Fence);
            self.raise(&ring.into_iter().filter(|part| !self.world().grid.block(part.1).is(Traits::BUILT)).collect())?;
        }
        self.go_to_campfire()?;
        self.stand_guard(|bot| bot.world().story.is_after_dusk())?;
        self.rest()?;
        ensure!(!self.world().story.is_after_dusk(), "failed to sleep");
        Ok(())
    }
}
