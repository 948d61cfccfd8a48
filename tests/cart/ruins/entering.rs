//! Going from room to room.

use super::chamber::chamber;
use campcraft::catalog::{Event, Item, Species};
use campcraft::play::TRAP_BEAT;
use campcraft::world::FULL;
use campcraft_tools::input::{LEFT, RIGHT, X};

/// A second, in which to take the room in.
const MOMENT: u32 = 60;

#[test]
fn no_monster_hits_in_the_moment_of_entering_a_room_even_from_just_inside_the_door() {
    for species in Species::all().filter(|species| species.is_monster()) {
        for x in [10, 11, 12] {
            let mut room = chamber("........@......");
            room.spawn(species, x, 0);
            room.hold_until(RIGHT, |room| room.game.world.floor.room.centre.x() > 9).hold(RIGHT, MOMENT);
            assert_eq!((room.hearts(), room.levels()), (FULL, vec![species.info().level]), "{species:?} at {x}");
            room.wait_for(if species == Species::Gloom { Event::Won } else { Event::Hurt });
        }
    }
}

#[test]
fn no_bolt_hits_in_the_moment_of_entering_a_room() {
    for delay in 0..TRAP_BEAT {
        let mut room = chamber("........@...*");
        room.wait(delay).press(RIGHT).press(RIGHT);
        assert_eq!(room.wait(MOMENT).hearts(), FULL, "after {delay}");
        room.wait_for(Event::Hurt);
    }
}

#[test]
fn a_room_stays_as_it_was_left() {
    let mut room = chamber("........@.$O..%/| ##########.###### ##########~######  ##########.....S*");
    room.spawn(Species::Horror, 12, 3).level = 2;
    room.press(RIGHT).press(RIGHT).press(RIGHT).hold_until(LEFT, |room| room.game.world.hero.cell.x() == 8);
    let state = |room: &super::Arena| (room.row(0, 17), room.monsters()[0].actor.cell, room.levels());
    let left = state(&room);
    assert_eq!(left.0, "........@...O.%/|");
    room.events.clear();
    assert_eq!(state(room.wait(2000)), left);
    assert_eq!(room.events, []);
}

#[test]
fn monsters_keep_to_their_room() {
    let mut room = chamber("......@......");
    room.spawn(Species::Brute, 0, 0);
    room.hold_until(RIGHT, |room| room.game.world.hero.cell.x() == 12).wait(1000);
    assert!(room.monsters()[0].actor.cell.x() < 9 && room.hearts() == FULL);
}

#[test]
fn an_arrow_shot_from_a_doorway_flies_into_the_room() {
    let mut room = chamber("%.......@..").armed(1);
    room.press(RIGHT).press(LEFT).press(X).wait(60);
    assert_eq!((room.row(0, 11).as_str(), room.stock(Item::Arrow)), (".........@.", 0));
}

#[test]
fn a_boulder_just_inside_a_door_can_be_pushed_from_the_doorway() {
    assert_eq!(chamber("........@.O.").press(RIGHT).press(RIGHT).row(0, 12), "..........@O");
}
