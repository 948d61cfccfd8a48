//! Recipes, and their refusals.

use campcraft::assets::Text;
use campcraft::catalog::Item::{self, *};
use campcraft::catalog::{Event, Refusal};
use campcraft_tools::input::*;
use campcraft_tools::{Happening, Stage};

type Stacks = &'static [(Item, u8)];

/// Minicraft's recipes: the product, how many, and the cost.
const RULES: [(Item, u8, Stacks); 5] = [
    (Plank, 4, &[(Log, 1)]),
    (Fence, 1, &[(Plank, 4)]),
    (Wall, 1, &[(Sand, 2)]),
    (Roof, 1, &[(Plank, 1), (Sand, 1)]),
    (Glass, 1, &[(Sand, 1)]),
];

#[test]
fn each_recipe_turns_exactly_its_ingredients_into_its_product() {
    for (product, count, cost) in RULES {
        let mut player = Stage::classic("@").with_all(cost).play();
        player.open_recipe(product).tap(X);
        assert_eq!(
            player.world().hero.bag,
            Stage::classic("@").with(product, count).play().world().hero.bag,
            "{product:?}"
        );
    }
}

#[test]
fn a_recipe_one_short_of_any_ingredient_is_refused_at_no_cost() {
    for (product, _, cost) in RULES {
        for short in 0..cost.len() {
            let mut counts = cost.to_vec();
            counts[short].1 -= 1;
            let mut player = Stage::classic("@").with_all(&counts).play();
            let bag = player.world().hero.bag;
            player.open_recipe(product).tap(X);
            assert_eq!((player.world().hero.bag, player.notice()), (bag, Some(Text::REFUSAL_LACKING)));
        }
    }
}

#[test]
fn a_craft_may_end_on_255_but_not_pass_it() {
    for (product, count, cost) in RULES {
        let mut player = Stage::classic("@").with_all(&[cost, &[(product, 255 - count)]].concat()).play();
        player.open_recipe(product).tap(X);
        assert_eq!((player.count(product), player.notice()), (255, Some(Text::NOTICE_CRAFTED)));

        let mut player = Stage::classic("@").with_all(&[cost, &[(product, 255 - count + 1)]].concat()).play();
        let bag = player.world().hero.bag;
        player.open_recipe(product).tap(X);
        assert_eq!((player.world().hero.bag, player.notice()), (bag, Some(Text::REFUSAL_STACK_FULL)));
    }
}

#[test]
fn a_slow_press_makes_one_and_a_hold_repeats_faster_and_faster() {
    let mut player = Stage::classic("@").with(Sand, 255).play();
    assert_eq!(player.open_recipe(Glass).hold(X, 15).count(Glass), 1);
    let [first, second, third] = [(); 3].map(|()| player.hold(X, 60).count(Glass));
    assert!(1 < first && first < second - first && second - first < third - second, "{first} {second} {third}");
}

#[test]
fn a_hold_that_runs_out_is_refused_once() {
    let mut player = Stage::classic("@").with(Sand, 5).play();
    let events = player.open_recipe(Wall).hold(X, 100).take_happenings();
    assert_eq!(events, [Event::Crafted.into(), Event::Crafted.into(), Happening::from(Refusal::Lacking)]);
}

#[test]
fn a_hold_does_not_carry_over_to_the_next_recipe() {
    let mut player = Stage::classic("@").with(Log, 9).play();
    player.open_recipe(Plank).hold(X, 2).hold(X | DOWN, 1).hold(X, 60);
    assert_eq!((player.count(Plank), player.count(Fence)), (4, 0));
}
