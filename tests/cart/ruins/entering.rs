//! Going from room to room.

use campcraft::catalog::{Event, Item, Species};
use campcraft::play::rules::missiles::TRAP_BEAT;
use campcraft::world::FULL;
use campcraft_tools::input::{LEFT, RIGHT, X};
use campcraft_tools::{Player, Stage};

/// A second, in which to take the room in.
const MOMENT: u32 = 60;

#[test]
fn no_monster_hits_in_the_moment_of_entering_a_room_even_from_just_inside_the_door() {
    for species in Species::all().filter(|species| species.is_monster()) {
        for x in [10, 11, 12] {
            let mut player = Stage::ruins("........@......").play();
            player.spawn(species, x, 0);
            player.hold_until(RIGHT, |player| player.world().floor.room.holds(player.at(10, 0))).hold(RIGHT, MOMENT);
            assert_eq!((player.hearts(), player.dots()), (FULL, vec![species.info().level]), "{species:?} at {x}");
            player.wait_for(if species == Species::Gloom { Event::Won } else { Event::Hurt });
        }
    }
}

#[test]
fn no_bolt_hits_in_the_moment_of_entering_a_room() {
    for delay in 0..TRAP_BEAT {
        let mut player = Stage::ruins("........@...*").play();
        player.wait(delay).press(RIGHT).press(RIGHT);
        assert_eq!(player.wait(MOMENT).hearts(), FULL, "after {delay}");
        player.wait_for(Event::Hurt);
    }
}

#[test]
fn a_room_stays_as_it_was_left() {
    let mut player = Stage::ruins("........@.$O..%/| ##########.###### ##########~######  ##########.....S*").play();
    player.spawn(Species::Horror, 12, 3).dots = 2;
    player.press(RIGHT).press(RIGHT).press(RIGHT).hold_until(LEFT, |player| player.hero().cell == player.at(8, 0));
    let state = |player: &Player| (player.row(0, 17), player.monsters()[0].actor.cell, player.dots());
    let left = state(&player);
    assert_eq!(left.0, "........@...O.%/|");
    player.take_happenings();
    assert_eq!(state(player.wait(2000)), left);
    assert_eq!(player.take_happenings().first(), None);
}

#[test]
fn monsters_keep_to_their_room() {
    let mut player = Stage::ruins("......@......").play();
    player.spawn(Species::Brute, 0, 0);
    player.hold_until(RIGHT, |player| player.hero().cell == player.at(12, 0)).wait(1000);
    assert!(player.monsters()[0].actor.cell.x() < player.at(9, 0).x() && player.hearts() == FULL);
}

#[test]
fn an_arrow_shot_from_a_doorway_flies_into_the_room() {
    let mut player = Stage::ruins("%.......@..").armed(1).play();
    player.press(RIGHT).press(LEFT).press(X).wait(60);
    assert_eq!((player.row(0, 11).as_str(), player.count(Item::Arrow)), (".........@.", 0));
}

#[test]
fn a_boulder_just_inside_a_door_can_be_pushed_from_the_doorway() {
    assert_eq!(Stage::ruins("........@.O.").play().press(RIGHT).press(RIGHT).row(0, 12), "..........@O");
}
