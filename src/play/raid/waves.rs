//! When and where a raid's monsters appear.

use crate::catalog::{Event, Gait, Raid, Traits};
use crate::play::{Log, rules::hunting::BEAT};
use crate::world::{Cell, Dir, Trails, World};

/// They gather at least this many tiles from the fire, and up to `SPREAD` to either side of the straight line.
const NEAREST: i32 = 9;
const SPREAD: i32 = 3;
/// The rest wait while this many are about.
const LARGEST_CROWD: usize = 24;
/// Each raid after the quest's brings this many more, and every second one toughens them more, up to a limit.
const MORE_RAIDERS: u32 = 8;
const MOST_TOUGHENING: u32 = 6;

/// How far the raid that follows `won` raids is beyond the quest's last.
fn beyond(won: u32) -> u32 {
    won.saturating_sub(Raid::Last as u32)
}

/// How many come in the next raid.
pub fn count(world: &World) -> u32 {
    let won = world.story.raids;
    world.difficulty.info().share(u32::from(Raid::after(won).info().count) + MORE_RAIDERS * beyond(won))
}

/// The `nth` side that the next raid comes from. It is the same at every try, so that the map can tell. Where the fire is
/// too near the island's edge, they come from the other way.
#[inline(never)]
pub fn side(world: &World, nth: u32) -> Dir {
    let row = (world.story.seed + world.story.raids + nth) as usize % Dir::COUNT;
    let side = Dir::nth(row);
    let has_room = world.campfire.offset(side.x() * NEAREST, side.y() * NEAREST).is_on_island();
    // Opposites are pairs of rows.
    Dir::nth(row ^ usize::from(!has_room))
}

/// On each beat: brings the wave's next raider, or waits for the next wave. `trails` say where they could come from.
pub fn call_next(world: &mut World, log: &mut Log, trails: &mut Trails) {
    let (won, crowd, difficulty) = (world.story.raids, world.monster_count(), world.difficulty.info());
    let (info, raid) = (Raid::after(won).info(), &mut world.raid);
    raid.pause = raid.pause.saturating_sub(1);
    if raid.to_come_now == 0 && (raid.pause == 0 || crowd == 0) {
        raid.to_come_now = difficulty.share(u32::from(info.wave) + beyond(won));
        raid.pause = u32::from(info.pause) * 60 / BEAT;
    }
    if raid.to_come == 0 || raid.to_come_now == 0 || crowd >= LARGEST_CROWD {
        return;
    }
    let detour = core::mem::take(&mut raid.detour);
    let nth = detour + raid.to_come % u32::from(info.sides).max(1);
    let species = info.kinds[raid.to_come as usize % info.kinds.len()];
    let aside = world.random.below(2 * SPREAD + 1) - SPREAD;
    if let Some(cell) = gathering_place(world, trails, side(world, nth), aside)
        && let Some(raider) = world.creatures.spawn(species, cell)
    {
        let toughening = info.toughening + beyond(won).div_ceil(2).min(MOST_TOUGHENING) as u8;
        raider.dots += if difficulty.is_kind { 0 } else { raider.dots * toughening / 3 };
        raider.actor.facing = cell.toward(world.campfire);
        world.raid.to_come -= 1;
        world.raid.to_come_now -= 1;
        log.show(Event::Summoned, cell);
    } else {
        world.raid.detour = detour + 1;
    }
}

/// The first free cell on a line away from the fire that is beyond all that is built on that line.
fn gathering_place(world: &World, trails: &mut Trails, side: Dir, aside: i32) -> Option<Cell> {
    let (x, y, mut place) = (side.x(), side.y(), None);
    let mut cell = world.campfire.offset(x * NEAREST + y * aside, y * NEAREST + x * aside);
    while cell.is_on_island() {
        let block = world.grid.block(cell);
        if world.grid.is_editable(cell) && (block.is(Traits::BUILT) || block.is_fixture()) {
            place = None;
        } else if place.is_none()
            && Gait::Charges.info().can_enter(&world.grid, cell)
            && !world.is_occupied(cell)
            && trails.way_from(&world.grid, cell).is_some()
        {
            place = Some(cell);
        }
        cell = cell.step(side);
    }
    place
}
