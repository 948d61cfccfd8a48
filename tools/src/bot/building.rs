//! Placing blocks.

use super::Bot;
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

    /// Makes and builds a square of `material`, `radius` tiles from the campfire, with a door to the south.
    pub fn enclose_campfire(&mut self, radius: i32, material: Item) -> Result<()> {
        let fire = self.world().campfire;
        let door = fire.offset(0, radius);
        let mut square: Vec<_> =
            Cell::all().filter(|&cell| cell.box_distance(fire) == radius && cell != door).collect();
        self.obtain(1, Item::Door)?;
        self.obtain(square.len().try_into()?, material)?;
        // The door goes in first, so that the hero is never shut in or out.
        self.build(Item::Door, door)?;
        while let Some(nearest) = square.iter().copied().min_by_key(|cell| cell.steps_to(self.here())) {
            square.retain(|&cell| cell != nearest);
            self.build(material, nearest)?;
        }
        ensure!(self.app().game.world.is_sheltered, "the square is no shelter");
        Ok(())
    }
}
