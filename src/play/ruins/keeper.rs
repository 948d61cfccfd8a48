//! The keeper's fall. How it fights is in its row of `catalog/species.rs`.

use crate::catalog::{Event, Item};
use crate::play::{Log, Request};
use crate::world::{Cell, World};

/// It leaves the ember, unless the hero has that already.
pub fn fall(world: &mut World, log: &mut Log, cell: Cell) {
    let ember = &mut world.hero.bag[Item::Ember];
    log.show(Event::KeeperFell, cell);
    if *ember == 0 {
        *ember = 1;
        log.request(Request::ShowEmber);
    } else {
        log.request(Request::ShowKeeperAgain);
    }
}
