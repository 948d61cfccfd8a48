//! What can hurt the frog, and what a faint costs it.

use super::{at_the_well, descend, settled};
use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item, Realm, Species};
use campcraft::generate::ROPE_END;
use campcraft::world::{FULL, Vitals};
use campcraft_tools::input::{DOWN, NONE, X};
use campcraft_tools::{Stage, at};

const HALL: &str = "......... ......... @........";

#[test]
fn a_bat_hangs_until_the_frog_is_near_and_then_nips_once_in_two_seconds() {
    let mut player = settled(Stage::well(HALL).vitals(Vitals { food: 0, ..Vitals::FRESH }));
    player.spawn(Species::Bat, 8, 0);
    assert_eq!(player.wait(200).world().creatures.living().next().unwrap().actor.cell, at(8, 0));
    player.spawn(Species::Bat, 4, 0);
    assert_eq!(player.wait_for(Event::Hurt).wait(115).hearts(), FULL - 1);
    assert_eq!(player.wait(20).hearts(), FULL - 2);
}

#[test]
fn it_comes_along_the_frogs_row_where_a_lash_makes_food_of_it() {
    let mut player = settled(Stage::well(HALL).vitals(Vitals { food: 1, ..Vitals::FRESH }));
    player.spawn(Species::Bat, 4, 0);
    player.hold_until(NONE, |player| player.world().creatures.living().any(|bat| bat.actor.cell == at(2, 2)));
    assert!(player.tap(X).saw(Event::Caught));
    assert_eq!(
        (player.hearts(), player.world().hero.vitals.food, player.world().creatures.living().count()),
        (FULL, 3, 0)
    );
}

#[test]
fn it_flies_through_no_block() {
    let mut player = settled(Stage::well("@.m."));
    player.spawn(Species::Bat, 3, 0);
    assert!(!player.wait(600).saw(Event::Hurt));
}

#[test]
fn a_frog_that_faints_is_told_why_and_is_back_on_the_rope_with_all_that_it_had() {
    let mut player = descend(at_the_well().with(Item::Coin, 20));
    let (bag, cavern) = (player.hold(DOWN | X, 60).world().hero.bag, player.island());
    assert_eq!(player.leave_cart().faint().tale().map(|tale| tale.text), Some(Text::TALE_DAZED));
    assert_eq!((player.world().realm, player.hero().cell, player.hearts()), (Realm::Well, ROPE_END, FULL));
    assert!(player.world().hero.bag == bag && player.island() == cavern && player.block(ROPE_END) == Block::Rope);
    player.assert_host_screen("well-dazed");
}
