//! Notices are true, and last long enough to be read.

use crate::common::assert_told;
use crate::ruins::at_the_stairs;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item, Realm, Refusal, Species};
use campcraft::view::hud::notices::NOTICE_FRAMES;
use campcraft::world::{Cell, DAY, LAIR, NIGHT, Vitals};
use campcraft_tools::input::{NONE, UP, X, Z};
use campcraft_tools::{Player, Stage, at};

fn until(player: &mut Player, event: Event) -> &mut Player {
    player.hold_until(NONE, |player| player.app.game.log.has(event))
}

#[test]
fn waking_and_the_save_after_it_are_both_told_in_full() {
    let stage = at_the_stairs(1, LAIR).vitals(Vitals { health: 1, food: 0, ..Vitals::FRESH });
    let mut player = stage.play();
    player.press(X).answer(true).wait(NOTICE_FRAMES).hold_until(UP, |player| player.app.game.log.has(Event::Woke));
    player.assert_screen("woken");
    assert_eq!(player.wait(120).notices(), [Text::NOTICE_WOKE, Text::NOTICE_SAVED]);
}

#[test]
fn a_level_up_outlasts_other_notices_and_waits_while_a_panel_is_up() {
    let stage = Stage::island("@T").time(DAY + NIGHT / 2).vitals(Vitals { experience: 3, ..Vitals::FRESH });
    let mut player = stage.play();
    until(&mut player, Event::Learned).press(X).tap(Z).wait(NOTICE_FRAMES).tap(Z).tap(Z).wait(120);
    assert!(player.notices().contains(&Text::NOTICE_LEARNED));
}

#[test]
fn a_flask_is_spent_only_on_monsters_that_can_be_seen() {
    for (x, y, spent) in [(6, 0, true), (7, 0, false), (0, -5, true), (0, -6, false), (0, 5, true), (0, 6, false)] {
        let mut player = Stage::island("@").holding(Item::Flask, 1).play_on_host();
        player.spawn_dozing(Species::Imp, x, y).press(X);
        assert_eq!((player.saw(Event::Uncorked), player.monsters().is_empty()), (spent, spent), "{x},{y}");
    }
}

#[test]
fn what_could_be_used_from_beside_it_is_too_far() {
    assert!(Stage::ruins("@.C").play().click_on(at(2, 0)).saw(Refusal::TooFar));
}

#[test]
fn a_pie_is_of_no_use_in_the_well() {
    let mut player = Stage::generated(1).with(Item::Pie, 1).facing(Block::Well).play();
    assert_told(player.press(X).take_out(Item::Pie), Refusal::NotHere);
}

#[test]
fn a_purchase_is_bought() {
    let mut player = Stage::generated(1).with(Item::Coin, 3).facing(Block::Trader).play();
    assert_told(player.press(X).open_recipe(Item::Pie).tap(X), Event::Bought);
}

#[test]
fn the_well_calls_leaves_leaves() {
    let mut player = Stage::generated(1).with(Item::Bush, 2).facing(Block::Well).play();
    player.press(X).wait(60).hold_item(Item::Bush).assert_screen("leaves-in-hand");
    assert_eq!(Item::Bush.info_in(Realm::Well).name, Block::Leaves.info().name);
}

#[test]
fn the_frog_never_starts_on_the_campfire() {
    let player = Stage::island("... .F@ ...").play();
    let (frog, taken): (_, [Cell; 2]) = (player.world().frog.actor.cell, [player.world().campfire, player.hero().cell]);
    assert!(!taken.contains(&frog) && frog.box_distance(player.hero().cell) == 1);
}

#[test]
fn a_count_in_the_bag_goes_when_one_is_put_down() {
    let stage = Stage::island("@s.");
    let mut player = stage.play();
    assert_told(player.press(X), Event::Dug);
    assert_eq!(player.hold_item(Item::Sand).click_on(stage.at(2, 0)).notice(), None);
}
