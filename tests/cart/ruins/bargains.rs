//! The idols' five bargains.

use campcraft::app::Screen;
use campcraft::catalog::{Bargain, Event, Item, Refusal};
use campcraft::play::ruins::idols;
use campcraft::world::{Random, Vitals};
use campcraft_tools::input::X;
use campcraft_tools::{Player, Stage};

/// Health, food, mana, experience, coins, flasks and arrows.
type Wealth = [u8; 7];

/// The hero has touched an idol that offers `bargain`.
fn tempted(bargain: Bargain, [health, food, mana, experience, coins, flasks, arrows]: Wealth) -> Player {
    let mut player = Stage::ruins("@I").play();
    assert!(player.press(X).saw(Event::Tempted));
    while idols::bargain(player.world()) != bargain {
        player.world_mut().story.descents += 1;
    }
    let (world, [health, food, mana, experience]) =
        (player.world_mut(), [health, food, mana, experience].map(u32::from));
    world.hero.vitals = Vitals { health, food, mana, experience };
    (world.hero.bag[Item::Coin], world.hero.bag[Item::Flask], world.hero.bag[Item::Arrow]) = (coins, flasks, arrows);
    player
}

/// What the hero has afterwards, and whether the idol is still there.
fn accept(player: &mut Player) -> (Wealth, bool) {
    player.answer(true);
    let Vitals { health, food, mana, experience } = player.world().hero.vitals;
    let [coins, flasks, arrows] = [Item::Coin, Item::Flask, Item::Arrow].map(|item| player.count(item));
    ([health as u8, food as u8, mana as u8, experience as u8, coins, flasks, arrows], player.row(0, 2) == "@I")
}

#[test]
fn each_bargain_takes_its_price_gives_its_goods_and_ends_the_idol() {
    for (bargain, after) in [
        (Bargain::Blood, [1, 4, 5, 8, 6, 0, 0]),
        (Bargain::Spring, [6, 4, 5, 0, 0, 0, 0]),
        (Bargain::Feast, [4, 0, 5, 0, 6, 1, 0]),
        (Bargain::Dream, [4, 4, 0, 0, 6, 0, 8]),
    ] {
        assert_eq!(accept(&mut tempted(bargain, [4, 4, 5, 0, 6, 0, 0])), (after, false), "{bargain:?}");
    }
}

#[test]
fn an_idol_takes_nothing_for_what_the_hero_has_all_of() {
    for (bargain, wealth) in [(Bargain::Spring, [6, 4, 5, 0, 6, 0, 0]), (Bargain::Blood, [6, 4, 5, 60, 6, 0, 0])] {
        let mut player = tempted(bargain, wealth);
        assert_eq!(accept(&mut player), (wealth, true), "{bargain:?}");
        assert!(player.saw(Refusal::NoNeed));
    }
}

#[test]
fn a_quick_second_press_elsewhere_changes_neither_the_offer_nor_what_the_deal_removes() {
    let mut player = Stage::ruins("@I /#").play();
    let world = player.world_mut();
    (world.hero.vitals.health, world.hero.vitals.food, world.hero.vitals.mana, world.hero.bag[Item::Coin]) =
        (4, 4, 5, 6);
    let lever = world.hero.actor.cell.offset(0, 1);
    assert!(player.hold(X, 1).wait(1).click_on(lever).saw(Event::Tempted));
    assert_eq!(idols::bargain(player.world()), idols::bargain(Stage::ruins("@I /#").play().press(X).world()));
    player.answer(true);
    assert_eq!([player.row(0, 2), player.row(1, 2)], ["@.", "/#"]);
}

#[test]
fn a_bargain_that_is_too_dear_or_would_kill_takes_nothing() {
    let poor = [3, 3, 4, 0, 5, 0, 0];
    for bargain in Bargain::all() {
        assert_eq!(accept(&mut tempted(bargain, poor)), (poor, true), "{bargain:?}");
    }
}

#[test]
fn a_bargain_whose_goods_would_not_fit_takes_nothing() {
    let laden = [6, 6, 6, 0, 0, 255, 248];
    for bargain in [Bargain::Feast, Bargain::Dream] {
        assert_eq!(accept(&mut tempted(bargain, laden)), (laden, true), "{bargain:?}");
    }
}

#[test]
fn the_wager_pays_half_the_time() {
    let purses = (0..400).map(|seed| {
        let mut player = tempted(Bargain::Wager, [6, 6, 6, 0, 6, 0, 0]);
        player.world_mut().random = Random::new(seed);
        let (wealth, idol_stays) = accept(&mut player);
        assert!(!idol_stays && matches!(wealth[4], 0 | 15));
        wealth[4]
    });
    let wins = purses.filter(|&coins| coins > 0).count();
    assert!((170..=230).contains(&wins), "{wins} wins in 400");
}

#[test]
fn asking_again_changes_no_offer() {
    for bargain in Bargain::all() {
        let mut player = tempted(bargain, [6; 7]);
        player.answer(false).wait(100).press(X).expect(Screen::Question);
        assert_eq!(player.app.screens.question.words.subject(), bargain.info().offer);
    }
}
