//! The well.

mod bats;
mod caverns;
mod controls;
mod frog_mode;
mod frog_saves;
mod hopping;
mod journeys;
mod platforms;
mod screens;
mod tongue;
mod treasure;

use campcraft::app::Screen;
use campcraft::catalog::{Block, Realm};
use campcraft::input::STARTLE_FRAMES;
use campcraft_tools::input::{DOWN, X};
use campcraft_tools::{Player, Stage};

/// The rows of every question in the well.
#[derive(Clone, Copy)]
enum Choice {
    KeepDigging,
    GoHome,
    NewCavern,
}

fn at_the_well() -> Stage {
    Stage::generated(1).facing(Block::Well)
}

/// In a drawn cavern, once the frog has come to rest.
fn settled(stage: Stage) -> Player {
    let mut player = stage.play();
    player.wait(20);
    player
}

/// Sends the frog down, and waits for it to land below the rope.
#[track_caller]
fn descend(stage: Stage) -> Player {
    let mut player = stage.play();
    assert_eq!(player.tap(X).wait(60).world().realm, Realm::Well);
    player.take_happenings();
    player
}

/// On the host alone, with both picks.
fn above_the_chest(stage: Stage) -> Player {
    let mut player = descend(stage.with_picks());
    player.skip_to_chest();
    player
}

/// From straight above it.
#[track_caller]
fn dig_to_the_chest(player: &mut Player) -> &mut Player {
    player.hold_until(DOWN | X, |player| player.app.screen == Screen::Question).wait(STARTLE_FRAMES)
}

#[track_caller]
fn choose(player: &mut Player, choice: Choice) -> &mut Player {
    player.expect(Screen::Question).cursor_to(choice as i32).tap(X).wait(2).expect(Screen::Play)
}
