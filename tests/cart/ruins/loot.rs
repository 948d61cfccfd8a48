//! Keys, locks, chests and what lies on the floor.

use campcraft::catalog::{Event, Item, Refusal, Species};
use campcraft::world::{FULL, MOST_CREATURES};
use campcraft_tools::input::{LEFT, RIGHT, X};
use campcraft_tools::{Player, Stage};

#[test]
fn a_key_opens_one_lock_and_the_key_to_the_ruins_opens_none() {
    let mut player = Stage::ruins("@kL.L").with(Item::Key, 1).play();
    assert!(player.press(RIGHT).press(X).saw(Event::Unlocked) && !player.saw(Refusal::NoKey));
    assert!(player.press(RIGHT).press(RIGHT).press(X).saw(Refusal::NoKey));
    assert_eq!((player.press(RIGHT).row(0, 5).as_str(), player.count(Item::Key)), ("...@L", 1));
}

#[test]
fn the_first_chest_holds_a_bow_and_arrows() {
    let mut player = Stage::ruins("@C").play();
    assert_eq!(player.press(X).row(0, 2), "@.");
    assert_eq!((player.count(Item::Bow), player.count(Item::Arrow)), (1, 3));
}

#[test]
fn a_chest_keeps_its_goods_until_the_bag_has_room() {
    let mut found = Vec::new();
    for x in [0, 2, 4, 6] {
        let mut player = Stage::ruins(&format!("{}@C", ".".repeat(x))).armed(0).play();
        let (empty, goods) = (player.world().hero.bag, [Item::Coin, Item::Arrow, Item::Pie, Item::Iron]);
        goods.iter().for_each(|&item| player.world_mut().hero.bag[item] = u8::MAX);
        let full = player.world().hero.bag;
        assert!(player.press(X).saw(Refusal::StackFull) && player.row(0, x + 2).ends_with('C'));
        assert_eq!(std::mem::replace(&mut player.world_mut().hero.bag, empty), full);
        assert!(player.press(X).row(0, x + 2).ends_with('.'));
        found.extend(goods.map(|item| (item, player.count(item))).into_iter().filter(|&(_, count)| count > 0));
    }
    found.sort_by_key(|&(_, count)| count);
    assert_eq!((found.len(), &found[2..]), (4, &[(Item::Arrow, 6), (Item::Coin, 8)][..]));
}

#[test]
fn coins_and_drinks_lie_until_they_are_of_use() {
    let mut player = Stage::ruins("@$d\".").with(Item::Coin, 252).play();
    assert_eq!(player.hold(RIGHT, 60).row(0, 5), ".$d.@");
    player.world_mut().hero.bag[Item::Coin] = 251;
    player.world_mut().hero.vitals.health = 2;
    assert_eq!(player.hold(LEFT, 70).row(0, 5), "@....");
    assert_eq!((player.count(Item::Coin), player.hearts()), (255, 5));
}

#[test]
fn a_quiver_tops_up_to_three_arrows_again_and_again() {
    let mut player = Stage::ruins("@q").play();
    for (before, after) in [(0, 3), (2, 3), (9, 9), (0, 3)] {
        player.world_mut().hero.bag[Item::Arrow] = before;
        player.hold(RIGHT, 30).hold(LEFT, 30);
        assert_eq!((player.count(Item::Bow), player.count(Item::Arrow)), (1, after));
    }
}

/// Fills the list with monsters in the other room.
fn crowd(player: &mut Player) {
    let elsewhere = player.at(14, 4);
    while player.world_mut().creatures.spawn(Species::Gloom, elsewhere).is_some() {}
}

#[test]
fn a_full_actor_list_costs_no_arrow_key_or_chest() {
    let mut player = Stage::ruins("@kC.S.*").armed(1).play();
    crowd(&mut player);
    assert_eq!(player.press(X).count(Item::Arrow), 1);
    assert_eq!(player.press(RIGHT).press(X).wait(600).row(0, 3), ".@.");
    assert!(player.saw(Event::GotKey) && player.saw(Event::Found));
    assert_eq!((player.dots(), player.hearts()), (vec![1; MOST_CREATURES], FULL));
}

#[test]
fn a_full_actor_list_and_a_full_purse_do_not_lose_the_ember() {
    let mut player = Stage::ruins("@O.").play();
    player.spawn(Species::Keeper, 2, 0).dots = 2;
    crowd(&mut player);
    player.world_mut().hero.bag[Item::Coin] = u8::MAX;
    assert_eq!(player.press(RIGHT).count(Item::Ember), 1);
    assert!(player.saw(Event::Spilled));
}
