//! Chests, locks, and what lies on the floor.

use super::idols;
use crate::catalog::{Block, Event, Item};
use crate::play::rules::rewards::{PILE, collect};
use crate::play::{Log, Outcome};
use crate::world::{Cell, Hero, World, refill};

const CHEST_GOODS: [(u8, Item); 4] = [(8, Item::Coin), (6, Item::Arrow), (1, Item::Pie), (1, Item::Iron)];
const QUIVER_ARROWS: u8 = 3;
const DRINK_HEALTH: u32 = 3;

/// X at a chest, an idol, or a lock for which there is a key.
pub fn open(world: &mut World, log: &mut Log, cell: Cell) -> Outcome {
    match world.grid.block(cell) {
        Block::Idol => idols::touch(&mut world.floor, log, cell),
        Block::Lock => {
            world.floor.keys -= 1;
            world.grid.clear(cell);
            log.show(Event::Unlocked, cell);
        }
        _ if world.hero.bag[Item::Bow] == 0 => {
            restock(&mut world.hero, log, Event::GotBow);
            world.grid.clear(cell);
        }
        _ => {
            let goods = CHEST_GOODS[cell.index() / 2 % CHEST_GOODS.len()];
            return collect(&mut world.grid, &mut world.hero.bag, log, cell, goods);
        }
    }
    Ok(())
}

/// What the hero has just stepped onto.
pub fn pick_up(world: &mut World, log: &mut Log) -> Outcome {
    let (cell, hero) = (world.hero.cell(), &mut world.hero);
    let event = match world.grid.block(cell) {
        Block::Coins => return collect(&mut world.grid, &mut hero.bag, log, cell, PILE),
        Block::Quiver if hero.bag[Item::Arrow] < QUIVER_ARROWS || hero.bag[Item::Bow] == 0 => {
            restock(hero, log, Event::Restocked);
            return Ok(());
        }
        Block::TallGrass => Event::Trampled,
        Block::Drink if refill(&mut hero.vitals.health, DRINK_HEALTH) => Event::Drank,
        Block::Key => {
            world.floor.keys += 1;
            Event::GotKey
        }
        _ => return Ok(()),
    };
    world.grid.clear(cell);
    log.show(event, cell);
    Ok(())
}

/// A bow and a few arrows, so that no room can leave the hero without a way on.
fn restock(hero: &mut Hero, log: &mut Log, event: Event) {
    hero.bag[Item::Bow] = 1;
    hero.bag[Item::Arrow] = hero.bag[Item::Arrow].max(QUIVER_ARROWS);
    log.report(event, Item::Arrow, hero.bag[Item::Arrow], hero.cell());
}
