//! Turning and walking.

use crate::common::*;
use campcraft::world::{Cell, Dir};
use campcraft_tools::{Stage, arrow, at, input::*};

#[test]
fn a_short_tap_in_a_new_direction_only_turns_and_the_next_takes_one_step() {
    for frames in [1, 6] {
        let mut player = Stage::classic("@").play();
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
    let mut player = Stage::classic("@").play();
    player.hold(DOWN, 5 * 16).wait(16);
    let hero = player.hero();
    assert!(hero.cell.y() >= at(0, 5).y() && hero.cell.x() == at(0, 5).x() && hero.is_still(), "{hero:?}");
}

#[test]
fn only_grass_sand_bushes_and_the_campfire_can_be_walked_on() {
    for solid in ["+", "T", "^", "#", "o"] {
        let mut player = Stage::classic(&format!("@.s*F{solid}")).play();
        assert_eq!(player.hold(RIGHT, 100).hero().cell, at(4, 0), "{solid}");
    }
}

#[test]
fn an_arrow_turns_the_hero_even_when_the_way_is_blocked() {
    let mut player = Stage::classic("@ #").play();
    player.hold(DOWN, 30);
    assert_eq!((player.hero().cell, player.hero().facing), (at(0, 0), Dir::Down));
}

#[test]
fn the_sea_stops_the_hero_on_every_side() {
    for (corner, dirs) in [(Cell::new(0, 49), [LEFT, DOWN]), (Cell::new(49, 0), [RIGHT, UP])] {
        let mut player = Stage::classic_at(corner, "@").play();
        for dir in dirs {
            assert_eq!(player.hold(dir, 30).hero().cell, corner);
        }
    }
}

#[test]
fn the_arrow_pressed_last_wins_and_the_other_takes_over_when_it_is_let_go() {
    let mut player = Stage::classic("@").play();
    assert_eq!(player.hold(RIGHT, 1).hold(RIGHT | DOWN, 20).hero().cell, at(1, 1));
    assert_eq!(player.hold(RIGHT, 12).hero().cell, at(2, 1));
}

#[test]
fn no_quick_tap_of_an_arrow_is_dropped() {
    // Half of the taps keep the way that the hero faces, and so take a step.
    let tap = (proptest::option::of(0..Dir::COUNT), 1..4_u32, 1..6_u32);
    let start = Stage::classic("@").play();
    for_any(30, proptest::collection::vec(tap, 8), |taps| {
        let (mut player, mut expected) = (start.fork(), start.hero());
        for (turn, frames_down, frames_up) in taps {
            let dir = turn.map_or(expected.facing, Dir::nth);
            player.hold(arrow(dir), frames_down).wait(frames_up);
            if std::mem::replace(&mut expected.facing, dir) == dir {
                expected.cell = expected.cell.step(dir);
            }
        }
        let hero = player.wait(100).hero();
        assert_eq!((hero.cell, hero.facing), (expected.cell, expected.facing));
    });
}

#[test]
fn a_turn_tapped_during_a_step_is_made_though_x_has_gone_down_since() {
    let mut player = Stage::classic("@").play();
    assert_eq!(player.tap(RIGHT).tap(DOWN).hold(X, 20).hero().facing, Dir::Down);
}
