//! Taking, placing, crafting and buying on the island.

use super::{assert_told, craft};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Goal, Item, Refusal};
use campcraft::world::Dir;
use campcraft_tools::input::{NONE, RIGHT, X, Z};
use campcraft_tools::{Player, Stage};

#[test]
fn a_tree_a_cactus_and_a_pine_each_give_a_log_and_two_with_the_axe() {
    for (picture, plant) in [("@t", Block::Tree), ("@c", Block::Cactus), ("@p", Block::Pine)] {
        for (axes, logs) in [(0, 1), (1, 2)] {
            let mut player = Stage::island(picture).with(Item::Axe, axes).play();
            assert_eq!(player.block(player.hero().front()), plant);
            assert_eq!(player.press(X).count(Item::Log), logs);
        }
    }
}

#[test]
fn only_a_bush_on_its_own_site_has_berries() {
    for (picture, berries) in [("@b", 2), ("@*", 0)] {
        let mut player = Stage::island(picture).play();
        player.press(X);
        assert_eq!([Item::Bush, Item::Berry].map(|item| player.count(item)), [1, berries]);
    }
}

#[test]
fn putting_a_bush_back_makes_no_more_berries() {
    let mut player = Stage::island("@b").play();
    player.press(X).hold_item(Item::Bush).press(X).hold_item(Item::Pickaxe).press(X);
    assert_eq!([Item::Bush, Item::Berry].map(|item| player.count(item)), [1, 2]);
}

#[test]
fn mining_with_a_full_stack_destroys_nothing_and_says_why() {
    let cases = [("@t", Item::Log, 254), ("@b", Item::Berry, 254), ("@b", Item::Bush, 255), ("@D", Item::Door, 255)];
    for (picture, item, count) in cases {
        let mut player = Stage::island(picture).with(Item::Axe, 1).with(item, count).play();
        let before = (player.island(), player.world().hero.bag);
        assert_told(player.press(X), Refusal::Overfull);
        assert!((player.island(), player.world().hero.bag) == before, "{item:?}");
    }
}

#[test]
fn rock_and_the_village_cannot_be_mined_or_built_on() {
    let facing = |block| Stage::generated(1).facing(block);
    for stage in [Stage::island("@R"), facing(Block::Wall), facing(Block::Road).holding(Item::Wall, 1)] {
        let mut player = stage.play();
        let before = (player.island(), player.world().hero.bag);
        assert_told(player.press(X), Refusal::Protected);
        assert!((player.island(), player.world().hero.bag) == before);
    }
}

#[test]
fn a_fence_bridges_water_and_sand_fills_it_and_both_are_saved() {
    for (item, block) in [(Item::Fence, Block::Bridge), (Item::Sand, Block::Sand)] {
        let stage = Stage::island("F@~").holding(item, 1);
        let mut player = stage.play();
        assert_eq!(player.press(RIGHT).hero().cell, stage.at(1, 0));
        assert_eq!(player.press(X).press(RIGHT).hero().cell, stage.at(2, 0));

        let mut player = Player::continuing(player.rest().disk());
        assert_eq!(player.block(stage.at(2, 0)), block);
        player.walk(Dir::Right, 1, NONE).hold_item(Item::Pickaxe).press(X);
        assert_eq!((player.block(stage.at(2, 0)), player.count(item)), (Block::Sea, 1));
    }
}

#[test]
fn a_bridge_cannot_be_taken_from_under_your_feet() {
    let stage = Stage::island("@~").holding(Item::Fence, 1);
    let mut player = stage.play();
    player.press(X).press(RIGHT).hold_item(Item::Pickaxe).click_on(stage.at(1, 0));
    assert_told(&mut player, Refusal::HeroInTheWay);
    assert_eq!(player.block(stage.at(1, 0)), Block::Bridge);
}

