//! Coins, experience and finds.

use crate::catalog::{Event, Item, Refusal};
use crate::play::{Log, Outcome};
use crate::world::{Bag, Cell, Grid, Hero};

/// The level that brings the first of `Item::ABILITIES`.
const FIRST_ABILITY_LEVEL: u32 = 2;
/// What a pile of coins holds.
pub const PILE: (u8, Item) = (4, Item::Coin);

/// As many as the purse has room for.
pub fn gain_coins(bag: &mut Bag, log: &mut Log, coins: u8, cell: Cell) {
    let won = coins.min(u8::MAX - bag[Item::Coin]);
    bag[Item::Coin] += won;
    if won > 0 {
        log.report(Event::Won, Item::Coin, won, cell);
    }
    if won < coins {
        log.report(Event::Spilled, Item::Coin, coins - won, cell);
    }
}

pub fn gain_experience(hero: &mut Hero, log: &mut Log, points: u32) {
    let before = hero.vitals.level();
    hero.vitals.experience = (hero.vitals.experience + points).min(u8::MAX.into());
    for level in before + 1..hero.vitals.level() + 1 {
        let place = (level - FIRST_ABILITY_LEVEL) as usize;
        let (ability, learns) = (Item::ABILITIES.nth_or_first(place), place < Item::ABILITIES.count);
        hero.bag[ability] |= u8::from(learns);
        log.report(if learns { Event::Learned } else { Event::LevelledUp }, ability, level as u8, hero.cell());
    }
}

/// Takes the find at `cell`. What the bag has no room for waits where it is.
pub fn collect(grid: &mut Grid, bag: &mut Bag, log: &mut Log, cell: Cell, (count, item): (u8, Item)) -> Outcome {
    if !bag.add(item, count) {
        return Err(Refusal::StackFull.about(item));
    }
    grid.clear(cell);
    log.report(Event::Found, item, bag[item], cell);
    Ok(())
}
