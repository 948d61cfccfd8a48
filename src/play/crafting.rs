//! Making things from other things.

use super::Game;
use crate::catalog::{Block, Event, Item, RECIPES, Recipe, Station, Use};

/// The campfire serves as a station from this many tiles away.
const STATION_REACH: i32 = 2;

impl Game {
    fn offers(&self, recipe: &Recipe) -> bool {
        let (bag, made) = (&self.world.bag, recipe.makes.item);
        // A tool keeps one entry, for its next grade, so that the list never shifts under the cursor.
        let upgrades = |item: Item| item.info().usage == Use::Upgrade;
        let wanted = !(upgrades(made.plus(1)) && bag[made] > 0 || upgrades(made) && bag[made.plus(-1)] == 0);
        let here = recipe.station == Station::Classic || self.world.is_adventure();
        wanted && here && self.trading == (recipe.station == Station::Trader)
    }

    /// An entry of the crafting list.
    pub fn recipe(&self, entry: i32) -> Option<&'static Recipe> {
        RECIPES.iter().filter(|recipe| self.offers(recipe)).nth(entry as usize)
    }

    pub fn recipe_count(&self) -> i32 {
        RECIPES.iter().filter(|recipe| self.offers(recipe)).count() as i32
    }

    /// The first entry that `made` `item` or else has it as its main ingredient.
    pub fn recipe_for(&self, item: Item, made: bool) -> Option<i32> {
        (0..self.recipe_count()).find(|&entry| {
            self.recipe(entry).is_some_and(|recipe| item == if made { recipe.makes.item } else { recipe.needs[0].item })
        })
    }

    pub(super) fn is_by_campfire(&self) -> bool {
        let world = &self.world;
        world.grid.block(world.campfire) == Block::Campfire && world.hero.cell.ring(world.campfire) <= STATION_REACH
    }

    /// Makes one batch and returns true, or says why not and costs nothing.
    pub fn craft(&mut self, recipe: &Recipe) -> bool {
        let world = &self.world;
        let owned = !recipe.makes.item.stacks() && world.bag[recipe.makes.item] > 0;
        if owned || recipe.station == Station::Campfire && !self.is_by_campfire() {
            self.report(if owned { Event::NoNeed } else { Event::NotAtCampfire });
            return false;
        }
        let bag = &mut self.world.bag;
        if let Some(short) = recipe.needs.iter().find(|need| bag[need.item] < need.count) {
            self.report_about(Event::Lacking, short.item);
            return false;
        }
        let fits = bag.add(recipe.makes.item, recipe.makes.count);
        if fits {
            for need in &recipe.needs {
                bag[need.item] -= need.count;
            }
            self.now.unsaved = true;
        }
        let done = if self.trading { Event::Bought } else { Event::Crafted };
        self.report_about(if fits { done } else { Event::StackFull }, recipe.makes.item);
        self.follow_goals();
        fits
    }
}
