//! Making things from other things, and buying them.

use crate::catalog::{Event, Item, PLANKS_A_LOG, RECIPES, Realm, Recipe, Refusal, Settler, Stack, Station};
use crate::play::{Log, Outcome};
use crate::world::{Story, World};
use bytemuck::Zeroable;

/// The campfire serves as a station from this many tiles away.
const STATION_RANGE: i32 = 2;

/// A list of recipes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Offers {
    Crafts,
    /// The trader's.
    Goods,
}

impl Offers {
    fn includes(self, world: &World, recipe: &Recipe) -> bool {
        let (bag, made) = (&world.hero.bag, recipe.makes.item);
        // A tool keeps one entry, for its next grade, so that the list never shifts under the cursor.
        let is_outgrown = made.grade(1).is_some() && bag[made] > 0;
        let is_too_soon = made.grade(-1).is_some_and(|worse| bag[worse] == 0);
        let exists = match world.realm {
            Realm::Classic => recipe.station == Station::Classic,
            Realm::Frog => Item::PICKS.holds(made),
            _ => true,
        };
        !is_outgrown && !is_too_soon && exists && (self == Self::Goods) == (recipe.station == Station::Trader)
    }

    pub fn nth(self, world: &World, mut entry: i32) -> Option<&'static Recipe> {
        for recipe in RECIPES {
            entry -= i32::from(self.includes(world, recipe));
            if entry < 0 {
                return Some(recipe);
            }
        }
        None
    }

    pub fn count(self, world: &World) -> i32 {
        RECIPES.iter().map(|recipe| i32::from(self.includes(world, recipe))).sum()
    }

    /// The first entry that makes `item`.
    pub fn making(self, world: &World, item: Item) -> Option<i32> {
        self.find(world, &|recipe| recipe.makes.item == item)
    }

    /// The first entry that has `item` as its main ingredient.
    pub fn using(self, world: &World, item: Item) -> Option<i32> {
        self.find(world, &|recipe| recipe.needs[0].item == item)
    }

    fn find(self, world: &World, is_wanted: &dyn Fn(&Recipe) -> bool) -> Option<i32> {
        let mut entry = 0;
        for recipe in RECIPES {
            if self.includes(world, recipe) {
                if is_wanted(recipe) {
                    return Some(entry);
                }
                entry += 1;
            }
        }
        None
    }
}

pub fn is_by_campfire(world: &World) -> bool {
    world.is_campfire_lit() && world.hero.cell().box_distance(world.campfire) <= STATION_RANGE
}

/// Who has yet to teach it, if anyone.
pub fn missing_teacher(story: &Story, recipe: &Recipe) -> Option<Settler> {
    recipe.teacher.filter(|teacher| !story.has(teacher.info().goal))
}

/// In Adventure, a log stands in for the planks that are lacking. No recipe needs more than one gives.
pub fn can_spare(world: &World, need: &Stack) -> bool {
    let bag = &world.hero.bag;
    bag[need.item] >= need.count || need.item == Item::Plank && bag[Item::Log] > 0 && world.is_adventure()
}

/// Makes one batch. A refusal costs nothing.
pub fn craft(world: &mut World, log: &mut Log, recipe: &Recipe) -> Outcome {
    let made = recipe.makes.item;
    if !made.stacks() && world.hero.bag[made] > 0 {
        return Err(Refusal::NoNeed.into());
    }
    if let Some(teacher) = missing_teacher(&world.story, recipe) {
        return Err(if teacher == Settler::Smith { Refusal::AskTheSmith } else { Refusal::AskTheFletcher }.into());
    }
    if recipe.station == Station::Campfire && !is_by_campfire(world) {
        return Err(Refusal::NotAtCampfire.into());
    }
    if let Some(short) = recipe.needs.iter().find(|need| !can_spare(world, need)) {
        return Err(Refusal::Lacking.about(short.item));
    }
    let bag = &mut world.hero.bag;
    if !bag.add(made, recipe.makes.count) {
        return Err(Refusal::StackFull.about(made));
    }
    for need in &recipe.needs {
        if bag[need.item] < need.count {
            bag[Item::Log] -= 1;
            bag[Item::Plank] += PLANKS_A_LOG;
        }
        bag[need.item] -= need.count;
    }
    let event = if recipe.station == Station::Trader { Event::Bought } else { Event::Crafted };
    log.report(event, made, bag[made], world.hero.actor.cell);
    world.is_unsaved = true;
    Ok(())
}
