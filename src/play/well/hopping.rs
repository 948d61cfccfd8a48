//! Hopping and jumping.

use crate::catalog::Event;
use crate::play::{Intent, Log};
use crate::world::{Body, Cell, Dir, Frog, Ways, World};

/// Speeds are in sixteenths of a pixel a frame.
const RUN_SPEED: i32 = 20;
/// How fast the frog gains its running speed, and how fast friction takes it away.
const GRIP: i32 = 4;
const GRAVITY: i32 = 3;
/// A full jump clears two tiles.
const JUMP_SPEED: i32 = 55;
/// Letting go of up slows the rise to this.
const RELEASED_SPEED: i32 = 20;
/// A jump still works this long after leaving a ledge, and this long before landing.
const JUMP_GRACE_FRAMES: u8 = 6;
const JUMP_BUFFER_FRAMES: u8 = 6;
/// Lining up with a column closes one part in this many of the gap in each frame.
const LINING_UP: i32 = 4;
pub const HOP_FRAMES: u8 = 16;
/// How much of the map the frog uncovers around it, in tiles.
const MAPPING_RANGE: i32 = 4;

pub fn hop(world: &mut World, log: &mut Log, intent: &Intent) {
    let (frog, hero, across) = (&mut world.frog, &mut world.hero.actor, intent.ways.x());
    if across != 0 {
        hero.facing = if across < 0 { Dir::Left } else { Dir::Right };
    }
    let hops = &mut frog.hops;
    hops.eagerness =
        if intent.new_ways.contains(Ways::UP) { JUMP_BUFFER_FRAMES } else { hops.eagerness.saturating_sub(1) };
    let jumps = hops.eagerness > 0 && hops.footing > 0 && hops.reeling == 0;
    if hops.reeling > 0 {
        hops.reeling -= 1;
    } else {
        steer(&mut frog.body, hero.cell, intent.ways);
    }
    let Frog { body, hops, .. } = frog;
    if jumps {
        body.speed[1] = -JUMP_SPEED;
        hops.eagerness = 0;
        hops.footing = 0;
    }

    let has_landed = body.slide(&world.grid);
    let is_hopping = has_landed && (hops.hop > 0 || body.speed[0] * across != 0);
    hops.footing = if has_landed || hops.reeling > 0 { JUMP_GRACE_FRAMES } else { hops.footing.saturating_sub(1) };
    hops.hop = if is_hopping { (hops.hop + 1) % HOP_FRAMES } else { 0 };
    let cell = Cell::at_pixel(body.x(), body.y());
    world.is_unsaved |= core::mem::replace(&mut hero.cell, cell) != cell;
    world.seen.reveal(hero.cell, MAPPING_RANGE);
    if jumps || hops.hop == 1 {
        log.tell(if jumps { Event::Jumped } else { Event::Hopped });
    }
}

fn steer(body: &mut Body, cell: Cell, ways: Ways) {
    let mut wanted = ways.x() * RUN_SPEED;
    if ways.x() == 0 && ways.intersects(Ways::UP | Ways::DOWN) {
        // Lining up with its column lets the frog into the shaft that it digs.
        wanted = (Body::resting_in(cell).at[0] - body.at[0]) / LINING_UP;
    }
    body.speed[0] += (wanted - body.speed[0]).clamp(-GRIP, GRIP);
    let fastest_rise = if ways.contains(Ways::UP) { JUMP_SPEED } else { RELEASED_SPEED };
    body.speed[1] = (body.speed[1] + GRAVITY).max(-fastest_rise);
}
