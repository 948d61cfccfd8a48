//! Settlers, their houses and their gifts.

use crate::common::assert_told;
use campcraft::assets::Text;
use campcraft::catalog::{Action, Block, Event, Goal, Item, Refusal, Settler, Want};
use campcraft::play::{Depth, actions::action};
use campcraft::view::panels::{Tab, title::Start};
use campcraft::world::{DAY, Dir, LAIR, NIGHT};
use campcraft_tools::input::{NONE, X, Z};
use campcraft_tools::{Player, Stage};

const HUT: [&str; 3] = ["^^^", "^^^", "#D#"];
const SMITHY: [&str; 3] = ["^^^^^", "^^^^^", "#oDo#"];
const KITCHEN: [&str; 3] = ["*^^^^^*", "*^^^^^*", "L##D##."];

/// The houses in a row, a tile apart, with the hero and the fire below them.
fn street(houses: &[[&str; 3]]) -> String {
    let row = |y: usize| houses.iter().map(|house| house[y]).collect::<Vec<_>>().join(".");
    format!("{} {} {} {} F.@.", row(0), row(1), row(2), ".".repeat(row(2).len()))
}

/// With so many settlers free, and their raids won.
fn village(settlers: u32, houses: &[[&str; 3]]) -> Stage {
    let mut stage = Stage::island(&street(houses)).quest(settlers, settlers);
    stage.world.story.goals = (1 << Goal::Ember as u32) - 1;
    stage
}

fn lack(player: &Player, settler: Settler) -> Option<(Want, u8)> {
    let home = player.world().homes[settler];
    (!home.is_whole).then_some((home.want, home.missing))
}

fn door_x(player: &Player, settler: Settler) -> i32 {
    player.world().homes[settler].door.x() - player.at(0, 0).x()
}

/// Walks up to them from the south.
fn talk_to(player: &mut Player, settler: Settler) -> &mut Player {
    let stand = player.world().homes[settler].stand;
    let side = [stand.offset(0, 1), stand.offset(1, 0)].into_iter().find(|&cell| player.route(cell).is_some());
    // A pointer that has not moved since the last walk aims at nothing.
    player.walk_to(side.unwrap()).point_at(side.unwrap()).wait(1).point_at(stand).wait(1);
    assert_eq!(action(player.world()), Action::Talk);
    player.click_on(stand)
}

#[test]
fn a_settler_with_no_house_waits_by_the_fire_and_shows_what_they_wish_for() {
    let mut player = Stage::generated(1).quest(LAIR, LAIR).play();
    for settler in Settler::all() {
        assert!(player.world().homes[settler].stand.box_distance(player.world().campfire) <= 4);
        let tale = talk_to(&mut player, settler).tale().unwrap();
        assert_eq!((tale.text, tale.subject()), (settler.info().wish, Text::WANT_DOOR));
        if settler == Settler::Smith {
            player.assert_screen("wish");
        }
        player.read_tale();
    }
}

#[test]
fn each_part_that_a_house_lacks_is_named_and_counted() {
    use {Settler::*, Want::*};
    for (settler, house, lacks) in [
        (Fletcher, HUT, None),
        (Fletcher, ["^^^", "^^^", "oDo"], None),
        (Fletcher, ["^..", "^^^", "#D#"], Some((Roof, 2))),
        (Fletcher, ["...", "...", "#D#"], Some((Roof, 6))),
        (Smith, SMITHY, None),
        (Smith, ["^^^^.", "^^^^^", "#oDo#"], Some((Roof, 1))),
        (Smith, ["^^^^^", "^^^^^", "##Do#"], Some((Window, 1))),
        (Cook, KITCHEN, None),
        (Cook, ["*^^^^^*", "*^^^^^*", ".##D##."], Some((Lantern, 1))),
        (Cook, [".^^^^^.", "*^^^^^.", "L##D##."], Some((Bush, 3))),
    ] {
        let houses = [&[HUT, SMITHY][..settler as usize], &[house]].concat();
        let player = village(settler as u32 + 1, &houses).quest(settler as u32 + 1, settler as u32).play();
        assert_eq!(lack(&player, settler), lacks, "{house:?}");
        if let Some((want, missing)) = lacks {
            let compass = player.app.game.compass;
            assert_eq!((compass.subject, compass.number), (want.info().text, missing.into()), "{house:?}");
        }
    }
}

