//! Palettes, music and sounds.

use crate::common::*;
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::view::{menus::Setting, panels::Tab, title::Start};
use campcraft_tools::{Player, input::*};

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
        assert_eq!((player.tap(RIGHT).screen().palette, player.app.options.colors().info().name), (palette, name));
    }
    let last = player.screen().palette;
    assert_eq!(player.tap(RIGHT).screen().palette, ours);
    assert_eq!(player.tap(LEFT).screen().palette, last);
}

#[test]
fn options_reach_the_disk_with_the_next_save_and_never_alone() {
    let mut player = scene("@F", &[]);
    player.open_tab(Tab::Options).set(Setting::Colors).set(Setting::Music).set(Setting::Back).tap(Z).tap(Z);
    assert_eq!(player.console().disk_writes(), 0);
    let (options, palette) = (player.app.options, player.screen().palette);
    player.rest().reboot();
    assert_eq!((player.app.options, player.screen().palette), (options, palette));
    assert!(!options.music());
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
