//! Turning and walking, tile by tile, with the frog behind.

use super::{fight, routes};
use crate::catalog::Event;
use crate::play::{Intent, Log};
use crate::world::{Actor, Cell, Dir, Frog, Legs, MOST_TAPS, Tap, World};

/// A new way that is asked for during fewer frames than this only turns.
const TURN_FRAMES: u8 = 8;
/// Pixels a frame.
const WALK_SPEED: i32 = 1;
const SWIFT_SPEED: i32 = 2;

/// Turns the hero, and gives the step to take now, if any. A walk by pointer ends with a swing at what `is_worth_a_swing`.
pub fn next_step(
    world: &mut World,
    log: &mut Log,
    intent: &Intent,
    is_worth_a_swing: impl Fn(&World, Cell) -> bool,
) -> Option<Dir> {
    let hero = &mut world.hero;
    hero.legs.facing = hero.coming_facing();
    if !intent.stands {
        listen(&mut hero.legs, &hero.actor, intent);
    }
    if !hero.actor.is_still() || hero.hand.is_swinging() || intent.stands && !hero.has_taps_left() {
        return None;
    }
    let tap = match next_tap(&mut hero.legs, intent) {
        Some(tap) => tap,
        None if !hero.hand.has_destination || intent.is_at_work() => return None,
        None => Tap { dir: routes::next_step(world, log, is_worth_a_swing)?, turns: true, steps: true },
    };
    if tap.turns {
        world.hero.actor.facing = tap.dir;
    }
    tap.steps.then_some(tap.dir)
}

/// Moves the hero and the frog on between their tiles.
pub fn glide(world: &mut World, is_swift: bool) {
    let speed = if is_swift { SWIFT_SPEED } else { WALK_SPEED };
    world.hero.actor.glide(speed);
    world.frog.actor.glide(speed);
    if world.frog.actor.is_still() && world.grid.is_solid(world.frog.actor.cell) {
        call_frog(&mut world.frog, world.hero.actor.cell);
    }
}

fn listen(legs: &mut Legs, hero: &Actor, intent: &Intent) {
    if let Some(dir) = intent.new_ways.first() {
        let (turns, steps) = (!intent.keeps_facing, dir == legs.facing || intent.keeps_facing);
        legs.taps_made = legs.taps_made.wrapping_add(1);
        legs.taps[legs.taps_made % MOST_TAPS] = Tap { dir, turns, steps };
        legs.facing = if turns { dir } else { legs.facing };
        legs.turn_frames = if steps { 0 } else { TURN_FRAMES };
        legs.way = intent.new_ways;
        legs.pushed = hero.cell;
    } else if intent.ways.intersects(legs.way) {
        legs.taps[legs.taps_made % MOST_TAPS].steps |= legs.turn_frames == 1;
        legs.turn_frames = legs.turn_frames.saturating_sub(1);
    } else {
        legs.way = intent.ways;
        legs.turn_frames = 0;
    }
}

/// The oldest tap, or else the way that is still asked for.
fn next_tap(legs: &mut Legs, intent: &Intent) -> Option<Tap> {
    if legs.taps_made == legs.taps_answered {
        return legs.way.first().map(|dir| Tap { dir, turns: !intent.keeps_facing, steps: legs.turn_frames == 0 });
    }
    legs.taps_answered = legs.taps_answered.wrapping_add(1);
    Some(legs.taps[legs.taps_answered % MOST_TAPS])
}

/// Tells whether the step was taken.
pub fn step(world: &mut World, log: &mut Log, dir: Dir) -> bool {
    let (from, to) = (world.hero.cell(), world.hero.cell().step(dir));
    if let Some(monster) = world.creatures.monster_on(to) {
        if world.hero.grace == 0 {
            fight::fight(world, log, monster, fight::First::Neither);
        }
    } else if world.grid.is_passable(to) {
        call_frog(&mut world.frog, from);
        world.hero.actor.step(dir);
        world.grid.note_footfall(from);
        world.grid.note_footfall(to);
        log.tell(if world.grid.is_solid(to) { Event::Opened } else { Event::Stepped });
        return true;
    }
    false
}

/// Unless it is led, the frog hops to `cell`, however far that is.
fn call_frog(Frog { actor: frog, is_led, .. }: &mut Frog, cell: Cell) {
    if frog.cell != cell && !*is_led {
        let dir = frog.cell.toward(cell);
        frog.step(dir);
        frog.cell = cell;
        if dir.x() != 0 {
            frog.facing = dir;
        }
    }
}
