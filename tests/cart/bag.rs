//! The hotbar, the bag, and quitting from it.

use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Item::*, Question};
use campcraft::view::panels::Tab;
use campcraft::world::Dir;
use campcraft_tools::input::*;
use campcraft_tools::{Stage, at};

#[test]
fn z_opens_the_bag_when_let_go_then_crafting_then_closes() {
    let mut player = Stage::classic("@").play();
    player.hold(Z, 30).expect(Screen::Play).wait(1).expect(Screen::Bag);
    player.tap(Z).expect(Screen::Craft).tap(Z).wait(5).expect(Screen::Play);
}

#[test]
fn z_with_left_or_right_scrolls_through_the_usable_items_owned_without_moving() {
    let mut player = Stage::classic("@").with(Log, 1).with(Plank, 1).with(Wall, 1).with(Sand, 1).play();
    for (arrow, items) in [(RIGHT, [Wall, Sand, Map, Guide, Pickaxe]), (LEFT, [Guide, Map, Sand, Wall, Pickaxe])] {
        assert_eq!(items.map(|_| player.hold(Z, 1).hold(Z | arrow, 3).world().hero.held), items);
    }
    // Z comes up before the arrow does.
    player.hold(LEFT, 20).wait(1).expect(Screen::Play);
    assert_eq!((player.hero().cell, player.hero().facing), (at(0, 0), Dir::Right));
}

#[test]
fn below_z_with_down_holds_the_pickaxe_without_moving() {
    let mut player = Stage::ruins("@").with(Pie, 1).play();
    let before = (player.hero().cell, player.hero().facing);
    player.hold_item(Pie).hold(Z, 1).hold(Z | DOWN, 20).wait(1).expect(Screen::Play);
    assert_eq!((player.world().hero.held, (player.hero().cell, player.hero().facing)), (Pickaxe, before));
}

#[test]
fn z_with_up_holds_the_pickaxe_without_moving() {
    let mut player = Stage::classic("@").with(Wall, 1).with(Sand, 1).play();
    player.hold_item(Sand).hold(Z, 1).hold(Z | UP, 20).wait(1).expect(Screen::Play);
    assert_eq!((player.world().hero.held, player.hero().cell, player.hero().facing), (Pickaxe, at(0, 0), Dir::Right));
}

#[test]
fn choosing_a_block_in_the_bag_holds_it_without_placing_it() {
    let mut player = Stage::classic("@").with(Glass, 1).play();
    player.take_out(Glass).wait(10).expect(Screen::Play);
    assert_eq!((player.world().hero.held, player.count(Glass)), (Glass, 1));
}

#[test]
fn choosing_an_empty_slot_says_so_and_choosing_an_ingredient_opens_crafting() {
    let mut player = Stage::classic("@").play();
    player.take_out(Roof).expect(Screen::Bag);
    assert_eq!((player.world().hero.held, player.notice()), (Pickaxe, Some(Text::REFUSAL_NONE_LEFT)));
    let mut player = Stage::classic("@").with(Plank, 4).play();
    assert_eq!(player.take_out(Plank).expect(Screen::Craft).tap(X).count(Fence), 1);
}

#[test]
fn quitting_warns_of_unsaved_work_and_staying_is_the_default() {
    let mut player = Stage::classic("@T").play();
    player.press(X).open_tab(Tab::Quit).expect(Screen::Question);
    assert_eq!(player.question(), Question::Quit);
    assert_eq!(player.tap(X).expect(Screen::Bag).count(Log), 1);
    player.tap(X).answer(true).expect(Screen::Title);
    player.tap(X).expect(Screen::Play).assert_scene("@T");
}

#[test]
fn crafting_and_building_count_as_unsaved_work() {
    Stage::classic("@").with(Log, 1).play().craft_up_to(Plank, 4).tap(Z).open_tab(Tab::Quit).expect(Screen::Question);
    Stage::classic("@").with(Wall, 1).play().hold_item(Wall).press(X).open_tab(Tab::Quit).expect(Screen::Question);
}

#[test]
fn quitting_asks_nothing_after_a_save() {
    Stage::classic("@TF").play().press(X).rest().open_tab(Tab::Quit).expect(Screen::Title);
}
