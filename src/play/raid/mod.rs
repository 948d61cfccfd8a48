//! A raid, from the lighting of the beacon to its dawn. It is played on the island, and calls down to the island's rules.

mod raiders;
mod rubble;
mod waves;

pub use raiders::EFFORT_A_SECOND;
pub(super) use rubble::blast_block;
pub use waves::side;

use super::island::beacon::{self, lantern_count, lanterns};
use super::island::{self, days, defences};
use super::rules::goals::{self, Compass};
use super::rules::{
    actions,
    building::{self, DISCARD_FRAMES},
    crafting, fight,
    hunting::BEAT,
    items, leaving, rewards,
};
use super::{Log, Outcome, Request};
use crate::assets::{Text, Words};
use crate::catalog::{Action, Block, Event, Gait, Goal, Item, Raid, Realm, Refusal, Settler, Traits, Use};
use crate::world::{Cell, DAY, Flood, MOST_RUBBLE, Trails, World};

/// Lighting it brings the night on this soon.
const KINDLED_AT: u32 = DAY - 300;
/// Frames between the fletcher's arrows.
const ARROW_EVERY: u32 = 48;
const FLETCHER_RANGE: i32 = 5;
const PAY_IN_EXPERIENCE: u32 = 4;

/// The island's, less all that leads away from the fight.
pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    // The fire is the best place to defend it from, so X there builds too.
    match island::action_on_surface(world, cell, actions::usage(world) != Use::Mine, false) {
        Action::Save | Action::Sleep | Action::Descend | Action::Enter => Action::Barred,
        Action::Place if objection(world, cell).is_some() => actions::brace(world),
        Action::Take | Action::TakeLever if objection(world, cell) == Some(Refusal::InRaid) => Action::Barred,
        Action::Take if world.grid.block(cell).is(Traits::BUILT) => Action::Wrest,
        action => action,
    }
}

/// Why the hero can't take or build at `cell`, where by day they could.
pub(super) fn objection(world: &World, cell: Cell) -> Option<Refusal> {
    let Use::Place(block) = actions::usage(world) else {
        // A wild swing then loses no lantern and opens no wall, and each broken fixture keeps its place in the save.
        return match world.grid.block(cell) {
            block if block.is_fixture() || block == Block::Campfire => Some(Refusal::InRaid),
            block => {
                (block.is(Traits::BUILT) && world.hero.hand.steady < DISCARD_FRAMES).then_some(Refusal::TakesAHold)
            }
        };
    };
    match building::fit(world, cell, block) {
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
    world.raid.to_come = waves::count(world);
    items::hold(&mut world.hero, log, Item::Pickaxe);
    log.show(Event::Kindled, world.campfire);
    goals::reach(&mut world.story, log, Goal::Kindle);
}

/// Whether raiders can get to every lantern from the island's corner, which is always sea.
fn is_in_reach(world: &World, flood: &mut Flood) -> bool {
    let mut trails = Trails::new(flood, world, Gait::Charges.info());
    trails.add_goal(Cell::new(0, 0));
    lanterns(world).all(|cell| trails.way_from(&world.grid, cell).is_some())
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
        lose(world, log, Text::DEFEAT_MESSAGE.about(Text::DEFEAT_RAZED));
    } else if raiders_left(world) == 0 {
        win(world, log);
    } else if ((world.clock % BEAT) as usize) < Gait::COUNT {
        Flood::lend(|flood| move_raiders(world, log, flood));
    }
}

/// Each gait has its own trails, and its own frame of the beat.
fn move_raiders(world: &mut World, log: &mut Log, flood: &mut Flood) {
    let gait = Gait::nth((world.clock % BEAT) as usize);
    let mut trails = Trails::new(flood, world, gait.info());
    lanterns(world).for_each(|cell| trails.add_goal(cell));
    if gait == Gait::Charges {
        waves::call_next(world, log, &mut trails);
    }
    raiders::take_turns(world, log, gait, &mut trails);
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
pub fn lose(world: &mut World, log: &mut Log, tale: Words) {
    log.tell(Event::Doused);
    end(world, log);
    log.narrate(tale);
}

fn win(world: &mut World, log: &mut Log) {
    rewards::gain_coins(&mut world.hero.bag, log, Raid::after(world.story.raids).info().pay, world.campfire);
    rewards::gain_experience(&mut world.hero, log, PAY_IN_EXPERIENCE);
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
