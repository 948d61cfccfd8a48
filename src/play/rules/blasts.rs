//! The fuse of a monster that bursts or slams, and the blast at its end.

use super::building::{self, WhenFull};
use super::{fight, health, missiles};
use crate::catalog::{Behaviour, Block, Event, Stage};
use crate::play::Log;
use crate::world::{Cell, Creature, CreatureId, Flood, World};

const FUSE_FRAMES: u8 = 90;
const RECOVERY_FRAMES: u8 = 60;
const WARN_EVERY: u8 = 30;
/// Whatever is solid takes the blast and shields what is behind it.
pub const BLAST_STEPS: u8 = 2;
const BLAST_DAMAGE: u8 = 2;

/// Burns one frame of the fuse, and tells whether that was its last. One that bursts calms down if the `hero` gets
/// away, unless it `goes_off_anyway`.
pub fn burn_fuse(monster: &mut Creature, log: &mut Log, hero: Cell, goes_off_anyway: bool) -> bool {
    let (fuse, slams) = (monster.fuse, monster.species.info().behaviour == Behaviour::Slams);
    monster.fuse += 1;
    if monster.actor.cell.steps_to(hero) > BLAST_STEPS.into() && !slams && !goes_off_anyway {
        monster.fuse = 0;
    } else if fuse == FUSE_FRAMES {
        monster.fuse = 0;
        monster.wait = RECOVERY_FRAMES;
        if !slams {
            monster.vanish();
        }
        return true;
    } else if fuse % WARN_EVERY == 1 {
        log.tell(if slams { Event::Roared } else { Event::Hissed });
    }
    false
}

/// `hit_block` is told of each block that it reaches, and that a monster could break. The campfire is none of them.
pub fn blast(
    world: &mut World,
    log: &mut Log,
    id: CreatureId,
    flood: &mut Flood,
    hit_block: impl Fn(&mut World, &mut Log, Cell),
) {
    let monster = world.creatures.at(id);
    let (centre, damage) = (monster.actor.cell, BLAST_DAMAGE + u8::from(monster.stage() == Stage::Hardened));
    world.grid.note_footfall(centre);
    flood.track(&world.grid, centre, BLAST_STEPS);
    for cell in centre.square(BLAST_STEPS.into()) {
        if !flood.is_touched(cell) || cell == centre {
            continue;
        }
        if world.grid.toughness(cell) > 0 {
            hit_block(world, log, cell);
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

pub fn knock_into_bag(world: &mut World, log: &mut Log, cell: Cell) {
    let outcome = building::mine(world, log, cell, WhenFull::Stays);
    log.note(outcome);
}
