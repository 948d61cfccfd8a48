//! A disk that says its worlds are kept elsewhere, as the page's does, and what the title says of any disk.

use crate::common::assert_told;
use crate::disk_properties::sealed;
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Event, Question};
use campcraft::view::panels::{Tab, menus::Setting, title::Start};
use campcraft_tools::input::{DOWN, RIGHT, X};
use campcraft_tools::{Player, Stage};

const OPTIONS: usize = 951;
const KEPT: u8 = 0x80;
const MUSIC_OFF: u8 = 0x08;

fn with_options(disk: &[u8], options: u8) -> Vec<u8> {
    let mut disk = disk.to_vec();
    disk[OPTIONS] = options;
    sealed(&disk)
}

fn save_a_new_world(player: &mut Player) -> &mut Player {
    player.start(Start::Classic).wait(20).press(RIGHT).press(RIGHT).press(X)
}

#[test]
fn each_new_world_takes_a_kept_disk_without_asking() {
    let mut player = Player::boot(&with_options(&Stage::generated(9).disk(), KEPT));
    for _ in 0..2 {
        assert_told(save_a_new_world(&mut player).expect(Screen::Play), Event::Saved);
        player.open_tab(Tab::Quit).expect(Screen::Title);
    }
}

#[test]
fn a_disk_that_is_swapped_for_a_kept_one_is_still_asked_about() {
    let other = Stage::generated(9).disk();
    let mut player = Player::boot(&with_options(&other, KEPT));
    assert_eq!(save_a_new_world(player.swap_disk(&other)).expect(Screen::Question).question(), Question::Replace);
}

#[test]
fn a_kept_disks_options_are_taken_up_at_once_and_leave_nothing_unsaved() {
    let disk = Stage::generated(9).disk();
    let mut player = Player::continuing(&with_options(&disk, KEPT));
    assert!(!player.swap_disk(&with_options(&disk, KEPT | MUSIC_OFF)).wait(1).app.disk.options.music());
    player.open_tab(Tab::Quit).expect(Screen::Title);
}

#[test]
fn a_won_cavern_on_a_kept_disk_is_saved_and_another_takes_no_hold() {
    let disk = with_options(&Stage::frog(7).with_picks().above_chest().disk(), KEPT);
    let mut player = Player::continuing(&disk);
    player.hold_until(DOWN | X, |player| player.app.screen == Screen::Question);
    assert!(player.question() == Question::AnotherCavern && player.disk() != disk);
    assert_ne!(player.choose(1).expect(Screen::Play).world().story.seed, 7);
}

#[test]
fn new_worlds_count_from_a_blank_disks_number() {
    let mut blank = Player::boot(&[]).start(Start::Options).set(Setting::Music).disk().to_vec();
    let island = |disk: &[u8]| Player::boot(&sealed(disk)).start(Start::Adventure).world().story.seed;
    let first = island(&blank);
    // A number's lowest bit comes first.
    blank[954] = 0b0010_0000;
    assert_eq!(island(&blank), first + 4);
}

#[test]
fn the_title_says_which_kind_of_world_continue_holds() {
    let worlds = [(Stage::frog(7), Text::MENU_FROG), (Stage::generated(1), Text::MENU_ADVENTURE)];
    for (stage, mode) in worlds.into_iter().chain([(Stage::classic("@F"), Text::MENU_CLASSIC)]) {
        assert_eq!(Player::boot(&stage.disk()).app.screens.title.saved_mode, mode);
    }
    let mut player = Player::boot(&[]);
    player.start(Start::Frog).wait(400).open_tab(Tab::Quit).choose(3).wait(20).assert_screen("title-frog");
}

#[test]
fn frog_says_saved_only_once_the_frogs_place_is() {
    let mut player = Player::boot(&[]);
    assert!(!player.start(Start::Frog).wait(400).world().is_unsaved);
    let cell = player.hero().cell;
    assert!(player.hold(RIGHT, 20).hero().cell != cell && player.world().is_unsaved);
    assert!(!player.wait(400).world().is_unsaved);
    assert_eq!(Player::continuing(player.disk()).hero().cell, player.hero().cell);
}
