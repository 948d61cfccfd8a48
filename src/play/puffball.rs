//! The puffball's fuse and its blast, which is also the keeper's blow.

use super::{Game, building::WhenFull, hunting::Scent};
use crate::catalog::{Block, Event, Species};
use crate::world::{Cell, CreatureId, Flood};

const FUSE_FRAMES: u8 = 90;
const RECOVERY_FRAMES: u8 = 60;
const HISS_EVERY: u8 = 30;
/// In steps. Whatever is solid takes the blast and shields what is behind it.
pub const BLAST_REACH: u8 = 2;
const BLAST_DAMAGE: u8 = 2;
/// A blast stops the whole siege for this long, so that the player can get to the breach first.
const DAZE_FRAMES: u8 = 180;

impl Game {
    /// Burns one frame of the fuse. A burst may open new ways, so the scent goes stale.
    pub(super) fn swell(&mut self, id: CreatureId, flood: &mut Flood, scent: &mut Scent) {
        let puffball = self.world.creatures.get(id);
        let (cell, fuse) = (puffball.actor.cell, puffball.fuse);
        let slams = puffball.species == Species::Keeper;
        puffball.fuse += 1;
        if cell.distance(self.world.hero.cell) > BLAST_REACH.into() && !slams && !self.world.story.is_besieged() {
            puffball.fuse = 0;
        } else if fuse == FUSE_FRAMES {
            (puffball.fuse, puffball.wait, puffball.level) =
                (0, RECOVERY_FRAMES, if slams { puffball.level } else { 0 });
            self.leave(cell);
            self.blast(cell, flood);
            *scent = Scent::Stale;
        } else if fuse % HISS_EVERY == 1 {
            self.report(if slams { Event::Roared } else { Event::Hissed });
        }
    }

    fn blast(&mut self, centre: Cell, flood: &mut Flood) {
        flood.track(&self.world.grid, centre, BLAST_REACH);
        for cell in centre.square(BLAST_REACH.into()) {
            if !flood.is_touched(cell) || cell == centre {
                continue;
            }
            // The campfire is not solid, so it is never taken.
            if self.world.grid.is_solid(cell) && self.harvest(cell).is_some() {
                let (event, item) = self.mine(cell, WhenFull::Stays);
                self.report_at(event, item, cell);
            } else if self.world.grid.block(cell) == Block::Cracked {
                self.crack(cell);
            } else if cell == self.world.hero.cell {
                self.hurt(BLAST_DAMAGE);
            } else if let Some(monster) = self.world.creatures.monster_on(cell) {
                self.wound(monster, BLAST_DAMAGE);
            }
        }
        if self.world.story.is_besieged() {
            for id in CreatureId::all() {
                let creature = self.world.creatures.get(id);
                if creature.is_monster() {
                    creature.wait = DAZE_FRAMES;
                }
            }
        }
        self.report_on(Event::Burst, centre);
    }
}
