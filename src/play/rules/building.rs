//! Taking blocks out of the world and putting them back.

use crate::catalog::{Action, Block, Event, Item, Refusal, Refused, Traits};
use crate::play::{Log, Outcome};
use crate::world::{Bag, Cell, Flood, ISLAND, MOST_FIXTURES, World};

/// Work on a block whose stack is full discards it after this many frames.
pub const DISCARD_FRAMES: u32 = 56;
const BERRIES_A_BUSH: u8 = 2;
/// A hero who can walk to fewer tiles than this is boxed in.
const ROOM_TO_ROAM: usize = (ISLAND * ISLAND / 4) as usize;

/// What becomes of a block that the bag has no room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenFull {
    Stays,
    Crumbles,
}

/// Takes the block at `cell` into the bag.
pub fn mine(world: &mut World, log: &mut Log, cell: Cell, when_full: WhenFull) -> Outcome {
    let (block, mut bag) = (world.grid.block(cell), world.hero.bag);
    let mut item = world.grid.harvest(cell).ok_or(match block {
        _ if block.info().action != Action::Nothing => Refusal::TooFar,
        _ if block.is(Traits::SOLID) && block != Block::Sea => Refusal::Protected,
        _ => Refusal::NothingToTake,
    })?;
    if world.grid.ground(cell).is(Traits::SOLID) && world.is_occupied(cell) {
        return Err(Refusal::HeroInTheWay.into());
    }
    let hardness = block.info().hardness;
    if bag[Item::LeafPick] + bag[Item::StonePick] < hardness {
        return Err(Refusal::TooHard.about(Item::PICKS.nth(usize::from(hardness) - 1)));
    }
    let fits = stow(&mut bag, block, &mut item);
    // Digging must never jam.
    let crumbles = when_full == WhenFull::Crumbles || matches!(block, Block::Mud | Block::Leaves);
    let event = if fits {
        world.hero.bag = bag;
        if block.is(Traits::SOLID) { Event::Chopped } else { Event::Dug }
    } else if crumbles {
        Event::Crumbled
    } else {
        return Err(Refusal::StackFull.about(item));
    };
    world.grid.clear(cell);
    world.is_unsaved = true;
    log.report(event, item, bag[item], cell);
    Ok(())
}

/// Adds what `block` gives, of which `item` comes first. Leaves in `item` the last that it tried, and tells whether all fit.
pub fn stow(bag: &mut Bag, block: Block, item: &mut Item) -> bool {
    let fits = bag.add(*item, if *item == Item::Log { 1 + bag[Item::Axe] } else { 1 });
    if fits && block == Block::BerryBush {
        *item = Item::Berry;
        return bag.add(*item, BERRIES_A_BUSH);
    }
    fits
}

/// Mines for the player, who can throw away what doesn't fit by keeping at it.
pub fn mine_by_hand(world: &mut World, log: &mut Log, cell: Cell) -> Outcome {
    match mine(world, log, cell, WhenFull::Stays) {
        Err(Refused { reason: Refusal::StackFull, item }) if may_discard(world) => {
            if world.hero.hand.steady < DISCARD_FRAMES {
                return Err(Refusal::Overfull.about(item));
            }
            mine(world, log, cell, WhenFull::Crumbles)
        }
        outcome => outcome,
    }
}

/// Minicraft leaves a block that doesn't fit, and so does Classic for a hero who is free to go.
fn may_discard(world: &World) -> bool {
    world.is_adventure()
        || Flood::lend(|flood| {
            flood.track(&world.grid, world.hero.cell(), u8::MAX);
            Cell::all().filter(|&cell| flood.is_touched(cell)).count() < ROOM_TO_ROAM
        })
}

/// What `block` would be if it were placed at `cell`, or why it can't be.
pub fn fit(world: &World, cell: Cell, block: Block) -> Result<Block, Refusal> {
    let (grid, hero) = (&world.grid, &world.hero);
    let ground = grid.ground(cell);
    let placed = block.on(ground);
    let fills_water = ground == Block::Sea && matches!(placed, Block::Bridge | Block::Sand);
    // A bush on a berry site would be saved as a berry bush.
    let suits = (fills_water || ground.is(Traits::SOIL)) && placed != Block::BerryBush;
    if !world.realm.info().can_build || world.is_adventure() && !grid.is_editable(cell) {
        Err(Refusal::Protected)
    } else if grid.block(cell) != ground || !suits || !grid.is_editable(cell) {
        Err(Refusal::Occupied)
    } else if hero.bag[hero.held] == 0 {
        Err(Refusal::NoneLeft)
    } else if placed.is(Traits::SOLID) && world.is_occupied(cell) {
        Err(Refusal::HeroInTheWay)
    } else if placed.is_fixture() && world.fixtures.count >= MOST_FIXTURES {
        Err(Refusal::TooManyFixtures)
    } else {
        Ok(placed)
    }
}

/// Puts one of the held item at `cell`, as `block`.
pub fn place(world: &mut World, log: &mut Log, cell: Cell, block: Block) -> Outcome {
    let held = world.hero.held;
    let placed = fit(world, cell, block).map_err(|reason| reason.about(held))?;
    world.hero.bag[held] -= 1;
    world.grid.set(cell, placed);
    if placed == Block::Campfire {
        world.campfire = cell;
    }
    // One drag can place several before they are next counted.
    world.fixtures.count += usize::from(placed.is_fixture());
    world.is_unsaved = true;
    log.report(Event::Placed, held, 0, cell);
    Ok(())
}
