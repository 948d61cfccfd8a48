//! Turning and walking.

use crate::common::*;
use campcraft::world::{Cell, Dir};
use campcraft_tools::{Player, arrow, input::*, minicraft_disk};

#[test]
fn a_short_tap_in_a_new_direction_only_turns_and_the_next_takes_one_step() {
    for frames in [1, 6] {
        let mut player = scene("@", &[]);
        for dir in [Dir::Down, Dir::Left, Dir::Up, Dir::Right] {
            let from = player.hero().cell;
            player.hold(arrow(dir), frames).wait(16);
            assert_eq!((player.hero().cell, player.hero().facing), (from, dir));
            player.hold(arrow(dir), frames).wait(32);
            assert_eq!(player.hero().cell, from.step(dir));
        }
    }
}

#[test]
fn a_held_arrow_walks_a_tile_in_16_frames_or_fewer_and_stops_on_a_tile() {
    let mut player = scene("@", &[]);
    player.hold(DOWN, 5 * 16).wait(16);
    let hero = player.hero();
    assert!(hero.cell.y() >= at(0, 5).y() && hero.cell.x() == at(0, 5).x() && hero.is_still(), "{hero:?}");
}

#[test]
fn only_grass_sand_bushes_and_the_campfire_can_be_walked_on() {
    for solid in ["+", "T", "^", "#", "o"] {
        let mut player = scene(&format!("@.s*F{solid}"), &[]);
        assert_eq!(player.hold(RIGHT, 100).hero().cell, at(4, 0), "{solid}");
    }
}

#[test]
fn an_arrow_turns_the_hero_even_when_the_way_is_blocked() {
    let mut player = scene("@ #", &[]);
    player.hold(DOWN, 30);
    assert_eq!((player.hero().cell, player.hero().facing), (at(0, 0), Dir::Down));
}

#[test]
fn the_sea_stops_the_hero_on_every_side() {
    for (corner, dirs) in [(Cell::new(0, 49), [LEFT, DOWN]), (Cell::new(49, 0), [RIGHT, UP])] {
        let mut player = Player::continuing(&minicraft_disk(corner, "@", &[]));
        for dir in dirs {
            assert_eq!(player.hold(dir, 30).hero().cell, corner);
        }
    }
}

#[test]
fn the_arrow_pressed_last_wins_and_the_other_takes_over_when_it_is_let_go() {
    let mut player = scene("@", &[]);
    assert_eq!(player.hold(RIGHT, 1).hold(RIGHT | DOWN, 20).hero().cell, at(1, 1));
    assert_eq!(player.hold(RIGHT, 12).hero().cell, at(2, 1));
}

#[test]
fn no_quick_tap_of_an_arrow_is_dropped() {
    let mut rng = fastrand::Rng::with_seed(1);
    let start = scene("@", &[]);
    for _ in 0..30 {
        let (mut player, mut expected) = (start.fork(), start.hero());
        for _ in 0..8 {
            let dir = if rng.bool() { expected.facing } else { Dir::nth(rng.u8(..4).into()) };
            player.hold(campcraft_tools::arrow(dir), rng.u32(1..4)).wait(rng.u32(1..6));
            if std::mem::replace(&mut expected.facing, dir) == dir {
                expected.cell = expected.cell.step(dir);
            }
        }
        let hero = player.wait(100).hero();
        assert_eq!((hero.cell, hero.facing), (expected.cell, expected.facing));
    }
}

#[test]
fn a_turn_tapped_during_a_step_is_made_though_x_has_gone_down_since() {
    let mut player = scene("@", &[]);
    assert_eq!(player.tap(RIGHT).tap(DOWN).hold(X, 20).hero().facing, Dir::Down);
}