#[test]
fn walls_fixtures_and_the_campfire_do_not_go_on_water() {
    for item in [Item::Wall, Item::Door, Item::Gate, Item::Lantern, Item::Lever, Item::Campfire] {
        let stage = Stage::island("F@~");
        let mut player = if item == Item::Campfire { stage.play() } else { stage.holding(item, 1).play() };
        let water = player.hero().front();
        if item == Item::Campfire {
            player.face(Dir::Left).press(X).hold_item(item).face(Dir::Right);
        }
        assert_told(player.press(X), Refusal::Occupied);
        assert_eq!((player.block(water), player.count(item)), (Block::Sea, 1));
    }
}

#[test]
fn recipes_cost_what_the_design_says() {
    use Item::*;
    let recipes: [(_, _, &[_]); 10] = [
        (Door, 1, &[(Plank, 4)]),
        (Gate, 1, &[(Plank, 2), (Fence, 1)]),
        (Lantern, 1, &[(Glass, 1), (Log, 1)]),
        (Lever, 1, &[(Plank, 2)]),
        (WoodSword, 1, &[(Plank, 4)]),
        (Axe, 1, &[(Log, 2)]),
        (Bow, 1, &[(Log, 3)]),
        (Arrow, 4, &[(Plank, 1)]),
        (Pie, 1, &[(Berry, 3), (Log, 1)]),
        (LeafPick, 1, &[(Bush, 6)]),
    ];
    for (made, count, needs) in recipes {
        let mut player = needs.iter().fold(Stage::island("@F"), |stage, &(item, count)| stage.with(item, count)).play();
        assert_eq!(craft(&mut player, made).count(made), count, "{made:?}");
        assert!(needs.iter().all(|&(item, _)| player.count(item) == 0), "{made:?}");
    }
}

#[test]
fn a_pie_needs_the_campfire() {
    let mut player = Stage::island("@....F").with(Item::Berry, 3).with(Item::Log, 1).play();
    assert_told(player.open_recipe(Item::Pie).tap(X), Refusal::NotAtCampfire);
    assert_eq!([Item::Pie, Item::Berry].map(|item| player.count(item)), [0, 3]);
}

#[test]
fn swords_are_made_once_each_and_in_order() {
    let swords = [Item::WoodSword, Item::StoneSword, Item::IronSword];
    let mut stage = Stage::island("@F").with(Item::Plank, 9).with(Item::Stone, 9).with(Item::Iron, 9);
    stage.world.story.goals |= 1 << Goal::Smith as u32;
    let mut player = stage.play();
    player.tap(Z).tap(Z);
    for next in swords {
        assert_eq!(swords.map(|sword| player.offers().contains(&sword)), swords.map(|sword| sword == next));
        assert_eq!(player.open_recipe(next).tap(X).count(next), 1);
    }
    assert_eq!([Item::Plank, Item::Stone, Item::Iron].map(|item| player.count(item)), [5; 3]);
}

#[test]
fn the_trader_sells_for_coins_and_nobody_else_does() {
    let mut player = Stage::generated(1).facing(Block::Trader).with(Item::Coin, 13).play();
    player.press(X).expect(Screen::Craft).open_recipe(Item::Flask).tap(X);
    assert_eq!([Item::Flask, Item::Coin].map(|item| player.count(item)), [1, 1]);
    assert_told(player.tap(X), Refusal::Lacking);
    assert_eq!([Item::Flask, Item::Coin].map(|item| player.count(item)), [1, 1]);

    player.tap(Z).expect(Screen::Play).tap(Z).tap(Z).expect(Screen::Craft);
    assert!(!player.offers().contains(&Item::Flask));
}

#[test]
fn the_frog_follows_at_your_heels() {
    let stage = Stage::island("@... ....");
    let mut player = stage.play();
    assert_eq!(player.walk(Dir::Right, 3, NONE).world().frog.actor.cell, stage.at(2, 0));
    assert_eq!(player.walk(Dir::Down, 1, NONE).world().frog.actor.cell, stage.at(3, 0));
}
