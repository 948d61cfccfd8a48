//! The fuse of a monster that bursts or slams, and the blast at its end.

use super::building::{self, WhenFull};
use super::island::raids;
use super::ruins::{keeper::Stage, traps};
use super::{Log, fight, health, missiles};
use crate::catalog::{Behaviour, Block, Event, Species};
use crate::world::{Cell, CreatureId, Flood, World};

const FUSE_FRAMES: u8 = 90;
const RECOVERY_FRAMES: u8 = 60;
const WARN_EVERY: u8 = 30;
/// Whatever is solid takes the blast and shields what is behind it.
pub const BLAST_STEPS: u8 = 2;
const BLAST_DAMAGE: u8 = 2;
/// In a raid it breaks nothing tougher than this, and so no wall.
pub const BLAST_TOUGHNESS: u8 = 8;

/// Burns one frame of the fuse, and tells whether it ended in a blast, which uses the flood.
pub(super) fn burn_fuse(world: &mut World, log: &mut Log, id: CreatureId, flood: &mut Flood) -> bool {
    let monster = world.creatures.get(id);
    let (cell, fuse) = (monster.actor.cell, monster.fuse);
    let slams = monster.species.info().behaviour == Behaviour::Slams;
    monster.fuse += 1;
    if cell.steps_to(world.hero.actor.cell) > BLAST_STEPS.into() && !slams && !world.siege.is_on {
        monster.fuse = 0;
    } else if fuse == FUSE_FRAMES {
        monster.fuse = 0;
        monster.wait = RECOVERY_FRAMES;
        let damage = BLAST_DAMAGE + u8::from(Stage::of(monster) == Stage::Hardened);
        if slams {
            traps::set_off(world, log);
        } else {
            monster.vanish();
        }
        world.grid.note_footfall(cell);
        blast(world, log, cell, damage, flood);
        return true;
    } else if fuse % WARN_EVERY == 1 {
        log.tell(if slams { Event::Roared } else { Event::Hissed });
    }
    false
}

fn blast(world: &mut World, log: &mut Log, centre: Cell, damage: u8, flood: &mut Flood) {
    flood.track(&world.grid, centre, BLAST_STEPS);
    for cell in centre.square(BLAST_STEPS.into()) {
        if !flood.is_touched(cell) || cell == centre {
            continue;
        }
        // The campfire is not solid, so it is never taken.
        if world.siege.is_on && world.grid.toughness(cell) > 0 {
            if world.grid.toughness(cell) <= BLAST_TOUGHNESS {
                raids::smash(world, log, cell, Species::Puffball);
            }
        } else if world.grid.toughness(cell) > 0 {
            let outcome = building::mine(world, log, cell, WhenFull::Stays);
            log.note(outcome);
        } else if world.grid.block(cell) == Block::Cracked {
            missiles::crack(&mut world.grid, log, cell);
        } else if cell == world.hero.cell() {
            health::hurt(&mut world.hero, log, damage);
        } else if let Some(monster) = world.creatures.monster_on(cell) {
            fight::wound(world, log, monster, damage);
        }
    }
    log.show(Event::Burst, centre);
}
