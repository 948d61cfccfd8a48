//! Keys, locks, chests and what lies on the floor.

use super::chamber::chamber;
use crate::adventure::arena::Arena;
use campcraft::catalog::{Event, Item, Species};
use campcraft::world::{FULL, MOST_CREATURES};
use campcraft_tools::input::{LEFT, RIGHT, X};

#[test]
fn a_key_opens_one_lock_and_the_key_to_the_ruins_opens_none() {
    let mut room = chamber("@kL.L");
    room.game.world.bag[Item::Key] = 1;
    assert!(room.press(RIGHT).press(X).saw(Event::Unlocked) && !room.saw(Event::NoKey));
    assert!(room.press(RIGHT).press(RIGHT).press(X).saw(Event::NoKey));
    assert_eq!((room.press(RIGHT).row(0, 5).as_str(), room.stock(Item::Key)), ("...@L", 1));
}

#[test]
fn the_first_chest_holds_a_bow_and_arrows() {
    let mut room = chamber("@C");
    assert_eq!(room.press(X).row(0, 2), "@.");
    assert_eq!((room.stock(Item::Bow), room.stock(Item::Arrow)), (1, 3));
}

#[test]
fn a_chest_keeps_its_goods_until_the_bag_has_room() {
    let mut found = Vec::new();
    for x in [0, 2, 4, 6] {
        let mut room = chamber(&format!("{}@C", ".".repeat(x))).armed(0);
        let (empty, goods) = (room.game.world.bag, [Item::Coin, Item::Arrow, Item::Pie, Item::Flask]);
        goods.iter().for_each(|&item| room.game.world.bag[item] = u8::MAX);
        let full = room.game.world.bag;
        assert!(room.press(X).saw(Event::StackFull) && room.row(0, x + 2).ends_with('C'));
        assert_eq!(std::mem::replace(&mut room.game.world.bag, empty), full);
        assert!(room.press(X).row(0, x + 2).ends_with('.'));
        found.extend(goods.map(|item| (item, room.stock(item))).into_iter().filter(|&(_, count)| count > 0));
    }
    found.sort_by_key(|&(_, count)| count);
    assert_eq!((found.len(), &found[2..]), (4, &[(Item::Arrow, 6), (Item::Coin, 8)][..]));
}

#[test]
fn coins_and_drinks_lie_until_they_are_of_use() {
    let mut room = chamber("@$d\".");
    room.game.world.bag[Item::Coin] = 252;
    assert_eq!(room.hold(RIGHT, 60).row(0, 5), ".$d.@");
    (room.game.world.bag[Item::Coin], room.game.world.vitals.health) = (251, 2);
    assert_eq!(room.hold(LEFT, 70).row(0, 5), "@....");
    assert_eq!((room.stock(Item::Coin), room.hearts()), (255, 5));
}

#[test]
fn a_quiver_tops_up_to_three_arrows_again_and_again() {
    let mut room = chamber("@q");
    for (before, after) in [(0, 3), (2, 3), (9, 9), (0, 3)] {
        room.game.world.bag[Item::Arrow] = before;
        room.hold(RIGHT, 30).hold(LEFT, 30);
        assert_eq!((room.stock(Item::Bow), room.stock(Item::Arrow)), (1, after));
    }
}

/// Fills the list with monsters in the other room.
fn crowd(room: &mut Arena) {
    let elsewhere = room.at(14, 4);
    while room.game.world.creatures.spawn(Species::Gloom, elsewhere).is_some() {}
}

#[test]
fn a_full_actor_list_costs_no_arrow_key_or_chest() {
    let mut room = chamber("@kC.S.*").armed(1);
    crowd(&mut room);
    assert_eq!(room.press(X).stock(Item::Arrow), 1);
    assert_eq!(room.press(RIGHT).press(X).wait(600).row(0, 3), ".@.");
    assert!(room.saw(Event::GotKey) && room.saw(Event::Found));
    assert_eq!((room.levels(), room.hearts()), (vec![1; MOST_CREATURES], FULL));
}

#[test]
fn a_full_actor_list_and_a_full_purse_do_not_lose_the_ember() {
    let mut room = chamber("@O.");
    room.spawn(Species::Keeper, 2, 0).level = 2;
    crowd(&mut room);
    room.game.world.bag[Item::Coin] = u8::MAX;
    assert_eq!(room.press(RIGHT).stock(Item::Ember), 1);
    assert!(room.saw(Event::Spilled));
}
