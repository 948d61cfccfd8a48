//! Boulders, plates, levers, cracks, traps, shrines and teleporters.

use super::chamber::chamber;
use campcraft::catalog::{Event, Item, Species};
use campcraft::play::TRAP_BEAT;
use campcraft::world::FULL;
use campcraft_tools::input::{LEFT, RIGHT, X};

/// Checks the row that each picture becomes after so many steps to the right.
#[track_caller]
fn assert_walks(cases: &[(&str, u32, &str)]) {
    for &(picture, steps, after) in cases {
        let mut room = chamber(picture);
        (0..steps).for_each(|_| _ = room.press(RIGHT));
        assert_eq!(room.row(0, after.len()), after, "from {picture}");
    }
}

#[test]
fn a_boulder_rolls_over_floor_and_fills_one_tile_of_water() {
    assert_walks(&[("@O..", 2, "..@O"), ("@O~.", 3, "...@"), ("@O~~.", 4, "..@~.")]);
}

#[test]
fn a_boulder_buries_nothing_and_stays_in_its_room() {
    let pictures = "#O%+|/*STLkCI$dq>".chars().map(|thing| format!("@O{thing}."));
    for picture in pictures.chain([".......@O..".into()]) {
        let mut room = chamber(&picture);
        assert_eq!(room.hold(RIGHT, 60).row(0, picture.len()), picture);
        assert_eq!(room.events, [Event::Stuck], "{picture}");
    }
}

#[test]
fn a_boulder_crushes_any_monster_for_its_full_worth() {
    for species in Species::all().take(Species::NOCTURNAL) {
        let mut room = chamber("@O..");
        assert_eq!(room.spawn_dozing(species, 2, 0).press(RIGHT).row(0, 4), ".@O.");
        assert_eq!((room.levels(), room.stock(Item::Coin), room.hearts()), (vec![], species.info().level, FULL));
    }
}

#[test]
fn a_plate_raises_the_bars_that_it_touches_or_a_fence_leads_to_while_it_is_held_down() {
    assert_walks(&[
        ("@O_|", 1, ".@O:"),
        ("@O_++|", 1, ".@O++:"),
        ("@O_+.|", 1, ".@O+.|"),
        ("@_. .+++|", 1, ".@."),
        ("@O_.|", 2, "..@O|"),
    ]);
    let mut room = chamber("@_. #++|");
    assert_eq!(room.press(RIGHT).row(1, 4), "#++:");
    assert_eq!(room.press(RIGHT).row(1, 4), "#++|");
}

#[test]
fn bars_wait_for_the_hero_to_pass_before_they_fall() {
    assert_walks(&[("@|.", 2, "@|."), ("@_|.", 2, "._@."), ("@_|.", 3, "._|@")]);
}

#[test]
fn an_arrow_crosses_water_and_fences_to_pull_a_lever_or_break_one_crack() {
    for (picture, after) in
        [("@~+~/|", "@~+~!:"), ("@~~%%", "@~~.%"), ("@.O%", "@.O%"), ("@.|/", "@.|/"), ("@.#%", "@.#%")]
    {
        let mut room = chamber(picture).armed(2);
        assert_eq!(room.press(X).wait(40).row(0, after.len()), after);
        assert_eq!(room.stock(Item::Arrow), 1);
    }
}

#[test]
fn a_puffball_breaks_a_crack_but_no_wall() {
    let mut room = chamber("@.% ###");
    room.spawn(Species::Puffball, 1, 0);
    assert_eq!((room.wait_for(Event::Burst).row(0, 4), room.row(1, 3)), ("@..#".into(), "###".into()));
}

#[test]
fn a_fence_from_the_bag_bridges_no_puzzle() {
    for item in [Item::Fence, Item::Sand] {
        let mut room = chamber("@~.");
        (room.game.world.held, room.game.world.bag[item]) = (item, 1);
        assert!(room.press(X).saw(Event::Protected));
        assert_eq!((room.row(0, 3).as_str(), room.stock(item)), ("@~.", 1));
    }
}

#[test]
fn a_trap_fires_four_ways_and_hurts_monsters_too() {
    let mut room = chamber("##.## ##~## @~*~. ##~## ##.##");
    for (x, y) in [(2, 0), (4, 2), (2, 4)] {
        room.spawn(Species::Horror, x, y);
    }
    assert!(!room.wait(TRAP_BEAT - 1).saw(Event::Fired));
    assert_eq!((room.wait(30).levels(), room.hearts()), (vec![3; 3], FULL - 1));
}

#[test]
fn a_boulder_is_a_shield_from_bolts() {
    let mut room = chamber("@O..*");
    assert!(room.wait(3 * TRAP_BEAT).saw(Event::Fired));
    assert_eq!(room.hearts(), FULL);
}

#[test]
fn walking_at_a_bolt_never_slips_past_it() {
    for delay in 0..24 {
        let mut room = chamber("@.......*");
        assert_eq!(room.wait(TRAP_BEAT - 24 + delay).hold(RIGHT, 90).hearts(), FULL - 1, "after {delay}");
    }
}

#[test]
fn a_shrine_blocked_on_all_sides_spawns_nothing() {
    for picture in ["@##O# ##OSO ###O#", "###~# ##@S+ ###|#"] {
        let mut room = chamber(picture);
        assert!(!room.wait(2000).saw(Event::Summoned) && room.monsters().is_empty(), "{picture}");
    }
    let mut room = chamber("@##O# ##OSO ###.#");
    assert_eq!(room.wait(2000).monsters().iter().map(|imp| imp.actor.cell).collect::<Vec<_>>(), [room.at(3, 2)]);
}

#[test]
fn a_shrine_rests_at_three_monsters() {
    assert_eq!(chamber("@#......S").wait(4000).monsters().len(), 3);
}

#[test]
fn a_teleporter_sends_the_hero_out_beyond_the_next_and_back_again() {
    let mut room = chamber("@T#~T.T.");
    assert_eq!(room.press(RIGHT).row(0, 8), ".T#~T@T.");
    assert_eq!(room.press(LEFT).press(LEFT).row(0, 8), "@T#~T.T.");
}

#[test]
fn a_teleporter_with_no_partner_or_a_blocked_exit_does_nothing() {
    let pictures = ["@T..", "@T. .T.", "@T.........T.", "@T#T#", "@T#TO.", "@T#T~", "@T#T|", "@T######T.", "@T#T.#"];
    for picture in pictures {
        let mut room = chamber(picture);
        if picture == "@T#T.#" {
            room.spawn_dozing(Species::Imp, 4, 0);
        }
        assert_eq!(room.press(RIGHT).row(0, 2), ".@", "{picture}");
        assert_eq!(room.events, [Event::Stepped]);
    }
}
