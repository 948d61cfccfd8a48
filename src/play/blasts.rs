//! The fuse of a monster that bursts or slams, and the blast at its end.

use super::building::{self, WhenFull};
use super::hunting::Scent;
use super::island::siege;
use super::{Log, fight, health, missiles};
use crate::catalog::{Behaviour, Block, Event};
use crate::world::{Cell, CreatureId, Flood, World};

const FUSE_FRAMES: u8 = 90;
const RECOVERY_FRAMES: u8 = 60;
const WARN_EVERY: u8 = 30;
/// Whatever is solid takes the blast and shields what is behind it.
pub const BLAST_STEPS: u8 = 2;
const BLAST_DAMAGE: u8 = 2;

/// Burns one frame of the fuse. A blast may open new ways, so the scent goes stale.
pub(super) fn burn_fuse(world: &mut World, log: &mut Log, id: CreatureId, flood: &mut Flood, scent: &mut Scent) {
    let monster = world.creatures.get(id);
    let (cell, fuse) = (monster.actor.cell, monster.fuse);
    let slams = monster.species.info().behaviour == Behaviour::Slams;
    monster.fuse += 1;
    if cell.steps_to(world.hero.actor.cell) > BLAST_STEPS.into() && !slams && !world.story.is_besieged() {
        monster.fuse = 0;
    } else if fuse == FUSE_FRAMES {
        monster.fuse = 0;
        monster.wait = RECOVERY_FRAMES;
        if !slams {
            monster.vanish();
        }
        world.grid.note_footfall(cell);
        blast(world, log, cell, flood);
        *scent = Scent::Stale;
    } else if fuse % WARN_EVERY == 1 {
        log.tell(if slams { Event::Roared } else { Event::Hissed });
    }
}

fn blast(world: &mut World, log: &mut Log, centre: Cell, flood: &mut Flood) {
    flood.track(&world.grid, centre, BLAST_STEPS);
    for cell in centre.square(BLAST_STEPS.into()) {
        if !flood.is_touched(cell) || cell == centre {
            continue;
        }
        // The campfire is not solid, so it is never taken.
        if world.grid.is_solid(cell) && world.grid.harvest(cell).is_some() {
            let outcome = building::mine(world, log, cell, WhenFull::Stays);
            log.note(outcome);
        } else if world.grid.block(cell) == Block::Cracked {
            missiles::crack(&mut world.grid, log, cell);
        } else if cell == world.hero.cell() {
            health::hurt(&mut world.hero, log, BLAST_DAMAGE);
        } else if let Some(monster) = world.creatures.monster_on(cell) {
            fight::wound(world, log, monster, BLAST_DAMAGE);
        }
    }
    siege::daze(world);
    log.show(Event::Burst, centre);
}
