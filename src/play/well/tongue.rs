//! The frog's tongue: it takes, places, reels the frog in, and catches.

use super::{FLY_FOOD, open_treasure};
use crate::catalog::{Block, Event, Refusal, Traits, Use};
use crate::play::{Effort, Intent, Log, Outcome, Request, rules::building};
use crate::world::{Cell, CreatureId, Creatures, Dir, Frog, LASH_FRAMES, PARTS, TILE, Tongue, World, longer, refill};

/// In pixels, along the longer axis.
pub const TONGUE_LENGTH: i32 = 44;
/// With a block and no aim: just far enough to clear the frog.
const PLACING_LENGTH: i32 = 16;
/// A fly or a bat is caught within this many pixels of its middle.
const PREY_SIZE: i32 = 9;
/// For each grade of a block's hardness, the tongue stays out this much longer.
const HAUL_FRAMES: u8 = 20;
/// Pixels a frame.
const REEL_SPEED: i32 = 3;

/// Where a lash would end.
struct Line {
    tip: [i32; 2],
    /// The last cell that it crossed.
    before: Cell,
    /// The cell that stopped it, or else `before`.
    end: Cell,
    prey: Option<CreatureId>,
}

pub fn act(world: &mut World, log: &mut Log, intent: &Intent) -> Outcome {
    let usage = world.hero.held.usage_in(world.realm);
    let line = trace(world, intent, if usage == Use::Mine { TONGUE_LENGTH } else { PLACING_LENGTH });
    let (frog, hero) = (&mut world.frog, &mut world.hero);
    let cell = if usage == Use::Mine { line.end } else { line.before };
    hero.hand.set_target(cell);
    hero.hand.count_steady(intent.is_at_work());
    frog.tongue.frames = frog.tongue.frames.saturating_sub(1);
    let lashes = match intent.effort {
        Effort::None => false,
        // A tongue that is out for longer than a lash is hauling.
        Effort::Begins => frog.tongue.frames <= LASH_FRAMES,
        Effort::Continues => frog.tongue.frames == 0 && frog.hops.reeling == 0,
    };
    if !lashes {
        return Ok(());
    }
    let across = line.tip[0] - frog.body.x();
    if across != 0 {
        hero.actor.facing = if across < 0 { Dir::Left } else { Dir::Right };
    }
    frog.tongue = Tongue { tip: line.tip, frames: LASH_FRAMES };
    log.tell(Event::Lashed);

    let block = world.grid.block(cell);
    match (line.prey, usage) {
        (Some(prey), _) => {
            world.creatures.get(prey).vanish();
            refill(&mut hero.vitals.food, FLY_FOOD);
            log.show(Event::Caught, cell);
        }
        // Whoever holds the button is waiting for room.
        (_, Use::Place(_)) if frog.body.overlaps(cell) && intent.effort == Effort::Continues => {}
        (_, Use::Place(_)) if frog.body.overlaps(cell) => return Err(Refusal::HeroInTheWay.into()),
        (_, Use::Place(placed)) => building::place(world, log, cell, placed)?,
        _ if block == Block::Chest => open_treasure(world, log, cell),
        _ if block == Block::Rope && cell.y() == 0 && !intent.is_guests => {
            log.tell(Event::Roped);
            log.request(Request::OfferWayHome);
        }
        _ if block == Block::Cave || cell == hero.cell() => {}
        _ if block.is(Traits::GRIP) => {
            reel_in(frog);
            log.tell(Event::Reeled);
        }
        _ => {
            building::mine_by_hand(world, log, cell)?;
            if log.has(Event::Chopped) {
                world.frog.tongue.frames += block.info().hardness * HAUL_FRAMES;
            }
        }
    }
    Ok(())
}

/// Sends the frog to its tongue's tip.
fn reel_in(frog: &mut Frog) {
    let (across, down) = (frog.tongue.tip[0] - frog.body.x(), frog.tongue.tip[1] - frog.body.y());
    let frames = (longer(across, down) / REEL_SPEED).max(1);
    frog.body.speed = [across * PARTS / frames, down * PARTS / frames];
    frog.hops.reeling = frames as u8;
}

/// Follows the aim a pixel at a time, across and down in turn, so that it can't slip between two corners.
fn trace(world: &World, intent: &Intent, unaimed_length: i32) -> Line {
    let (from, start) = ([world.frog.body.x(), world.frog.body.y()], world.hero.cell());
    let way = match (intent.aim, intent.ways.x(), intent.ways.y()) {
        (Some([x, y]), ..) => [x - from[0], y - from[1]],
        (None, 0, 0) => [world.hero.actor.facing.x() * unaimed_length, 0],
        (None, across, down) => [across * unaimed_length, down * unaimed_length],
    };
    let length = longer(way[0], way[1]).max(1);
    let mut line = Line { tip: from, before: start, end: start, prey: None };
    for step in 2..2 * length.min(TONGUE_LENGTH) + 2 {
        let axis = step as usize % 2;
        line.tip[axis] = from[axis] + way[axis] * (step / 2) / length;
        line.end = Cell::at_pixel(line.tip[0], line.tip[1]);
        if line.end != start && world.grid.block(line.end) != Block::Cave {
            break;
        }
        line.before = line.end;
        // Prey is large enough to be looked for only now and then.
        if step % PREY_SIZE == 2 {
            line.prey = prey_at(&world.creatures, line.tip);
        }
        if line.prey.is_some() {
            break;
        }
    }
    line
}

fn prey_at(creatures: &Creatures, [x, y]: [i32; 2]) -> Option<CreatureId> {
    creatures.ids().find(|&id| {
        let prey = creatures.at(id);
        prey.is_alive() && longer(prey.actor.x() + TILE / 2 - x, prey.actor.y() + TILE / 2 - y) < PREY_SIZE
    })
}
