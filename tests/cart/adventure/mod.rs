//! Adventure's surface. Tests play the cart from a staged disk, or use an `Arena` to put a monster at an exact place.

pub mod arena;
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
use campcraft::catalog::{Event, Item};
use campcraft::console::{Cart, Framebuffer};
use campcraft::world::{DAY, NIGHT, World};
use campcraft_tools::Player;
use campcraft_tools::input::{NONE, X, Z};

/// A hut with its door to the east. With no `@`, the hero stands on the campfire.
const HUT: &str = "#####.. #...#.. #.F.D.. #...#.. #####..";
/// Leaves a second to act in.
const BEFORE_DAWN: u32 = DAY + NIGHT - 60;

fn times(events: &[Event], event: Event) -> usize {
    events.iter().filter(|&&other| other == event).count()
}

/// Waits for the night to end, and for the save that follows.
#[track_caller]
fn see_dawn(player: &mut Player) -> &mut Player {
    player.hold_until(NONE, |player| player.world().story.time < DAY).wait(2)
}

/// The colour indexes that the host would show after `change`. The cart is left behind, so play can't go on.
fn redraw(player: &mut Player, change: impl FnOnce(&mut World)) -> Vec<u8> {
    let mut framebuffer = [0; size_of::<Framebuffer>()];
    change(&mut player.app.game.world);
    player.app.draw(&mut framebuffer, &mut [0; 4]);
    framebuffer.iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3)).collect()
}

/// From play, asks for one batch of `item` and goes back.
#[track_caller]
fn craft(player: &mut Player, item: Item) -> &mut Player {
    player.open_recipe(item).tap(X).tap(Z)
}
