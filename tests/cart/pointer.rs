//! The mouse, and a finger on a phone.

use crate::common::*;
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Item};
use campcraft::view::layout::{BAGS, CRAFT, HOTBARS, OPTIONS, PANEL_HINTS, TAB_COUNT, TABS, TITLE};
use campcraft::view::{panels::Tab, panels::menus::Setting, panels::title::Start};
use campcraft::world::Dir;
use campcraft_tools::{Player, Stage, at, input::*};

const BAG_LABEL: Point = (143, 136);

fn holding_walls() -> Player {
    let mut player = Stage::classic("@").with(Item::Wall, 50).play();
    player.hold_item(Item::Wall);
    player
}

#[test]
fn a_click_mines_through_walls() {
    let mut player = Stage::classic("@#...T").play();
    player.click_on(at(5, 0)).assert_scene("@#....");
}

#[test]
fn a_click_reaches_every_corner_of_the_view() {
    let mut player = holding_walls();
    for (pixel, cell) in [((0, 0), at(-7, -6)), ((159, 0), at(7, -6)), ((0, 130), at(-7, 5)), ((159, 130), at(7, 5))] {
        assert_eq!(player.click(pixel).block(cell), Block::Wall, "{pixel:?}");
    }
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_clears_the_same_way() {
    let mut player = holding_walls();
    player.point_at(at(0, 1)).hold(MOUSE_LEFT, 5).point_at(at(5, 1)).hold(MOUSE_LEFT, 1).wait(1);
    player.assert_scene("@...... ######.");
    player.hold_item(Item::Pickaxe).point_at(at(4, 1)).hold(MOUSE_LEFT, 5).point_at(at(1, 1)).hold(MOUSE_LEFT, 1);
    player.assert_scene("@...... #....#.");
}

#[test]
fn neither_a_click_nor_a_drag_buries_the_hero() {
    let mut player = holding_walls();
    assert_eq!(player.click_on(at(0, 0)).notice(), Some(Text::REFUSAL_HERO_IN_THE_WAY));
    player.point_at(at(-1, 0)).hold(MOUSE_LEFT, 5).point_at(at(1, 0)).hold(MOUSE_LEFT, 1);
    assert_eq!([-1, 0, 1].map(|x| player.block(at(x, 0))), [Block::Wall, Block::Grass, Block::Wall]);
}

#[test]
fn a_drag_never_takes_the_campfire() {
    let mut player = Stage::classic("@TFT").play();
    player.point_at(at(1, 0)).hold(MOUSE_LEFT, 5).point_at(at(3, 0)).hold(MOUSE_LEFT, 1).assert_scene("@.F.");
}

#[test]
fn a_click_on_the_hotbar_holds_that_item_and_builds_nothing() {
    let mut player = Stage::classic("@").with(Item::Wall, 1).play();
    player.point(entry(&HOTBARS[0], 1)).hold(MOUSE_LEFT, 10).point_at(at(2, 2)).hold(MOUSE_LEFT, 10).wait(1);
    player.click(entry(&HOTBARS[0], 7));
    assert_eq!((player.world().hero.held, player.count(Item::Wall)), (Item::Wall, 1));
}

#[test]
fn the_hotbar_stays_put_under_a_double_click() {
    let mut player = Player::continuing(&fault_disk("hotbar-moves"));
    let once = player.click((150, 152)).world().hero.held;
    assert_eq!(fault("hotbar-moves").world().hero.held, once);
}

#[test]
fn an_emptied_stack_keeps_its_slot_until_the_pointer_leaves_the_hotbar() {
    let mut player = Stage::classic("@").with(Item::Fence, 1).with(Item::Wall, 1).with(Item::Sand, 1).play();
    player.hold_item(Item::Fence).press(X);
    let slot = entry(&HOTBARS[0], 2);
    assert_eq!([(); 2].map(|()| player.click(slot).world().hero.held), [Item::Wall; 2]);
    assert_eq!(player.point((80, 40)).wait(1).click(slot).world().hero.held, Item::Sand);
}

#[test]
fn the_pointer_reaches_every_item_of_a_full_hotbar_in_the_catalogues_order() {
    let mut player = Stage::classic("@F").play();
    player.press(X).cheat("RDUXZ");
    let last_slot = entry(&HOTBARS[0], HOTBARS[0].entries() - 1);
    let held = [(); 3].map(|()| player.point((80, 40)).wait(1).click(last_slot).world().hero.held);
    assert_eq!(held, [Item::Campfire, Item::Map, Item::Guide]);
}

#[test]
fn a_right_click_opens_the_bag_then_crafting_then_closes() {
    let mut player = Stage::classic("@").play();
    for screen in [Screen::Bag, Screen::Craft, Screen::Play] {
        player.point((80, 40)).tap(MOUSE_RIGHT).expect(screen);
    }
}

#[test]
fn a_middle_click_names_the_tile_and_leaves_it() {
    let mut player = Stage::classic("@..T").play();
    assert_eq!(player.point_at(at(3, 0)).press(MOUSE_MIDDLE).notice(), Some(Text::NOTICE_NAMED));
    player.assert_screen("named-tile").assert_scene("@..T");
}

#[test]
fn the_mouse_alone_crafts_many_and_builds() {
    let mut player = Stage::classic("@").with(Item::Sand, 10).play();
    player.point((80, 40)).tap(MOUSE_RIGHT).click(entry(&TABS, Tab::Craft as i32));
    assert_eq!(player.point(entry(&CRAFT, 2)).hold(MOUSE_LEFT, 70).wait(1).count(Item::Wall), 5);
    player.click(entry(&TABS, Tab::Bag as i32)).click(entry(&BAGS[0], TAB_COUNT + Item::Wall as i32));
    assert_eq!(
        player.expect(Screen::Play).wait(5).count(Item::Wall),
        5,
        "the click that closes the bag builds nothing"
    );
    player.click_on(at(2, 0)).assert_scene("@.#");
}

#[test]
fn the_mouse_alone_works_the_title_and_the_options() {
    let mut player = Player::boot(&[]);
    player.click((5, 5)).expect(Screen::Title).click(entry(&TITLE, Start::Options as i32));
    assert!(!player.click(entry(&OPTIONS, Setting::Music as i32)).app.disk.options.music());
    player.click(entry(&OPTIONS, Setting::Back as i32)).click(entry(&TITLE, Start::Classic as i32));
    player.expect(Screen::Play);
}

#[test]
fn x_acts_at_the_pointers_bracket_until_an_arrow_takes_the_aim() {
    let mut player = Stage::classic("@T.T.T").play();
    player.point_at(at(3, 0)).wait(2).press(X).assert_scene("@T...T");
    // A thumb on the X button moves the pointer, and not the bracket.
    player.point_at(at(5, 0)).wait(2).point((140, 200)).press(X | MOUSE_LEFT).assert_scene("@T....");
    player.point_at(at(2, 2)).wait(2).press(RIGHT).press(X).assert_scene("@.....");
}

#[test]
fn a_resting_pointer_leaves_the_menus_to_the_pad() {
    let mut player = Player::boot(&[]);
    assert_eq!(player.point(entry(&TITLE, Start::Options as i32)).wait(2).cursor(), Start::Options as i32);
    player.start(Start::Classic).expect(Screen::Play);

    let mut player = Stage::classic("@").with(Item::Sand, 2).with(Item::Log, 1).play();
    player.point(entry(&CRAFT, 0)).wait(2).open_recipe(Item::Wall).wait(5).tap(X);
    assert_eq!((player.count(Item::Wall), player.count(Item::Log)), (1, 1));
}

/// The web runtime reports a thumb on its gamepad as a pad button and a left click at once.
#[test]
fn a_thumb_on_the_gamepad_walks_and_never_builds() {
    for thumb in [(30, 120), (30, 200), (-40, 120)] {
        let mut player = holding_walls();
        player.point(thumb).hold(DOWN | MOUSE_LEFT, 20);
        // It slides over the pad's dead centre on its way to another arrow.
        player.point((thumb.0, thumb.1 - 8)).hold(MOUSE_LEFT, 20).hold(RIGHT | MOUSE_LEFT, 20).wait(20);
        assert_eq!((player.count(Item::Wall), player.hero().cell), (50, at(1, 1)));
    }
}

#[test]
fn a_thumb_on_the_x_button_builds_in_front_and_not_under_the_thumb() {
    let mut player = holding_walls();
    player.point((140, 120)).hold(X | MOUSE_LEFT, 10).wait(5);
    player.assert_scene("@#");
    assert_eq!((player.count(Item::Wall), player.hero().facing), (49, Dir::Right));
}

#[test]
fn a_touch_that_starts_off_the_screen_never_builds() {
    let mut player = holding_walls();
    player.point((80, 170)).hold(MOUSE_LEFT, 10).point((80, 110)).hold(MOUSE_LEFT, 10).wait(5);
    assert_eq!(player.count(Item::Wall), 50);
}

#[test]
fn a_tap_on_a_z_hint_does_what_z_does_and_builds_nothing() {
    let (mut player, z_hint) = (holding_walls(), entry(&PANEL_HINTS, 1));
    for (hint, screen) in [(BAG_LABEL, Screen::Bag), (z_hint, Screen::Craft), (z_hint, Screen::Play)] {
        player.point(hint).hold(MOUSE_LEFT, 8).wait(5).expect(screen);
    }
    assert_eq!(player.count(Item::Wall), 50);
}
