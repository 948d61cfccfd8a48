//! Day and night, shelter, sleep and regrowth.

use super::{BEFORE_DAWN, HUT, assert_told, see_dawn};
use campcraft::catalog::{Block, Event, Item};
use campcraft::world::{Cell, DAY, DUSK, NIGHT};
use campcraft_tools::input::{NONE, RIGHT, X};
use campcraft_tools::{Player, Stage, pixel_of};

/// The sum of the colour indexes in the middle of a tile. They run from dark to light.
fn brightness(player: &Player, cell: Cell) -> u32 {
    let ((x, y), screen) = (pixel_of(player.world(), cell), player.screen());
    (0..64).map(|at| u32::from(screen.pixel(x as usize - 4 + at % 8, y as usize - 4 + at / 8))).sum()
}

#[test]
fn dusk_is_announced_and_the_palette_fades() {
    assert_told(Stage::island("@F").time(DUSK - 5).play().wait(10), Event::Dusk);
    let [noon, dusk, night] =
        [DAY / 2, (DUSK + DAY) / 2, DAY + NIGHT / 2].map(|time| Stage::island("@F").time(time).play().screen().palette);
    assert!(noon != dusk && dusk != night && night != noon);
}

#[test]
fn night_has_its_own_music() {
    let tune = |time| -> Vec<_> {
        Stage::island(HUT).time(time).play().wait(240).take_tones().iter().map(|tone| tone.frequency).collect()
    };
    assert_eq!(tune(100), tune(DAY / 2));
    assert_ne!(tune(100), tune(DAY));
}

#[test]
fn a_lantern_lights_the_ground_around_it_at_night() {
    let stage = Stage::island("@...s .....").holding(Item::Lantern, 1).time(DAY);
    let mut player = stage.play();
    let dark = brightness(&player, stage.at(4, 0));
    assert!(brightness(player.click_on(stage.at(4, 1)).wait(60), stage.at(4, 0)) > dark);
}

#[test]
fn closing_the_last_gap_makes_a_shelter() {
    let mut player = Stage::island(".+#. +F@. .^o.").holding(Item::Door, 1).play();
    assert!(!player.world().is_sheltered);
    assert_told(player.press(X), Event::Sheltered);
}

#[test]
fn a_shelter_lets_you_sleep_until_dawn_and_saves() {
    let mut player = Stage::island(HUT).time(DAY).play();
    assert_told(player.press(X), Event::Saved);
    let story = Player::continuing(player.disk()).world().story;
    assert!(story.nights == 1 && story.time < 10, "{story:?}");
}

#[test]
fn by_day_or_with_no_shelter_the_campfire_only_saves() {
    for (picture, time) in [(HUT, 1000), (".#. #F. .#.", DAY), (".#. #FT .#.", DAY), (".#. #F~ .#.", DAY)] {
        let mut player = Stage::island(picture).time(time).play();
        assert_told(player.press(X), Event::Saved);
        assert!(player.world().story.nights == 0 && player.world().story.time > time, "{picture}");
    }
}

#[test]
fn a_door_that_is_held_open_is_no_shelter() {
    let mut player = Stage::island(".###. #F@/D .###.").holding(Item::Wall, 1).play();
    assert!(player.world().is_sheltered);
    assert!(!player.press(X).world().is_sheltered);
}

#[test]
fn plants_grow_back_at_dawn_on_their_own_sites_only() {
    for (picture, regrows) in [("@t", true), ("@b", true), ("@c", true), ("@p", true), ("@s", false)] {
        let stage = Stage::island(picture).time(BEFORE_DAWN);
        let (mut player, site) = (stage.play(), stage.at(1, 0));
        let plant = player.block(site);
        assert_ne!(player.press(X).block(site), plant);
        assert_eq!(see_dawn(&mut player).block(site) == plant, regrows, "{picture}");
        assert_eq!(player.world().story.nights, 1);
    }
}

#[test]
fn nothing_grows_back_beside_or_over_what_is_built() {
    for picture in ["@t#", "@t+", "@tL", "@tF"] {
        let stage = Stage::island(picture).time(BEFORE_DAWN);
        assert_eq!(see_dawn(stage.play().press(X)).block(stage.at(1, 0)), Block::Grove, "{picture}");
    }
    let stage = Stage::island("@t").with(Item::Sand, 1).time(BEFORE_DAWN);
    let mut player = stage.play();
    player.press(X).hold_item(Item::Sand).press(X);
    assert_eq!(see_dawn(&mut player).block(stage.at(1, 0)), Block::Sand);
}

#[test]
fn no_tree_grows_where_you_stand_or_are_stepping() {
    for frames_to_spare in [4, 30] {
        let stage = Stage::island("@t").time(BEFORE_DAWN);
        let mut player = stage.play();
        player.press(X).hold_until(NONE, |player| player.world().story.time == DAY + NIGHT - frames_to_spare);
        see_dawn(player.press(RIGHT));
        assert_eq!((player.hero().cell, player.block(stage.at(1, 0))), (stage.at(1, 0), Block::Grove));
    }
}

#[test]
fn the_first_night_brings_glooms_to_the_fence_and_the_goal_line_stays_up_for_them() {
    let picture = "......... ......... ..+++++.. ..+...+.. ..+.F.+.. ..+...+.. ..++D++.. ......... .........";
    let mut player = Stage::island(picture).time(DUSK).play();
    let at_fence = |player: &Player| {
        player.monsters().iter().filter(|it| it.actor.cell.box_distance(player.hero().cell) == 3).count()
    };
    player.hold_until(NONE, |player| at_fence(player) >= 2).assert_screen("first-night");
    assert!(player.world().story.time < DAY && player.app.game.compass.goal != campcraft::catalog::Goal::Sleep);
    assert_eq!(player.wait(1200).hearts(), campcraft::world::FULL);
}
