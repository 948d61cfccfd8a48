//! Placing blocks.

use super::Bot;
use crate::camp::{self, Plan};
use anyhow::{Result, bail, ensure};
use campcraft::catalog::{Item, Use};
use campcraft::world::Cell;

impl Bot {
    /// Puts one `item` from the bag on `cell`, taking what stands there first.
    pub fn build(&mut self, item: Item, cell: Cell) -> Result<()> {
        let Use::Place(block) = item.info().usage else { bail!("{item:?} can't be placed") };
        while self.world().grid.block(cell) != block.on(self.world().grid.ground(cell)) {
            ensure!(self.count(item) > 0, "ran out of {item:?}");
            // From the campfire, X would save.
            self.walk_to(|world, stand| stand.steps_to(cell) == 1 && stand != world.campfire)?;
            if self.world().grid.block(cell) == self.world().grid.ground(cell) {
                self.hold(item)?;
                self.swing_at(cell)?;
            } else {
                self.take(cell)?;
            }
        }
        Ok(())
    }

    /// Makes and builds whatever `plan` lacks.
    pub fn raise(&mut self, plan: &Plan) -> Result<()> {
        // At night a puffball can undo some of the work, and a swing at a monster can place what is held.
        loop {
            let world = self.world();
            let is_lacking = |&(item, cell): &(Item, Cell)| world.grid.block(cell) != camp::placed(world, item, cell);
            let lacking: Plan = plan.iter().copied().filter(is_lacking).collect();
            if lacking.is_empty() {
                return Ok(());
            }
            // A lantern is made of glass, so the later rows come first.
            for item in Item::all().collect::<Vec<_>>().into_iter().rev() {
                self.obtain(lacking.iter().filter(|part| part.0 == item).count().try_into()?, item)?;
            }
            for (item, cell) in lacking {
                self.build(item, cell).or_else(|error| if self.count(item) == 0 { Ok(()) } else { Err(error) })?;
            }
        }
    }

    /// Rings the campfire with `material`, `radius` tiles out, with a door to the south.
    pub fn enclose_campfire(&mut self, radius: i32, material: Item) -> Result<()> {
        self.raise(&camp::ring(self.world().campfire, radius, material))?;
        ensure!(self.world().is_sheltered, "the ring is no shelter");
        Ok(())
    }
}
