//! The goal line on the island: what is pressing, and the rhythm of floors, houses and raids.

use super::{beacon, survey};
use crate::assets::Text;
use crate::catalog::{Block, Goal, Item, Raid, Settler, Use, Want};
use crate::play::rules::goals::Compass;
use crate::world::{DAY, FULL, LAIR, World};

/// After dusk, the way home is shown from farther than this many tiles.
const HOME_RANGE: i32 = 4;

/// What is more pressing than the quest's `next` step, or else that step.
pub fn advice(world: &World, next: Goal) -> Goal {
    let (story, vitals) = (&world.story, &world.hero.vitals);
    let is_late = story.is_after_dusk();
    let is_away = world.carries_campfire() || world.hero.cell().box_distance(world.campfire) > HOME_RANGE;
    match () {
        () if is_late && is_away => Goal::Homeward,
        // The first glooms are worth staying up for.
        () if is_late && story.time < DAY && world.is_first_night_in_shelter() => Goal::Night,
        () if is_late && world.is_sheltered => Goal::Sleep,
        () if vitals.food == 0 && vitals.health < FULL => Goal::Eat,
        // A shelter that has lost a block or two is worth mending for the night.
        () if is_late && story.has(Goal::Shelter) && survey(world, Goal::Shelter).is_nearly_done() => Goal::Shelter,
        () if Goal::RHYTHM.holds(next) || story.floors > 0 => rhythm(world),
        () => next,
    }
}

/// Houses and traps are only advice: a hero who takes the shard or a lantern in hand is shown the beacon.
fn rhythm(world: &World) -> Goal {
    let (story, hero) = (&world.story, &world.hero);
    let is_eager = hero.held.info().usage == Use::Kindle || hero.held == Item::Lantern && !beacon::is_built(world);
    let has_traps =
        world.fixtures.cells().any(|cell| matches!(world.grid.block(cell), Block::Spikes | Block::BoltTrap));
    match homeless(world) {
        _ if !story.has_shard() && hero.bag[Item::Ember] == 0 && story.floors == LAIR => Goal::Ember,
        _ if !story.has_shard() && story.floors < LAIR => Goal::Shard,
        Some(settler) if !is_eager => settler.info().goal,
        _ if !is_eager && story.is_won() => Goal::Roam,
        _ if !is_eager && !has_traps && story.raids >= Raid::Third as u32 => Goal::Arm,
        _ if !beacon::is_built(world) => Goal::Beacon,
        _ if story.is_after_dusk() => Goal::Night,
        _ => Goal::Kindle,
    }
}

fn homeless(world: &World) -> Option<Settler> {
    world.settlers().find(|&settler| !world.homes[settler].is_whole)
}

/// Gives the compass the words and the place that only these goals have.
pub fn add_details(compass: &mut Compass, world: &World) {
    match (compass.goal, homeless(world)) {
        (Goal::Fences, _) if (1..=world.hero.bag.timber()).contains(&compass.number) => {
            compass.goal = Goal::CraftFences;
            compass.has_place = false;
        }
        (Goal::Roam, _) => compass.number = world.story.raids + 1,
        (Goal::Shard, _) => compass.number = world.story.floors + 1,
        (Goal::Kindle, _) => {
            compass.subject = if world.story.has_shard() { Text::NAME_SHARD } else { Text::NAME_EMBER }
        }
        (goal, Some(settler)) if goal == settler.info().goal => {
            let home = &world.homes[settler];
            compass.subject = home.want.info().text;
            compass.number = home.missing.into();
            compass.place = if home.want == Want::WallBesideDoor { home.stand } else { home.door };
            compass.has_place = true;
        }
        _ => {}
    }
}
