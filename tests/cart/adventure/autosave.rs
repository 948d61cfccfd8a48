//! Whose disk an Adventure takes when it saves unasked.

use super::{BEFORE_DAWN, assert_told, see_dawn};
use crate::common::{fault, fault_disk, long_fault};
use crate::disk_properties::sealed;
use crate::raids::{camp_before, rout};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Question, Raid};
use campcraft::view::{panels::Tab, panels::menus::Setting};
use campcraft_tools::input::{NONE, X, Z};
use campcraft_tools::{Player, Stage};

fn before_dawn() -> Player {
    Stage::island("F").time(BEFORE_DAWN).play()
}

fn other_world() -> Vec<u8> {
    Stage::generated(9).disk()
}

#[test]
fn dawn_takes_a_blank_disk_without_asking() {
    let options_only =
        Player::boot(&[]).start(campcraft::view::panels::title::Start::Options).set(Setting::Music).disk().to_vec();
    for blank in [vec![], options_only] {
        let mut player = before_dawn();
        assert_told(see_dawn(player.swap_disk(&blank)), Event::Saved);
        assert_eq!(Player::continuing(player.disk()).world().story.nights, 1);
    }
}

#[test]
fn taps_at_dawn_chop_and_leave_another_world_alone() {
    let mut player = long_fault("dawn-replaces-world");
    assert!(player.expect(Screen::Play).disk() == fault_disk("dawn-replaces-world"));
    assert!(player.app.disk.save_skipped && player.saw(Event::Swung));
}

#[test]
fn dawn_skips_a_disk_that_was_swapped_even_for_another_save_of_the_same_world() {
    let own = before_dawn().disk().to_vec();
    let mut one_log_richer = own.clone();
    one_log_richer[938] += 1;
    for swapped in [other_world(), sealed(&one_log_richer), b"HISCORE 9000".to_vec()] {
        let mut player = before_dawn();
        assert_told(see_dawn(player.swap_disk(&swapped)).expect(Screen::Play), Event::SaveSkipped);
        assert_eq!(player.disk_writes(), 0);
        // The disk is ours again once it holds our bytes again.
        assert_told(player.swap_disk(&own).press(X), Event::Saved);
    }
}

#[test]
fn the_hud_says_not_saved_until_a_save_is_made() {
    let mut player = before_dawn();
    see_dawn(player.swap_disk(&other_world())).assert_screen("not-saved");
    assert!(player.wait(600).app.disk.save_skipped);
    assert!(!player.press(X).answer(true).app.disk.save_skipped);
    assert_eq!(Player::continuing(player.disk()).world().story.nights, 1);
}

#[test]
fn a_write_that_fails_at_dawn_opens_no_question() {
    assert_told(see_dawn(before_dawn().fail_disk_writes(true)).expect(Screen::Play), Event::SaveSkipped);
}

#[test]
fn changing_an_option_neither_wins_nor_loses_the_disk() {
    for (disk, outcome) in [(before_dawn().disk().to_vec(), Event::Saved), (other_world(), Event::SaveSkipped)] {
        let mut player = before_dawn();
        player.swap_disk(&disk).open_tab(Tab::Options).set(Setting::Music).tap(Z).tap(Z).tap(Z);
        assert_eq!(player.disk_writes(), 1);
        assert_told(see_dawn(&mut player), outcome);
    }
}

#[test]
fn the_ending_offers_to_save_a_win_that_is_not_on_the_disk() {
    let mut player = camp_before(Raid::Last, Block::Fence, &[3]).play();
    rout(&mut player).swap_disk(&other_world()).hold_until(NONE, |player| player.app.screen == Screen::Ending);
    player.hold_until(NONE, |player| player.app.screen == Screen::Question);
    assert_eq!((player.question(), player.disk_writes()), (Question::Replace, 0));
    assert!(Player::continuing(player.answer(true).disk()).world().story.has(Goal::Defend));
}

#[test]
fn a_fence_built_before_the_first_descent_is_on_the_disk() {
    let player = fault("unsaved-below");
    let fences = |disk: &[u8]| Player::continuing(disk).island().into_iter().filter(|&it| it == Block::Fence).count();
    assert!(player.world().is_below());
    assert_eq!(fences(player.disk()), fences(&fault_disk("unsaved-below")) + 1);
}

/// X leads down the well, into the ruins, or into a raid.
fn about_to_set_out() -> [Stage; 3] {
    let camp = camp_before(Raid::First, Block::Fence, &[3]).holding(Item::Shard, 1);
    let island = || Stage::generated(1).with(Item::Key, 1);
    [island().facing(Block::Well), island().facing(Block::Stairs), camp]
}

#[test]
fn the_island_is_saved_as_it_was_just_before_going_where_no_save_can_be_made() {
    for stage in about_to_set_out() {
        let mut player = stage.play();
        let before = player.wait(100).fork();
        assert_told(player.press(X), Event::Saved);
        assert!(player.world().realm.info().is_visit && player.world().is_unsaved);

        let after = Player::continuing(player.disk());
        assert!(after.island() == before.island());
        assert_eq!((after.hero().cell, after.world().hero.bag), (before.hero().cell, before.world().hero.bag));
        assert!((100..110).contains(&after.world().story.time), "a raid's dusk must not be saved");
    }
}

#[test]
fn setting_out_leaves_another_world_alone_and_asks_nothing() {
    for stage in about_to_set_out() {
        let mut player = stage.play();
        assert_told(player.swap_disk(&other_world()).press(X).expect(Screen::Play), Event::SaveSkipped);
        assert!(player.world().realm.info().is_visit && player.disk() == other_world());
    }
}
