//! Filling the bag.

use super::Bot;
use anyhow::{Context, Result};
use campcraft::catalog::{Block, Item, RECIPES, Recipe, Station};
use campcraft::world::Cell;

impl Bot {
    /// Crafts or gathers until the bag has `count` of `item`, by a recipe that it can afford or else the first, whose
    /// ingredients it gets the same way.
    pub fn obtain(&mut self, count: u8, item: Item) -> Result<()> {
        let batches_of = |recipe: &Recipe| count.saturating_sub(self.count(item)).div_ceil(recipe.makes.count);
        let recipes = || RECIPES.iter().filter(|recipe| recipe.makes.item == item && recipe.station != Station::Trader);
        let can_afford = |recipe: &&Recipe| {
            recipe.needs.iter().all(|need| self.count(need.item) >= need.count.saturating_mul(batches_of(recipe)))
        };
        // The last recipe for walls is of mud, which the frog has no other use for.
        let recipe = recipes().rfind(can_afford).or(recipes().next());
        let Some(recipe) = recipe else {
            return self.gathers(|bot| bot.gather(count, item)).with_context(|| format!("gathering {count} {item:?}"));
        };
        let batches = batches_of(recipe);
        if batches == 0 {
            return Ok(());
        }
        for need in recipe.needs {
            self.obtain(need.count.checked_mul(batches).context("a stack can't hold the ingredients")?, need.item)?;
        }
        if recipe.station == Station::Campfire {
            self.go_to_campfire()?;
        }
        self.craft(count, recipe)
    }

    /// Takes the nearest blocks that yield `item` until the bag has `count`.
    pub fn gather(&mut self, count: u8, item: Item) -> Result<()> {
        while self.count(item) < count {
            if self.world().realm.info().is_side_on {
                self.dig_for(|block| block.info().yields == Some(item))?;
            } else {
                let yields = |block: Block| {
                    block.info().yields == Some(item) || (block, item) == (Block::BerryBush, Item::Berry)
                };
                let cell =
                    self.approach(|world, cell| yields(world.grid.block(cell)) && world.grid.is_editable(cell))?;
                self.take(cell)?;
            }
        }
        Ok(())
    }

    /// Swings the pickaxe at a cell beside the hero.
    pub fn take(&mut self, cell: Cell) -> Result<()> {
        self.hold(Item::Pickaxe)?;
        self.swing_at(cell)
    }
}
