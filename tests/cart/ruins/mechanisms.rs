//! Boulders, plates, levers, cracks, traps, shrines and teleporters.

use campcraft::catalog::{Event, Item, Refusal, Species};
use campcraft::play::rules::missiles::TRAP_BEAT;
use campcraft::world::FULL;
use campcraft_tools::input::{LEFT, RIGHT, X};
use campcraft_tools::{Happening, Stage};

/// Checks the row that each picture becomes after so many steps to the right.
#[track_caller]
fn assert_walks(cases: &[(&str, u32, &str)]) {
    for &(picture, steps, after) in cases {
        let mut player = Stage::ruins(picture).play();
        (0..steps).for_each(|_| _ = player.press(RIGHT));
        assert_eq!(player.row(0, after.len()), after, "from {picture}");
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
        let mut player = Stage::ruins(&picture).play();
        assert_eq!(player.hold(RIGHT, 60).row(0, picture.len()), picture);
        assert_eq!(player.take_happenings(), [Happening::from(Refusal::Stuck)], "{picture}");
    }
}

#[test]
fn a_boulder_crushes_any_monster_for_its_full_worth() {
    for species in Species::nocturnal() {
        let mut player = Stage::ruins("@O..").play();
        assert_eq!(player.spawn_dozing(species, 2, 0).press(RIGHT).row(0, 4), ".@O.");
        assert_eq!((player.dots(), player.count(Item::Coin), player.hearts()), (vec![], species.info().level, FULL));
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
    let mut player = Stage::ruins("@_. #++|").play();
    assert_eq!(player.press(RIGHT).row(1, 4), "#++:");
    assert_eq!(player.press(RIGHT).row(1, 4), "#++|");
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
        let mut player = Stage::ruins(picture).armed(2).play();
        assert_eq!(player.press(X).wait(40).row(0, after.len()), after);
        assert_eq!(player.count(Item::Arrow), 1);
    }
}

#[test]
fn a_puffball_breaks_a_crack_but_no_wall() {
    let mut player = Stage::ruins("@.% ###").play();
    player.spawn(Species::Puffball, 1, 0);
    assert_eq!((player.wait_for(Event::Burst).row(0, 4), player.row(1, 3)), ("@..#".into(), "###".into()));
}

#[test]
fn a_fence_from_the_bag_bridges_no_puzzle() {
    for item in [Item::Fence, Item::Sand] {
        let mut player = Stage::ruins("@~.").holding(item, 1).play();
        assert!(player.press(X).saw(Refusal::Protected));
        assert_eq!((player.row(0, 3).as_str(), player.count(item)), ("@~.", 1));
    }
}

#[test]
fn a_trap_fires_four_ways_and_hurts_monsters_too() {
    let mut player = Stage::ruins("##.## ##~## @~*~. ##~## ##.##").play();
    for (x, y) in [(2, 0), (4, 2), (2, 4)] {
        player.spawn(Species::Horror, x, y);
    }
    assert!(!player.wait(TRAP_BEAT - 1).saw(Event::Fired));
    assert_eq!((player.wait(30).dots(), player.hearts()), (vec![3; 3], FULL - 1));
}

#[test]
fn a_boulder_is_a_shield_from_bolts() {
    let mut player = Stage::ruins("@O..*").play();
    assert!(player.wait(3 * TRAP_BEAT).saw(Event::Fired));
    assert_eq!(player.hearts(), FULL);
}

#[test]
fn walking_at_a_bolt_never_slips_past_it() {
    for delay in 0..24 {
        let mut player = Stage::ruins("@.......*").play();
        assert_eq!(player.wait(TRAP_BEAT - 24 + delay).hold(RIGHT, 90).hearts(), FULL - 1, "after {delay}");
    }
}

#[test]
fn a_shrine_blocked_on_all_sides_spawns_nothing() {
    for picture in ["@##O# ##OSO ###O#", "###~# ##@S+ ###|#"] {
        let mut player = Stage::ruins(picture).play();
        assert!(!player.wait(2000).saw(Event::Summoned) && player.monsters().is_empty(), "{picture}");
    }
    let mut player = Stage::ruins("@##O# ##OSO ###.#").play();
    assert_eq!(player.wait(2000).monsters().iter().map(|imp| imp.actor.cell).collect::<Vec<_>>(), [player.at(3, 2)]);
}

#[test]
fn a_shrine_rests_at_three_monsters() {
    assert_eq!(Stage::ruins("@#......S").play().wait(4000).monsters().len(), 3);
}

#[test]
fn a_teleporter_sends_the_hero_out_beyond_the_next_and_back_again() {
    let mut player = Stage::ruins("@T#~T.T.").play();
    assert_eq!(player.press(RIGHT).row(0, 8), ".T#~T@T.");
    assert_eq!(player.press(LEFT).press(LEFT).row(0, 8), "@T#~T.T.");
}

#[test]
fn a_teleporter_with_no_partner_or_a_blocked_exit_does_nothing() {
    let pictures = ["@T..", "@T. .T.", "@T.........T.", "@T#T#", "@T#TO.", "@T#T~", "@T#T|", "@T######T.", "@T#T.#"];
    for picture in pictures {
        let mut player = Stage::ruins(picture).play();
        if picture == "@T#T.#" {
            player.spawn_dozing(Species::Imp, 4, 0);
        }
        assert_eq!(player.press(RIGHT).row(0, 2), ".@", "{picture}");
        assert_eq!(player.take_happenings(), [Event::Stepped]);
    }
}
