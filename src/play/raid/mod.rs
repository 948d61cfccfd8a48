//! A raid, from the lighting of the beacon to its dawn. It is played on the island, and calls down to the island's rules.

mod raiders;
mod rubble;
mod waves;

pub use raiders::EFFORT_A_SECOND;
pub(super) use rubble::blast_block;

use super::island::beacon::{self, lantern_count, lanterns};
use super::island::{self, days, defences};
use super::rules::goals::{self, Compass};
use super::rules::{actions, building, crafting, fight, hunting::BEAT, items, leaving};
use super::{Log, Outcome, Request};
use crate::assets::Text;
use crate::catalog::{Action, Block, Event, Goal, Item, Raid, Realm, Refusal, Settler, Use};
use crate::world::{Cell, DAY, Dir, Flood, MOST_RUBBLE, World};

/// Lighting it brings the night on this soon.
const KINDLED_AT: u32 = DAY - 300;
/// Frames between the fletcher's arrows.
const ARROW_EVERY: u32 = 48;
const FLETCHER_RANGE: i32 = 5;

/// The island's, less all that leads away from the fight.
pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    // The fire is the best place to defend it from, so X there builds too.
    match island::action_on_surface(world, cell, actions::usage(world) != Use::Mine, false) {
        Action::Save | Action::Sleep | Action::Descend | Action::Enter | Action::Kindle => Action::Barred,
        Action::Place if objection(world, cell).is_some() => actions::brace(world),
        Action::Take | Action::TakeLever if objection(world, cell).is_some() => Action::Barred,
        action => action,
    }
}

/// Why the hero can't take or build at `cell`, where by day they could.
pub(super) fn objection(world: &World, cell: Cell) -> Option<Refusal> {
    let Use::Place(block) = actions::usage(world) else {
        // A wild swing then loses no lantern, and each broken fixture keeps its place in the save.
        let block = world.grid.block(cell);
        return (block.is_fixture() || block == Block::Campfire).then_some(Refusal::InRaid);
    };
    match building::fit(world, cell, block) {
        Ok(_) | Err(Refusal::TooManyFixtures) if block.is_fixture() => Some(Refusal::InRaid),
        Err(_) => None,
        _ if cell.neighbours().any(|next| world.creatures.monster_on(next).is_some()) => Some(Refusal::Threatened),
        _ => (!rubble::has_room(&world.grid, world.raid.broken)).then_some(Refusal::NoRoom),
    }
}

/// Says why the beacon can't be lit now, if it can't.
pub(super) fn check_beacon(world: &World) -> Outcome {
    let refusal = match () {
        () if world.hero.supply() == 0 => Refusal::NoneLeft,
        () if world.is_below() => Refusal::NotHere,
        () if !beacon::is_built(world) => Refusal::NoBeacon,
        () if world.story.time >= KINDLED_AT => Refusal::TooLate,
        () if !crafting::is_by_campfire(world) => Refusal::TooFar,
        () if !Flood::lend(|flood| is_in_reach(world, flood)) => Refusal::Unreachable,
        () => return Ok(()),
    };
    Err(refusal.about(world.hero.held))
}

/// Once `check_beacon` has passed.
pub(super) fn kindle(world: &mut World, log: &mut Log) {
    leaving::put_island_away(world, log);
    world.story.time = KINDLED_AT;
    world.is_unsaved = true;
    bytemuck::write_zeroes(&mut world.raid);
    world.realm = Realm::Raid;
    world.raid.to_come = waves::count(world.story.raids);
    world.raid.side = world.random.below(Dir::COUNT as i32) as u32;
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.show(Event::Kindled, world.campfire);
    goals::reach(&mut world.story, log, Goal::Kindle);
}

/// Whether raiders can get to every lantern from the island's corner, which is always sea.
fn is_in_reach(world: &World, flood: &mut Flood) -> bool {
    flood.add_goal(Cell::new(0, 0));
    flood.lay_trails(&world.grid, world.hero.cell());
    lanterns(world).all(|cell| flood.is_touched(cell))
}

/// How many have yet to be beaten.
pub fn raiders_left(world: &World) -> u32 {
    world.raid.to_come + world.monster_count() as u32
}

/// One frame of a raid, whose night lasts as long as it does.
pub(super) fn tick(world: &mut World, log: &mut Log) {
    island::follow_tiles(world, log);
    defences::fire_traps(world, log);
    fletcher_shoots(world, log);
    world.story.time = (world.story.time + 1).min(DAY);
    if lantern_count(world) == 0 {
        lose(world, log, world.raid.moral);
    } else if world.raid.broken >= MOST_RUBBLE {
        lose(world, log, Text::DEFEAT_RAZED);
    } else if raiders_left(world) == 0 {
        win(world, log);
    } else if world.clock.is_multiple_of(BEAT) {
        Flood::lend(|flood| {
            lanterns(world).for_each(|cell| flood.add_goal(cell));
            flood.lay_trails(&world.grid, world.hero.cell());
            waves::call_next(world, log, flood);
            raiders::take_turns(world, log, flood);
        });
    }
}

fn fletcher_shoots(world: &mut World, log: &mut Log) {
    let hut = &world.homes[Settler::Fletcher];
    if hut.is_whole
        && world.clock.is_multiple_of(ARROW_EVERY)
        && let Some(target) = defences::nearest_target(&world.creatures, hut.door, FLETCHER_RANGE)
    {
        log.report(Event::Volleyed, Item::Arrow, 0, world.creatures.at(target).actor.cell);
        fight::wound(world, log, target, 1);
    }
}

/// The shard or the ember is kept for another try.
pub fn lose(world: &mut World, log: &mut Log, moral: Text) {
    log.tell(Event::Doused);
    end(world, log);
    log.narrate(Text::DEFEAT_MESSAGE.about(moral));
}

fn win(world: &mut World, log: &mut Log) {
    world.story.raids = (world.story.raids + 1).min(u8::MAX.into());
    world.hero.bag[Item::Shard] = 0;
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.report(Event::Repelled, Item::Shard, world.story.raids as u8, world.campfire);
    if world.story.raids == Raid::COUNT as u32 {
        log.tell(Event::Victory);
        goals::reach(&mut world.story, log, Goal::Defend);
    }
    end(world, log);
}

fn end(world: &mut World, log: &mut Log) {
    world.realm = Realm::Island;
    rubble::put_all_back(world);
    if !world.grid.is_passable(world.hero.cell()) {
        world.hero.actor.put(world.free_cell_near(world.hero.cell()));
    }
    // A house that is whole again has its pie this very dawn.
    island::follow_tiles(world, log);
    days::dawn(world, log);
    log.request(Request::FadeIn);
    log.request(Request::Startle);
    log.request(Request::Autosave);
}

/// The goal line counts the raiders, and points to the one nearest to the fire.
pub(super) fn add_details(compass: &mut Compass, world: &World) {
    compass.number = raiders_left(world);
    let mut least = i32::MAX;
    for cell in world.creatures.monsters().map(|raider| raider.actor.cell) {
        if cell.steps_to(world.campfire) < least {
            least = cell.steps_to(world.campfire);
            compass.place = cell;
        }
    }
    compass.has_place = least < i32::MAX;
}
