//! Taking blocks out of the world and putting them back.

use super::Game;
use crate::catalog::{Action, Block, Event, Item, Realm, Traits};
use crate::world::{Cell, Flood, ISLAND, MOST_FIXTURES};

const BERRIES_A_BUSH: u8 = 2;
/// A hero who can walk to fewer tiles than this is boxed in.
const ROOM_TO_ROAM: usize = (ISLAND * ISLAND / 4) as usize;

/// What becomes of a block that the bag has no room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WhenFull {
    Stays,
    Crumbles,
}

impl Game {
    /// What taking the block at `cell` would give.
    pub(super) fn harvest(&self, cell: Cell) -> Option<Item> {
        self.world.grid.block(cell).info().yields.filter(|_| self.world.grid.is_editable(cell))
    }

    /// Takes the block at `cell` into the bag, or says why not. Also returns the item that this is about.
    pub(super) fn mine(&mut self, cell: Cell, when_full: WhenFull) -> (Event, Item) {
        let (block, mut bag) = (self.world.grid.block(cell), self.world.bag);
        let Some(mut item) = self.harvest(cell) else {
            let refusal = match block {
                _ if block.info().action != Action::Nothing => Event::TooFar,
                _ if block.is(Traits::SOLID) && block != Block::Sea => Event::Protected,
                _ => Event::NothingToTake,
            };
            return (refusal, self.world.held);
        };
        if self.world.grid.ground(cell).is(Traits::SOLID) && self.world.is_occupied(cell) {
            return (Event::HeroInTheWay, item);
        }
        let hardness = block.info().hardness;
        if bag[Item::LeafPick] + bag[Item::StonePick] < hardness {
            return (Event::TooHard, Item::LeafPick.plus(isize::from(hardness) - 1));
        }
        let mut fits = bag.add(item, if item == Item::Log { 1 + bag[Item::Axe] } else { 1 });
        if fits && block == Block::BerryBush {
            item = Item::Berry;
            fits = bag.add(item, BERRIES_A_BUSH);
        }
        // Digging must never jam.
        if !fits && when_full == WhenFull::Stays && !matches!(block, Block::Mud | Block::Leaves) {
            return (Event::StackFull, item);
        }
        if fits {
            self.world.bag = bag;
        }
        // A plant sinks by the leaf that was taken, so that nothing is left floating.
        let mut top = cell;
        while block == Block::Leaves && self.world.grid.block(top.offset(0, -1)) == block {
            top = top.offset(0, -1);
        }
        self.world.grid.clear(top);
        self.now.unsaved = true;
        (
            if !fits {
                Event::Crumbled
            } else if block.is(Traits::SOLID) {
                Event::Chopped
            } else {
                Event::Dug
            },
            item,
        )
    }

    /// Minicraft leaves a block that doesn't fit, and so does Classic for a hero who is free to go.
    fn may_discard(&self) -> bool {
        self.world.is_adventure()
            || Flood::lend(|flood| {
                flood.track(&self.world.grid, self.world.hero.cell, u8::MAX);
                Cell::all().filter(|&cell| flood.is_touched(cell)).count() < ROOM_TO_ROAM
            })
    }

    /// Mines for the player, who can throw away what doesn't fit with a deliberate hold.
    pub(super) fn mine_by_hand(&mut self, cell: Cell) -> (Event, Item) {
        match self.mine(cell, WhenFull::Stays) {
            (Event::StackFull, item) if self.may_discard() => {
                if self.now.hand.is_deliberate() {
                    self.mine(cell, WhenFull::Crumbles)
                } else {
                    (Event::Overfull, item)
                }
            }
            outcome => outcome,
        }
    }

    /// What `block` would be if it were placed at `cell`, or why it can't be.
    pub(super) fn fit(&self, cell: Cell, block: Block) -> Result<Block, Event> {
        let world = &self.world;
        let ground = world.grid.ground(cell);
        let placed = block.on(ground);
        let fills_water = ground == Block::Sea && matches!(placed, Block::Bridge | Block::Sand);
        // A bush on a berry site would be saved as a berry bush.
        let suits = (fills_water || ground.is(Traits::SOIL)) && placed != Block::BerryBush;
        if world.realm == Realm::Ruins || world.is_adventure() && !world.grid.is_editable(cell) {
            Err(Event::Protected)
        } else if world.grid.block(cell) != ground || !suits || !world.grid.is_editable(cell) {
            Err(Event::Occupied)
        } else if world.bag[world.held] == 0 {
            Err(Event::NoneLeft)
        } else if placed.is(Traits::SOLID) && world.is_occupied(cell) {
            Err(Event::HeroInTheWay)
        } else if placed.is_fixture() && self.now.fixtures.count >= MOST_FIXTURES {
            Err(Event::TooManyFixtures)
        } else {
            Ok(placed)
        }
    }

    /// Puts one of the held item at `cell` as `block`, or says why not.
    pub(super) fn place(&mut self, cell: Cell, block: Block) -> Event {
        let placed = match self.fit(cell, block) {
            Ok(placed) => placed,
            Err(refusal) => return refusal,
        };
        let world = &mut self.world;
        world.bag[world.held] -= 1;
        world.grid.set(cell, placed);
        if placed == Block::Campfire {
            world.campfire = cell;
        }
        // One drag can place several before the list is next made.
        self.now.fixtures.count += usize::from(placed.is_fixture());
        self.now.unsaved = true;
        Event::Placed
    }
}