#[test]
fn a_house_needs_a_door_with_wall_on_both_sides() {
    for front in ["###", "#G#", ".D#", "+D+"] {
        let player = village(1, &[["^^^", "^^^", front]]).play();
        assert_eq!(lack(&player, Settler::Fletcher).map(|lack| lack.0), Some(Want::WallBesideDoor), "{front}");
    }
}

#[test]
fn the_last_roof_brings_thanks_and_the_settler_to_the_door() {
    let stage = village(1, &[["^^^", "^^.", "#D#"]]).holding(Item::Roof, 1);
    let mut player = stage.play();
    assert_eq!(player.click_on(stage.at(2, 1)).wait(1).tale().map(|tale| tale.text), Some(Text::FLETCHER_THANKS));
    assert_eq!(player.read_tale().world().homes[Settler::Fletcher].stand, stage.at(1, 3));
    for _ in 0..2 {
        let tale = talk_to(player.hold_item(Item::Pickaxe), Settler::Fletcher).tale().unwrap();
        assert_eq!(tale.text, Text::FLETCHER_ADVICE, "thanks are given once");
        player.read_tale();
    }
}

#[test]
fn houses_may_touch_but_each_needs_its_own_door_and_roof() {
    for (terrace, lacks) in [
        (["^^^^^^^^", "^^^^^^^^", "#D##oDo#"], None),
        (["^^^^^^^^", "^^^^^^^^", "#oDo##D#"], None),
        (["^^^^^^^.", "^^^^^^^^", "#D##oDo#"], Some((Want::Roof, 1))),
        (["^^^^^^^^", "^^^^^^^^", "####oDo#"], Some((Want::WallBesideDoor, 0))),
    ] {
        let player = village(2, &[terrace]).play();
        assert_eq!([lack(&player, Settler::Fletcher), lack(&player, Settler::Smith)], [None, lacks], "{terrace:?}");
    }
    let player = village(LAIR, &[["^^^^^^^^^^^^^*", "^^^^^^^^^^^^^*", "#D##oDo#L#D##* ............*."]]).play();
    assert!(Settler::all().all(|settler| lack(&player, settler).is_none()));
}

#[test]
fn a_settler_keeps_a_house_by_the_fire_when_a_plainer_one_is_built_far_off() {
    let stage = village(1, &[["^^^^", "^^^^", "#D##"], ["^^^", "^^.", "#D#"]]).holding(Item::Roof, 1);
    let mut player = stage.play();
    assert!(player.click_on(stage.at(7, 1)).wait(2).tale().is_none() && player.count(Item::Roof) == 0);
    assert_eq!(door_x(&player, Settler::Fletcher), 1);
    assert_eq!(door_x(player.rest().reboot().start(Start::Continue), Settler::Fletcher), 1);
}

#[test]
fn a_settler_who_moves_says_so() {
    let stage = village(1, &[["^^^", "^^.", "#D#"], HUT]).holding(Item::Roof, 1);
    let mut player = stage.play();
    assert_eq!(door_x(&player, Settler::Fletcher), 5);
    let tale = player.click_on(stage.at(2, 1)).wait(1).tale().unwrap();
    assert_eq!((tale.text, tale.subject()), (Text::TALE_MOVED, Text::NAME_FLETCHER));
    assert_eq!(door_x(player.assert_screen("moved"), Settler::Fletcher), 1);
}

#[test]
fn each_gift_is_announced_though_the_houses_were_there_first() {
    let mut player = Player::boot(&village(LAIR, &[HUT, SMITHY, KITCHEN]).disk());
    player.start(Start::Continue);
    for settler in Settler::all() {
        assert_eq!(player.tale().map(|tale| tale.text), Some(settler.info().thanks));
        player.read_tale();
    }
    assert!(player.wait(60).tale().is_none());
}

