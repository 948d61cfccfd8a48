//! The cheat prompt and its seven codes.

use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Item::*};
use campcraft_tools::{Player, Stage, at, input::*};

#[test]
fn z_before_the_swing_lands_opens_the_prompt_instead() {
    for frames in 0..=3 {
        let mut player = Stage::classic("@T").play();
        player.hold(X, frames).hold(X | Z, 10).wait(5).expect(Screen::CheatPrompt).assert_scene("@T");
    }
    Stage::classic("@T").play().hold(X, 4).hold(X | Z, 1).expect(Screen::Play).assert_scene("@.");
}

#[test]
fn x_while_z_is_down_opens_the_prompt() {
    Stage::classic("@T").play().hold(Z, 30).hold(X | Z, 10).wait(5).expect(Screen::CheatPrompt).assert_scene("@T");
}

#[test]
fn the_chord_or_a_click_cancels_and_the_next_code_starts_afresh() {
    for (first, then) in [(NONE, X | Z), (X, X | Z), (Z, X | Z), (NONE, MOUSE_RIGHT)] {
        let mut player = Stage::classic("@T").play();
        player.cheat("RD").hold(first, 1).hold(then, 5).wait(5).expect(Screen::Play);
        player.assert_scene("@T");
        assert_eq!(player.cheat("RDUXZ").count(Wall), 255);
    }
}

#[test]
fn the_tree_and_sand_codes_scatter_15_patches_on_grass() {
    for (code, block) in [("LRLRL", Block::Tree), ("ZXUDR", Block::Sand)] {
        let mut player = Player::classic(0);
        let before = player.island();
        let changes: Vec<_> = before.into_iter().zip(player.cheat(code).island()).filter(|(a, b)| a != b).collect();
        assert!((15..=45).contains(&changes.len()), "{changes:?}");
        assert!(changes.iter().all(|&change| change == (Block::Grass, block)), "{changes:?}");
    }
}

#[test]
fn the_tree_code_never_lands_on_the_hero_or_the_campfire() {
    let mut player = Stage::classic("@F").play();
    let grass = |player: &Player| player.island().iter().filter(|&&block| block == Block::Grass).count();
    // Until nearly every tile that can be hit has been.
    while grass(&player) > 100 {
        player.cheat("LRLRL");
    }
    assert_eq!([0, 1].map(|x| player.block(at(x, 0))), [Block::Grass, Block::Campfire]);
}

#[test]
fn the_block_code_fills_six_stacks_and_its_last_z_opens_no_bag() {
    let mut player = Stage::classic("@").with(Log, 3).with(Plank, 4).with(Wall, 5).play();
    player.cheat("RDUXZ").wait(5).expect(Screen::Play);
    assert_eq!([Fence, Roof, Wall, Glass, Bush, Sand].map(|item| player.count(item)), [255; 6]);
    assert_eq!([Log, Plank, Campfire].map(|item| player.count(item)), [3, 4, 0]);
}

#[test]
fn the_speed_code_switches_double_speed_on_and_off() {
    let mut player = Stage::classic("@").play();
    let [normal, fast, again] = [(); 3].map(|()| {
        let from = player.hero().cell;
        let tiles = player.hold(RIGHT, 48).wait(12).hero().cell.steps_to(from);
        player.cheat("DDUUR");
        tiles
    });
    assert_eq!((fast, again), (2 * normal, normal));
    assert!(normal > 0);
}

#[test]
fn jokes_and_wrong_codes_only_show_a_notice() {
    for (code, notice) in [
        ("XXXXX", Text::CHEAT_KISSES),
        ("ZZZZZ", Text::CHEAT_SNORES),
        ("UUUUU", Text::CHEAT_SKY),
        ("UDLRR", Text::REFUSAL_WRONG_CODE),
    ] {
        let mut player = Stage::classic("@T").play();
        player.cheat(code).wait(15).expect(Screen::Play).assert_scene("@T");
        assert_eq!((player.notice(), player.world().is_unsaved), (Some(notice), false));
    }
}
