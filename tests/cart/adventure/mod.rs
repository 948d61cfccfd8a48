//! Adventure's surface.

mod autosave;
mod days;
mod fights;
mod fixtures;
mod gathering;
mod goals;
mod health;
mod island;
mod monsters;
mod plans;
mod puffball;
mod saving;

use crate::common::assert_told;
use campcraft::catalog::Item;
use campcraft::world::{DAY, NIGHT, World};
use campcraft_tools::input::{NONE, X, Z};
use campcraft_tools::{Player, Screen};

/// A hut with its door to the east. With no `@`, the hero stands on the campfire.
const HUT: &str = "#####.. #...#.. #.F.D.. #...#.. #####..";
/// Leaves a second to act in.
const BEFORE_DAWN: u32 = DAY + NIGHT - 60;

/// Waits for the night to end, and for the save that follows.
#[track_caller]
fn see_dawn(player: &mut Player) -> &mut Player {
    player.hold_until(NONE, |player| player.world().story.time < DAY).wait(2)
}

/// What the screen would show after `change`.
fn redraw(player: &Player, change: impl FnOnce(&mut World)) -> Screen {
    let mut changed = player.fork();
    change(changed.leave_cart().world_mut());
    changed.screen()
}

/// From play, asks for one batch of `item` and goes back.
#[track_caller]
fn craft(player: &mut Player, item: Item) -> &mut Player {
    player.open_recipe(item).tap(X).tap(Z)
}
