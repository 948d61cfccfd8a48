//! Which house is whose, and what the settlers say.

use crate::assets::Text;
use crate::catalog::{Block, Event, Item, Settler, Want, count_to};
use crate::play::{Log, Request, rules::goals};
use crate::world::{Bag, Cell, Flood, Home, Medium, World};
use bytemuck::Zeroable;

/// What is more steps than this from a door is no part of its house.
const HOUSE_STEPS: u8 = 14;
/// How ill a house fits: a part that is missing counts most, then each settler whom it would suit, then a step from the fire.
const MISSING_WEIGHT: u32 = 1 << 16;
const RIVAL_WEIGHT: u32 = 1 << 12;
/// The homeless wait in a row, this many tiles south of the fire.
const QUEUE_Y: i32 = 3;

/// Gives each settler in turn the plainest house that will do, so that a finer one is left for whoever asks for it.
pub(super) fn find_homes(world: &mut World, flood: &mut Flood) {
    for settler in world.settlers() {
        let waiting_place = world.campfire.offset(2 * (settler as i32 - 1), QUEUE_Y);
        let (mut best, mut least) = (Home { door: waiting_place, ..Home::zeroed() }, u32::MAX);
        for door in world.fixtures.cells().filter(|&cell| world.grid.harvest(cell) == Some(Item::Door)) {
            flood.clear();
            flood.spread(&world.grid, door, Medium::House, HOUSE_STEPS);
            let (home, misfit) = inspect(world, flood, door, settler);
            if home.want != Want::WallBesideDoor && misfit < least {
                best = home;
                least = misfit;
            }
        }
        let wanted = if best.is_whole { best.door.offset(0, 1) } else { waiting_place };
        let is_free =
            |cell| !world.grid.is_solid(cell) && !world.grid.block(cell).is_fixture() && cell != world.campfire;
        best.stand = world.grid.nearest(wanted, |_, cell| is_free(cell)).unwrap_or(wanted);
        best.known_door = world.homes[settler].known_door;
        world.homes[settler] = best;
    }
}

/// Lets one settler speak of a first house, or of a move to another.
pub fn announce_homes(world: &mut World, log: &mut Log) {
    for settler in world.settlers() {
        let (home, info) = (&mut world.homes[settler], settler.info());
        if !home.is_whole {
            continue;
        }
        let known_door = core::mem::replace(&mut home.known_door, home.door);
        let has_moved = known_door != home.door && known_door != Cell::zeroed();
        if has_moved || !world.story.has(info.goal) {
            log.narrate(if has_moved { Text::TALE_MOVED } else { info.thanks }.about(info.name));
            log.request(Request::Startle);
            return goals::reach(&mut world.story, log, info.goal);
        }
    }
}

/// What the house that `flood` covers lacks for `settler`, and a measure of how ill it fits.
fn inspect(world: &World, flood: &Flood, door: Cell, settler: Settler) -> (Home, u32) {
    let (mut parts, mut home) = (Bag::zeroed(), Home { is_whole: true, want: Want::Roof, door, ..Home::zeroed() });
    flood.for_each_touched(|cell| {
        let Some(item) = world.grid.harvest(cell) else { return };
        if world.grid.block(cell) == Block::Roof {
            home.roof = cell;
        }
        if item != Item::Wall {
            _ = parts.add(item, 1);
        }
        if matches!(item, Item::Wall | Item::Glass) && cell.steps_to(door) == 1 {
            parts[Item::Wall] += 1;
        }
    });
    // Houses may touch, but each needs a door and a roof of its own.
    for neighbour in count_to(settler as usize, Settler::nth) {
        let theirs = &world.homes[neighbour];
        if theirs.is_whole && theirs.door == door {
            parts[Item::Wall] = 0;
        } else if theirs.is_whole && flood.is_touched(theirs.roof) {
            parts[Item::Roof] = parts[Item::Roof].saturating_sub(neighbour.info().wants[Want::Roof as usize]);
        }
    }
    let suits = |rival: &Settler| Want::all().all(|want| parts[want.info().item] >= rival.info().wants[want as usize]);
    let mut misfit = Settler::all().filter(suits).count() as u32 * RIVAL_WEIGHT + door.steps_to(world.campfire) as u32;
    for want in Want::all() {
        let (wanted, found) = (settler.info().wants[want as usize], parts[want.info().item]);
        if found >= wanted {
            continue;
        }
        misfit += u32::from(wanted - found) * MISSING_WEIGHT;
        if core::mem::take(&mut home.is_whole) {
            home.want = want;
            home.missing = wanted - found;
        }
    }
    (home, misfit)
}

pub fn talk(world: &World, log: &mut Log, cell: Cell) {
    let Some(settler) = world.settler_on(cell) else { return };
    let (info, home) = (settler.info(), &world.homes[settler]);
    let text = if home.is_whole { info.advice } else { info.wish };
    log.tell(Event::Greeted);
    log.narrate(text.about(home.want.info().text).counting(home.missing.into()));
}
