//! Filling the bag.

use super::Bot;
use anyhow::{Context, Result};
use campcraft::catalog::{Block, Item, RECIPES, Realm, Station};
use campcraft::world::Cell;

impl Bot {
    /// Crafts or gathers until the bag has `count` of `item`, getting the ingredients of its first recipe the same way.
    pub fn obtain(&mut self, count: u8, item: Item) -> Result<()> {
        let recipe = RECIPES.iter().find(|recipe| recipe.makes.item == item && recipe.station != Station::Trader);
        let Some(recipe) = recipe else {
            return self.gather(count, item).with_context(|| format!("gathering {count} {item:?}"));
        };
        let batches = count.saturating_sub(self.count(item)).div_ceil(recipe.makes.count);
        if batches == 0 {
            return Ok(());
        }
        for need in recipe.needs {
            self.obtain(need.count.checked_mul(batches).context("a stack can't hold the ingredients")?, need.item)?;
        }
        if recipe.station == Station::Campfire {
            self.go_to_campfire()?;
        }
        self.craft(count, item)
    }

    /// Takes the nearest blocks that yield `item` until the bag has `count`.
    pub fn gather(&mut self, count: u8, item: Item) -> Result<()> {
        while self.count(item) < count {
            if self.world().realm == Realm::Well {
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