#[test]
fn a_gift_is_announced_after_the_tale_of_a_homecoming() {
    let mut stage = village(0, &[HUT]).with(Item::Key, 1);
    stage.world.story.goals |= 1 << Goal::Unlock as u32;
    let mut player = stage.play_on_host();
    player.app.game.descend(Depth::Floor(0));
    player.world_mut().story.floors = 1;
    player.open_tab(Tab::Quit).choose(1);
    assert_eq!(player.tale().map(|tale| tale.text), Some(Text::TALE_FIRST));
    assert_eq!(player.read_tale().tale().map(|tale| tale.text), Some(Text::FLETCHER_THANKS));
}

#[test]
fn each_takes_the_plainest_house_that_will_do_in_whatever_order_they_stand() {
    for (houses, doors) in [([HUT, SMITHY, KITCHEN], [1, 6, 13]), ([KITCHEN, SMITHY, HUT], [15, 10, 3])] {
        let player = village(LAIR, &houses).play();
        assert!(Settler::all().all(|settler| lack(&player, settler).is_none()));
        assert_eq!(Settler::all().map(|settler| door_x(&player, settler)).collect::<Vec<_>>(), doors);
    }
}

#[test]
fn the_fletcher_leaves_the_smithy_to_the_smith_however_fine_her_own_hut() {
    let player = village(2, &[SMITHY, ["*^^^^^*", "*^^^^^*", "*##D##*"]]).play();
    assert_eq!([lack(&player, Settler::Fletcher), lack(&player, Settler::Smith)], [None, None]);
}

#[test]
fn settlers_stand_at_their_doors_by_day_and_go_in_at_night() {
    let stage = village(2, &[HUT, SMITHY]);
    stage.play().walk(Dir::Right, 1, NONE).wait(300).assert_screen("houses");
    let at_night = village(2, &[HUT]).time(DAY).play();
    assert_eq!([Settler::Fletcher, Settler::Smith].map(|it| at_night.world().is_outdoors(it)), [false, true]);
}

#[test]
fn a_lesson_takes_a_house_and_stays_learned_when_that_is_gone() {
    for (item, refusal, houses) in [
        (Item::Spikes, Refusal::AskTheFletcher, &[HUT][..]),
        (Item::BoltTrap, Refusal::AskTheSmith, &[HUT, SMITHY]),
        (Item::IronSword, Refusal::AskTheSmith, &[HUT, SMITHY]),
    ] {
        let kit = [(Item::Stone, 9), (Item::Iron, 9), (Item::WoodSword, 1), (Item::StoneSword, 1)];
        let mut untaught = village(2, &[&houses[..houses.len() - 1], &[["..."; 3]]].concat()).with_all(&kit).play();
        assert_told(untaught.open_recipe(item).tap(X), refusal);

        let mut player = village(2, houses).with_all(&kit).play();
        for _ in houses {
            let door = player.world().grid.find(player.hero().cell, Block::Door).unwrap();
            player.click_on(door).hear_settlers();
        }
        assert!(lack(&player, Settler::Fletcher).is_some());
        let mut player = Player::continuing(player.rest().disk());
        assert_eq!(player.open_recipe(item).tap(X).tap(Z).count(item), 1);
    }
}

#[test]
fn the_cook_has_a_pie_each_dawn_while_the_house_stands() {
    for (kitchen, pies) in [(KITCHEN, 1), (["*^^^^^*", "*^^^^^*", ".##D##."], 0)] {
        let mut stage = village(LAIR, &[HUT, SMITHY, kitchen]).time(DAY + NIGHT - 100);
        stage.world.story.goals |= 1 << Goal::Cook as u32;
        let mut player = stage.play();
        assert_eq!((player.wait_for(Event::Dawn).count(Item::Pie), player.saw(Event::Baked)), (pies, pies > 0));
    }
}
