//! Palettes, music and sounds.

use crate::common::*;
use crate::save_layout::disk;
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item};
use campcraft::view::{panels::Tab, panels::menus::Setting, panels::title::Start};
use campcraft_tools::{Player, Stage, input::*};

#[test]
fn minicrafts_four_palettes_follow_ours_under_their_right_names() {
    let mut player = Player::boot(&[]);
    let ours = player.start(Start::Options).screen().palette;
    for (name, palette) in [
        (Text::PALETTE_GREY, [0x000000, 0x5d5d5d, 0xb5b5b5, 0xffffff]),
        (Text::PALETTE_MIST_GB, [0x2d1b00, 0x0e606e, 0x5ab9a8, 0xc4f0c2]),
        (Text::PALETTE_AYY4, [0x00303b, 0xff7777, 0xffce96, 0xf1f2da]),
        (Text::PALETTE_AGB, [0x1e4959, 0x3ba155, 0xa0c76f, 0xebe0b2]),
    ] {
        assert_eq!((player.tap(RIGHT).screen().palette, player.app.disk.options.colors().info().name), (palette, name));
    }
    let last = player.screen().palette;
    assert_eq!(player.tap(RIGHT).screen().palette, ours);
    assert_eq!(player.tap(LEFT).screen().palette, last);
}

#[test]
fn an_option_changed_on_the_title_is_there_at_the_next_start() {
    assert!(!fault("options-lost").reboot().app.disk.options.music());
}

#[test]
fn a_disk_with_only_options_counts_as_blank() {
    let mut player = Player::boot(&[]);
    let palette = player.start(Start::Options).set(Setting::Colors).screen().palette;
    assert_eq!((player.disk()[0], player.disk()[952] >> 6), (1, 3), "Minicraft's version, and mode 3");
    assert_eq!((player.reboot().screen().palette, player.cursor()), (palette, Start::Adventure as i32));
    assert_eq!(player.notice(), None);
    assert_told(player.start(Start::Classic).rest(), Event::Saved);
}

#[test]
fn an_option_is_kept_at_once_beside_the_saved_world_and_not_the_one_in_play() {
    for name in ["06-house", "13-logs-128", "campcraft/format-1", "campcraft/adventure-1"] {
        let mut player = Player::continuing(&disk(name));
        let saved = (player.island(), player.world().hero.bag, player.world().story);
        let options = player.cheat("RDUXZ").open_tab(Tab::Options).set(Setting::Shake).app.disk.options;
        assert!(player.disk()[..950] == disk(name)[..950]);
        player.reboot().tap(X);
        assert!(
            player.app.disk.options == options && (player.island(), player.world().hero.bag) == (saved.0, saved.1),
            "{name}"
        );
        assert_eq!(player.world().story.seed, saved.2.seed);
    }
}

#[test]
fn an_option_changed_below_ground_leaves_the_waiting_island_whole() {
    let mut player = Stage::generated(1).with(Item::Sand, 1).facing(Block::Well).play();
    let island = player.cheat("LRLRL").island();
    player.press(X).open_tab(Tab::Options).set(Setting::Music).tap(Z).tap(Z).tap(Z);
    assert!(!Player::boot(player.disk()).app.disk.options.music());
    assert_told(player.open_tab(Tab::Quit).answer(true), Event::Saved);
    assert!(player.island() == island);
}

#[test]
fn an_option_is_never_written_over_a_damaged_or_foreign_disk_and_says_so() {
    for bad in [b"HISCORE 9000".to_vec(), disk("campcraft/format-1")[..1000].to_vec()] {
        let mut player = Player::boot(&bad);
        assert_eq!(player.start(Start::Options).set(Setting::Music).notice(), Some(Text::NOTICE_OPTIONS_WAIT));
        assert_eq!(player.disk_writes(), 0);
    }
}

/// Whether anything can be heard while idle for a second, and then while moving the cursor.
fn heard(player: &mut Player) -> [bool; 2] {
    player.wait(60).take_tones();
    let mut listen = |buttons| player.tap(buttons).wait(60).take_tones().iter().any(|tone| tone.volume != 0);
    [listen(NONE), listen(UP)]
}

#[test]
fn music_and_sounds_have_separate_switches() {
    let mut player = Player::boot(&[]);
    assert_eq!(heard(player.start(Start::Options).set(Setting::Music)), [false, true]);
    assert_eq!(heard(player.set(Setting::Sounds)), [false, false]);
    assert_eq!(heard(player.set(Setting::Music)), [true, true]);
}

#[test]
fn the_credits_lead_back_to_the_options_and_those_to_where_they_were_opened() {
    let mut player = Player::boot(&[]);
    player.start(Start::Options).set(Setting::Credits).expect(Screen::Guide).tap(X).expect(Screen::Options);
    player.tap(Z).expect(Screen::Title).start(Start::Farm).open_tab(Tab::Options).tap(Z).expect(Screen::Bag);
}
