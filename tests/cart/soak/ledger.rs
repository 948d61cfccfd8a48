//! Counts everything that the hero has or could pick up, and knows the rules that change the counts.

use campcraft::catalog::{Event, Item, RECIPES};
use campcraft::play::Report;
use campcraft::world::{Cell, World};

/// What a cheat code may add. None takes anything away.
const CHEATED: [Item; 7] = [Item::Log, Item::Fence, Item::Roof, Item::Wall, Item::Glass, Item::Bush, Item::Sand];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger([i32; Item::COUNT]);

impl Ledger {
    /// What the world's blocks would yield.
    pub fn standing(world: &World) -> Self {
        let mut counts = [0; Item::COUNT];
        for item in Cell::all().filter_map(|cell| world.grid.block(cell).info().yields) {
            counts[item as usize] += 1;
        }
        Self(counts)
    }

    pub fn with_bag(mut self, world: &World) -> Self {
        for item in Item::all() {
            self.0[item as usize] += i32::from(world.bag[item]);
        }
        self
    }

    /// Enters what a report makes or uses up. Mining and placing only move an item, so they need no row.
    pub fn enter(&mut self, report: Report) {
        let changes = match report.event {
            Event::Crafted => crafted(report.item),
            _ => return,
        };
        for (item, change) in changes {
            self.0[item as usize] += change;
        }
    }

    pub fn allow_cheat(&mut self, found: Self) {
        for item in CHEATED {
            self.0[item as usize] = self.0[item as usize].max(found.0[item as usize]);
        }
    }
}

fn crafted(item: Item) -> Vec<(Item, i32)> {
    let recipe = RECIPES.iter().find(|recipe| recipe.makes.item == item).expect("what is crafted has a recipe");
    let used = recipe.needs.iter().map(|need| (need.item, -i32::from(need.count)));
    used.chain([(item, recipe.makes.count.into())]).collect()
}
