//! The replays in `tests/replays/`.

use crate::common::*;
use campcraft::catalog::{Block, Item};
use campcraft_tools::{Console, Picture, Player, minicraft_disk, script::Script};
use std::path::Path;

const YARD: &[u8] = include_bytes!("../replays/yard.disk");

#[test]
fn a_new_classic_world_is_saved_at_its_campfire() {
    let player = Player::continuing(Console::boot(&[]).play(include_str!("../replays/classic.txt")).disk());
    assert_eq!(player.block(player.hero().cell), Block::Campfire);
    assert!(player.island() == Player::classic(7).island());
}

#[test]
fn a_wall_built_by_pad_or_by_pointer_is_in_the_save() {
    assert_eq!(YARD, minicraft_disk(at(0, 0), "@. F. T.", &[(Item::Wall, 3)]));
    for replay in [
        include_str!("../replays/wall-by-pad.txt"),
        include_str!("../replays/wall-by-pointer.txt"),
        include_str!("../replays/wall-by-bag.txt"),
    ] {
        let player = Player::continuing(Console::boot(YARD).play(replay).disk());
        assert_scene(&player, ".# @. T.");
        assert_eq!(player.count(Item::Wall), 2);
    }
}

#[test]
fn the_readmes_picture_shows_todays_game() {
    let script: Script = include_str!("../replays/readme.txt").parse().unwrap();
    let mut shots = Vec::new();
    let shoot = |_: &str, screen: campcraft_tools::Screen| {
        shots.push(screen.picture(2));
        Ok(())
    };
    script.play(&mut Console::boot(&[]), shoot).unwrap();
    let picture = Picture::load(Path::new("docs/pictures/screens.png")).unwrap();
    assert!(picture == Picture::sheet(&shots, shots.len()), "the README's picture is stale: run `make pictures`");
}
