//! Mining and placing with the pad.

use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item};
use campcraft::world::{Cell, Dir};
use campcraft_tools::{Stage, at, input::*};

const BLOCKS: [(char, Item); 6] = [
    ('+', Item::Fence),
    ('^', Item::Roof),
    ('#', Item::Wall),
    ('o', Item::Glass),
    ('s', Item::Sand),
    ('*', Item::Bush),
];

#[test]
fn the_pickaxe_takes_each_block_into_the_bag() {
    for (letter, item) in BLOCKS.into_iter().chain([('T', Item::Log)]) {
        let mut player = Stage::classic(&format!("@{letter}")).play();
        player.press(X).assert_scene("@.");
        assert_eq!((player.count(item), player.notice()), (1, Some(Text::NOTICE_GAINED)));
    }
}

#[test]
fn each_block_is_placed_on_grass_and_uses_up_one() {
    for (letter, item) in BLOCKS {
        let mut player = Stage::classic("@").with(item, 2).play();
        player.hold_item(item).press(X).assert_scene(&format!("@{letter}"));
        assert_eq!(player.count(item), 1);
    }
}

#[test]
fn a_swing_starts_at_once_and_lands_on_its_fourth_frame() {
    let mut player = Stage::classic("@T").play();
    assert_eq!(player.hold(X, 1).take_happenings(), [Event::Swung]);
    player.wait(2).assert_scene("@T");
    player.wait(1).assert_scene("@.");
}

#[test]
fn nothing_is_placed_on_sand_a_bush_a_block_or_the_campfire() {
    for picture in ["@s", "@*", "@T", "@F"] {
        let mut player = Stage::classic(picture).with(Item::Wall, 1).play();
        player.hold_item(Item::Wall).press(X).assert_scene(picture);
        assert_eq!((player.count(Item::Wall), player.notice()), (1, Some(Text::REFUSAL_OCCUPIED)));
    }
}

#[test]
fn the_sea_cannot_be_mined_or_built_on() {
    let mut player = Stage::classic_at(Cell::new(49, 9), "@").with(Item::Sand, 1).play();
    assert_eq!(player.press(X).notice(), Some(Text::REFUSAL_NOTHING_TO_TAKE));
    assert_eq!(player.hold_item(Item::Sand).press(X).notice(), Some(Text::REFUSAL_OCCUPIED));
    assert_eq!((player.block(Cell::new(50, 9)), player.count(Item::Sand)), (Block::Sea, 1));
}

#[test]
fn a_full_stack_leaves_the_block_standing_and_says_so() {
    let mut player = Stage::classic("@# #").with(Item::Wall, 254).play();
    player.press(X).face(Dir::Down).press(X).assert_scene("@. #");
    assert_eq!((player.count(Item::Wall), player.notice()), (255, Some(Text::REFUSAL_STACK_FULL)));
}

#[test]
fn a_line_stops_when_the_stack_runs_out_and_the_item_stays_held() {
    let mut player = Stage::classic(". @").with(Item::Wall, 2).play();
    player.hold_item(Item::Wall).face(Dir::Up).walk(Dir::Right, 4, X);
    player.assert_scene("##... ....@");
    assert_eq!((player.world().hero.held, player.notice()), (Item::Wall, Some(Text::REFUSAL_NONE_LEFT)));
}

#[test]
fn a_held_x_keeps_the_facing_and_builds_past_what_is_in_the_way() {
    let mut player = Stage::classic("..s.T. @").with(Item::Wall, 9).play();
    player.hold_item(Item::Wall).face(Dir::Up).walk(Dir::Right, 5, X);
    player.assert_scene("##s#T#. .....@.");
    assert_eq!((player.hero().facing, player.count(Item::Wall)), (Dir::Up, 5));
}

#[test]
fn a_held_x_builds_behind_a_hero_who_walks_backward() {
    let mut player = Stage::classic("...@").with(Item::Wall, 9).play();
    player.hold_item(Item::Wall).walk(Dir::Left, 3, X).assert_scene("@####.");
}

#[test]
fn a_held_x_tunnels_ahead() {
    let mut player = Stage::classic("@TT.s#.T").play();
    player.walk(Dir::Right, 5, X).assert_scene(".....@.T");
    assert_eq!([Item::Log, Item::Sand, Item::Wall].map(|item| player.count(item)), [2, 1, 1]);
}

#[test]
fn a_hold_neither_takes_the_campfire_nor_saves_on_it() {
    let mut player = Stage::classic("@TF.T").play();
    player.walk(Dir::Right, 4, X).assert_scene("..F.@");
    assert_eq!(player.disk_writes(), 0);
}

#[test]
fn the_campfire_is_carried_to_a_new_site_and_saves_there() {
    let mut player = Stage::classic("@F").play();
    player.press(X).assert_scene("@.");
    assert_eq!(player.count(Item::Campfire), 1);
    player.walk_to(at(1, 0)).press(X);
    assert_eq!(player.disk_writes(), 0, "its old site no longer saves");
    player.hold_item(Item::Campfire).face(Dir::Down).press(X).assert_scene(".@ .F");
    assert_eq!(player.count(Item::Campfire), 0);
    player.rest().reboot().tap(X);
    assert_eq!((player.world().campfire, player.block(at(1, 0))), (at(1, 1), Block::Grass));
}

#[test]
fn x_on_the_campfire_saves_whatever_is_held_or_faced() {
    for item in [Item::Pickaxe, Item::Wall, Item::Map] {
        let mut player = Stage::classic("@FT").with(Item::Wall, 1).play();
        player.hold_item(item).rest().assert_scene(".@T");
        assert_eq!((player.disk_writes(), player.notice()), (1, Some(Text::NOTICE_SAVED)));
    }
}
