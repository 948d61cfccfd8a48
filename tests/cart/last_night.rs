//! The beacon, its siege and the ending.

mod balance;
mod beacon;
mod ending;

use crate::common::assert_told;
use campcraft::catalog::{Block, Event, Goal, Item};
use campcraft::world::{Cell, Vitals, World};
use campcraft_tools::{Happening, Player, Stage, input::X};

/// An island whose hero is back from the ruins, at level 4.
fn veteran(seed: u32) -> Stage {
    let mut stage = Stage::generated(seed).vitals(Vitals { experience: 28, ..Vitals::FRESH }).nights(4);
    for item in [Item::WoodSword, Item::StoneSword, Item::IronSword, Item::Bow, Item::Key, Item::Ember] {
        stage = stage.with(item, 1);
    }
    stage.world.story.goals = (1 << Goal::Beacon as u32) - 1;
    stage
}

/// The same, standing on the fire with the beacon built, and a square of `block` at each of `rings`.
pub fn camp(seed: u32, block: Block, rings: &[i32]) -> Stage {
    let mut stage = veteran(seed).with(Item::Arrow, 60).with(Item::Fence, 4);
    let world = &mut stage.world;
    world.hero.actor.cell = world.campfire;
    for cell in square(world, rings) {
        world.grid.set(cell, block);
    }
    for cell in corners(world) {
        world.grid.set(cell, Block::Lantern);
    }
    stage
}

/// A fenced camp whose beacon burns, so that the next dawn wins.
pub fn burning_camp() -> Stage {
    let mut stage = camp(1, Block::Fence, &[3]);
    stage.world.story.goals |= 3 << Goal::Beacon as u32;
    stage
}

fn square(world: &World, rings: &[i32]) -> Vec<Cell> {
    Cell::all().filter(|cell| rings.contains(&cell.box_distance(world.campfire))).collect()
}

fn corners(world: &World) -> [Cell; 4] {
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| world.campfire.offset(x, y))
}

/// On the cart, just after lighting it.
#[track_caller]
pub fn kindled(stage: Stage) -> Player {
    let mut player = stage.holding(Item::Ember, 1).play();
    use_ember(&mut player, Event::Kindled);
    player
}

/// From the next tile, since X on the campfire saves.
#[track_caller]
fn use_ember(player: &mut Player, outcome: impl Into<Happening>) {
    let stood = player.hero().cell;
    if stood == player.world().campfire {
        player.walk_to(stood.offset(1, 0));
    }
    assert_told(player.press(X), outcome);
    player.walk_to(stood);
}
