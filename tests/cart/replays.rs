//! The replays in `tests/replays/`.

use campcraft::app::Screen;
use campcraft::catalog::{Block, Goal, Item};
use campcraft::view::panels::tale::{ENDING_PAGES, PAGE_FRAMES};
use campcraft_tools::{Console, Player, Stage, drive, node};
use std::collections::BTreeSet;

const YARD: &[u8] = include_bytes!("../replays/yard.disk");

#[test]
fn a_new_classic_world_is_saved_at_its_campfire() {
    let player = Player::continuing(Console::boot(&[]).play(include_str!("../replays/classic.txt")).disk());
    assert_eq!(player.block(player.hero().cell), Block::Campfire);
    assert!(player.island() == Player::classic(7).island());
}

#[test]
fn a_wall_built_by_pad_or_by_pointer_is_in_the_save() {
    assert_eq!(YARD, Stage::classic("@. F. T.").with(Item::Wall, 3).minicraft_disk());
    for replay in [
        include_str!("../replays/wall-by-pad.txt"),
        include_str!("../replays/wall-by-pointer.txt"),
        include_str!("../replays/wall-by-bag.txt"),
    ] {
        let player = Player::continuing(Console::boot(YARD).play(replay).disk());
        player.assert_scene(".# @. T.");
        assert_eq!(player.count(Item::Wall), 2);
    }
}

#[test]
fn a_second_pad_is_played_too() {
    let player = Player::continuing(Console::boot(YARD).play(include_str!("../replays/wall-by-two.txt")).disk());
    player.assert_scene(".# @. ..");
    assert_eq!(player.count(Item::Log), 1);
}

#[test]
fn the_kept_run_plays_from_the_title_through_the_credits() {
    const STALE: &str = "the rules have changed: run `make ending pictures`";
    let replay = std::fs::read_to_string("tests/replays/ending.replay").unwrap();
    let mut pages = BTreeSet::new();
    let script = replay.parse().unwrap();
    let mut host = Player::power_on_host(&[]);
    host.replay(&script, |Player { app, .. }| {
        pages.extend((app.screen == Screen::Ending).then_some(app.screens.ending.frames / PAGE_FRAMES));
    });
    assert!(pages.into_iter().eq(0..ENDING_PAGES), "{STALE}");

    let disk = node::last_disk(&[], replay).unwrap();
    assert!(drive::saved_world(&disk).unwrap().story.has(Goal::Defend), "the cart did not win");
    assert_eq!(disk, host.disk());
}
