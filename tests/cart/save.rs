//! Saving at the campfire, and finding it all there again.

use crate::save_layout::{BLOCKS, Saved, disk};
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Colors, Event, Item, Question};
use campcraft::view::{panels::Tab, panels::menus::Setting, panels::title::Start};
use campcraft::world::{Cell, Dir};
use campcraft_tools::{Player, Stage, input::*};
use std::collections::BTreeSet;

fn options(player: &Player) -> (Colors, bool, bool) {
    let options = player.app.disk.options;
    (options.colors(), options.music(), options.sounds())
}

#[test]
fn the_two_tiles_that_minicraft_loses_survive_a_reload() {
    let corner = [Cell::new(48, 49), Cell::new(49, 49)];
    // Minicraft takes one of their bits from the top of the log count.
    for logs in [0, 128] {
        for block in BLOCKS.into_iter().filter(|&block| block != Block::Tree) {
            let item = block.info().yields;
            let bag: Vec<_> = item.map(|item| (item, 2)).into_iter().chain([(Item::Log, logs)]).collect();
            let mut player =
                Player::continuing(&Stage::classic_at(Cell::new(45, 47), "F@").with_all(&bag).minicraft_disk());
            // With 128 logs, Minicraft's disk opens with a wall here.
            player.click_on(corner[0]);
            if let Some(item) = item {
                player.hold_item(item).click_on(corner[0]).click_on(corner[1]);
            }
            player.rest().reboot().start(Start::Continue);
            assert_eq!(corner.map(|cell| player.block(cell)), [block; 2], "with {logs} logs");
            assert_eq!(player.count(Item::Log), logs);
        }
    }
}

#[test]
fn every_tile_the_bag_and_the_hero_survive_a_reload() {
    let worlds =
        (0..4).map(Player::classic).chain(["06-house", "16-dense"].map(|name| Player::continuing(&disk(name))));
    for mut player in worlds {
        let campfire = player.world().campfire;
        player.walk_to(campfire).face(Dir::Up).hold_item(Item::Guide);
        let before = Saved::of(&player);
        player.press(X);
        assert_eq!(player.notice(), Some(Text::NOTICE_SAVED));
        assert_eq!(Saved::of(&player), before);
        player.reboot().tap(X).expect(Screen::Play);
        assert_eq!(Saved::of(&player), before);
        assert_eq!((player.hero().facing, player.world().hero.held), (Dir::Up, Item::Guide));
    }
}

#[test]
fn every_new_world_saves_a_number_of_its_own() {
    let number = |disk: &[u8]| Player::continuing(disk).world().story.seed;
    let (mut player, mut numbers) = (Player::boot(&[]), BTreeSet::new());
    // Each is chosen after just as long on the title as the last.
    for start in [Start::Classic, Start::Farm, Start::Classic, Start::Farm] {
        player.reboot().start(start).rest();
        if player.app.screen == Screen::Question {
            player.answer(true);
        }
        assert!(number(player.disk()) != 0 && numbers.insert(number(player.disk())));
        let first = player.disk()[954..956].to_vec();
        assert_eq!(player.reboot().tap(X).rest().disk()[954..956], first);
    }
}

#[test]
fn options_set_on_the_title_outlast_continue() {
    let mut player = Player::boot(&disk("campcraft/format-1"));
    player.start(Start::Options).set(Setting::Colors).set(Setting::Back).start(Start::Continue);
    assert_eq!(options(&player).0, Colors::Agb);
}

#[test]
fn a_save_in_format_1_opens_whole() {
    let player = Player::continuing(&disk("campcraft/format-1"));
    assert_eq!(Saved::of(&player), Saved::described("campcraft/format-1"));
    assert_eq!((player.hero().facing, player.world().hero.held), (Dir::Up, Item::Roof));
    assert_eq!(options(&player), (Colors::Ayy4, false, false));
}

#[test]
fn playing_and_quitting_a_new_world_or_the_farm_writes_nothing() {
    for disk in [Vec::new(), disk("06-house")] {
        for start in [Start::Classic, Start::Farm] {
            let mut player = Player::boot(&disk);
            let campfire = player.start(start).world().campfire;
            player.walk_to(campfire.offset(-1, 0)).press(X).open_tab(Tab::Quit).answer(true).expect(Screen::Title);
            assert_eq!(player.disk_writes(), 0);
        }
    }
}

#[test]
fn a_blank_disk_is_taken_without_asking() {
    for blank in [&[][..], &[0; 1024]] {
        let mut player = Player::boot(blank);
        player.start(Start::Classic).rest().expect(Screen::Play);
        assert_eq!((player.notice(), player.disk_writes()), (Some(Text::NOTICE_SAVED), 1));
    }
}

#[test]
fn the_first_save_over_another_world_asks_and_the_default_is_no() {
    for start in [Start::Classic, Start::Farm] {
        let mut player = Player::boot(&disk("06-house"));
        player.start(start).rest().expect(Screen::Question);
        assert_eq!(player.question(), Question::Replace);
        if start == Start::Farm {
            player.assert_screen("save-replace");
        }
        player.tap(X).expect(Screen::Play).rest().expect(Screen::Question).tap(Z).expect(Screen::Play);
        assert_eq!(player.disk_writes(), 0);

        let world = Saved::of(&player);
        player.rest().answer(true).expect(Screen::Play).rest().expect(Screen::Play);
        assert_eq!(player.disk_writes(), 2, "the second save needs no question");
        assert_eq!(Saved::of(player.reboot().start(Start::Continue)), world);
    }
}

#[test]
fn a_new_world_asks_before_replacing_the_one_saved_a_moment_ago() {
    let mut player = Player::classic(0);
    player.rest().open_tab(Tab::Quit).start(Start::Classic).rest().expect(Screen::Question);
    assert_eq!((player.question(), player.disk_writes()), (Question::Replace, 1));
}

#[test]
fn a_failed_write_is_reported_and_the_work_is_still_there_to_save() {
    let mut player = Player::continuing(&disk("06-house"));
    let world = Saved::of(player.cheat("RDUXZ"));
    player.fail_disk_writes(true).rest().expect(Screen::Question).assert_screen("save-failed");
    assert_eq!(player.question(), Question::SaveFailed);
    assert!(!player.saw(Event::Saved));
    player.tap(X).expect(Screen::Play);
    assert_eq!((player.notice(), player.world().is_unsaved), (None, true));

    player.fail_disk_writes(false).rest().reboot().start(Start::Continue);
    assert_eq!(Saved::of(&player), world);
}
