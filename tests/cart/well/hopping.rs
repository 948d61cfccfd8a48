//! The frog's hop, jump and fall.

use super::settled;
use campcraft::catalog::Event;
use campcraft::world::{PARTS, TILE};
use campcraft_tools::input::{NONE, RIGHT, UP};
use campcraft_tools::{Stage, at};

const HALL: &str = "......... ......... ......... ......... @........";

#[test]
fn the_frog_hops_as_it_goes_and_friction_stops_it() {
    let mut player = settled(Stage::well(HALL));
    let start = player.world().frog.body.x();
    let released = player.hold(RIGHT, 48).world().frog.body.x();
    assert!(released - start > 4 * TILE);
    assert_eq!(player.times(Event::Hopped), 3);
    assert_eq!(player.wait(6).world().frog.body.speed, [0, 0]);
    assert!((1..TILE / 2).contains(&(player.world().frog.body.x() - released)));
}

#[test]
fn a_longer_hold_jumps_higher() {
    let height = |hold| {
        let mut player = settled(Stage::well(HALL));
        let floor = player.world().frog.body.y();
        let top = (0..60)
            .map(|frame| player.hold(if frame < hold { UP } else { NONE }, 1).world().frog.body.y())
            .min()
            .unwrap();
        assert_eq!((player.world().frog.body.y(), player.times(Event::Jumped)), (floor, 1));
        floor - top
    };
    let heights = [1, 4, 8, 60].map(height);
    assert!(heights.is_sorted_by(|low, high| low < high) && heights[0] < TILE, "{heights:?}");
}

#[test]
fn a_full_jump_climbs_two_tiles_and_not_three() {
    let climb = |picture| settled(Stage::well(picture)).hold(UP | RIGHT, 60).hero().cell;
    assert_eq!(climb(".. .. .. .s @s"), at(1, 2));
    assert_eq!(climb(".. .. .s .s @s"), at(0, 4));
}

#[test]
fn a_jump_still_works_just_after_a_ledge() {
    let jumps = |late| {
        let mut player = settled(Stage::well("..... @.... s.... s.... s.... s...."));
        assert!((0..60).any(|_| player.hold(RIGHT, 1).world().frog.body.speed[1] > 0));
        player.wait(late).hold(UP, 1).times(Event::Jumped)
    };
    assert_eq!([0, 4, 5, 12].map(jumps), [1, 1, 0, 0]);
}

#[test]
fn a_jump_pressed_just_before_landing_happens_on_landing() {
    let shaft = "@ . . . .";
    let mut player = Stage::well(shaft).play();
    let fall = (1..100_u32).find(|_| player.wait(1).world().frog.body.speed[1] == 0).unwrap();
    let jumps = |early: u32| Stage::well(shaft).play().wait(fall - early).hold(UP, 30).times(Event::Jumped);
    assert_eq!([1, 5, 6, 15].map(jumps), [1, 1, 0, 0]);
}

#[test]
fn at_no_speed_does_the_frog_pass_through_or_stick_in_a_block() {
    // The walls are one tile thick and touch only at their corners.
    let picture = "....... ..sss.. .s...s. .s.@.s. .s...s. ..sss.. .......";
    let speeds = [0, 1, PARTS - 1, 3 * PARTS, TILE * PARTS, 2 * TILE * PARTS + 1, i32::MAX];
    let speeds: Vec<_> = speeds.into_iter().flat_map(|speed| [speed, -speed]).collect();
    let player = Stage::well(picture).play();
    let grid = &player.world().grid;
    for speed in speeds.iter().flat_map(|&across| speeds.iter().map(move |&down| [across, down])) {
        let mut body = player.world().frog.body;
        for _ in 0..40 {
            body.speed = speed;
            body.slide(grid);
            let cell = campcraft::world::Cell::at_pixel(body.x(), body.y());
            assert!(!body.is_stuck(grid) && cell.box_distance(at(3, 3)) <= 1, "{speed:?} led to {body:?}");
        }
    }
}
