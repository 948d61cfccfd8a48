//! The puffball's fuse and its blast.

use super::Game;
use crate::catalog::Event;
use crate::world::{Cell, CreatureId};

pub const FUSE_FRAMES: u8 = 90;
const HISS_EVERY: u8 = 30;
/// In steps. Whatever is solid takes the blast and shields what is behind it.
const BLAST_REACH: u8 = 2;
const BLAST_DAMAGE: u8 = 2;

impl Game {
    /// Burns one frame of the fuse, and tells whether it burst.
    pub(super) fn swell(&mut self, id: CreatureId) -> bool {
        let puffball = self.world.creatures.get(id);
        let (cell, fuse) = (puffball.actor.cell, puffball.fuse);
        puffball.fuse += 1;
        if cell.distance(self.world.hero.cell) > BLAST_REACH.into() {
            puffball.fuse = 0;
        } else if fuse == FUSE_FRAMES {
            puffball.level = 0;
            self.leave(cell);
            self.blast(cell);
            return true;
        } else if fuse % HISS_EVERY == 1 {
            self.report(Event::Hissed);
        }
        false
    }

    fn blast(&mut self, centre: Cell) {
        self.track(centre, BLAST_REACH);
        for cell in Cell::all() {
            if !self.flood.is_touched(cell) {
                continue;
            }
            // The campfire is not solid, so it is never taken.
            if self.world.grid.is_solid(cell) && self.harvest(cell).is_some() {
                let (event, item) = self.mine(cell);
                self.report_at(event, item, cell);
            } else if cell == self.world.hero.cell {
                self.hurt(BLAST_DAMAGE);
            } else if let Some(monster) = self.world.creatures.monster_on(cell) {
                self.wound(monster, BLAST_DAMAGE);
            }
        }
        self.report_on(Event::Burst, centre);
    }
}
