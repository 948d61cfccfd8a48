//! A disk that can't be opened says why, and stays as it is until the player agrees to replace it.

use crate::disk_properties::sealed;
use crate::save_layout::{MINICRAFT_BYTES, POSITIONS, Saved, disk};
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::Question;
use campcraft::save::Contents;
use campcraft::view::panels::title::Start;
use campcraft_tools::{Player, input::*};

const FORMAT: usize = 950;
const MODE: usize = 952;
const CHECKSUM: usize = 1022;

fn ours() -> Vec<u8> {
    disk("campcraft/format-1")
}

fn with_byte(mut disk: Vec<u8>, index: usize, value: u8) -> Vec<u8> {
    disk[index] = value;
    disk
}

fn flipped(index: usize, mask: u8) -> Vec<u8> {
    with_byte(ours(), index, ours()[index] ^ mask)
}

/// Continue shows `screen`, and a new world saves over the disk only after a yes.
#[track_caller]
fn assert_refused(disk: &[u8], contents: Contents, screen: &str) {
    let mut player = Player::boot(disk);
    assert_eq!((player.notice(), player.cursor()), (Some(Text::NOTICE_BAD_DISK), Start::Adventure as i32));
    player.start(Start::Continue).expect(Screen::Question);
    assert_eq!(player.app.disk.contents, contents);
    player.assert_screen(screen).tap(X).expect(Screen::Title);

    player.start(Start::Classic).rest().expect(Screen::Question);
    assert_eq!((player.question(), player.app.disk.contents), (Question::Replace, contents));
    player.tap(X).expect(Screen::Play);
    assert_eq!((player.disk(), player.disk_writes()), (disk, 0));
    player.rest().answer(true).reboot().start(Start::Continue).expect(Screen::Play);
}

#[test]
fn a_short_disk_says_that_it_is_cut_short() {
    for length in [1, 500, MINICRAFT_BYTES - 1] {
        assert_refused(&ours()[..length], Contents::Short, "disk-short");
    }
}

#[test]
fn a_disk_from_another_game_says_so() {
    for foreign in [b"HISCORE 9000".to_vec(), vec![0xff; 1024], with_byte(disk("06-house"), 0, 0)] {
        assert_refused(&foreign, Contents::Foreign, "disk-foreign");
    }
}

#[test]
fn a_later_format_says_that_it_is_newer() {
    assert_refused(&sealed(&flipped(FORMAT, 0x0e)), Contents::Newer, "disk-newer");
}

#[test]
fn a_hero_or_campfire_off_the_map_is_named() {
    for index in POSITIONS..MINICRAFT_BYTES {
        assert_refused(&with_byte(disk("06-house"), index, 50), Contents::OffMap, "disk-off-map");
    }
    assert_refused(&sealed(&with_byte(ours(), POSITIONS + 2, 255)), Contents::OffMap, "disk-off-map");
}

#[test]
fn a_damaged_disk_with_nowhere_to_stand_only_says_that_it_is_damaged() {
    assert_refused(&with_byte(ours(), POSITIONS, 200), Contents::Damaged, "disk-damaged");
}

#[test]
fn one_wrong_bit_or_a_cut_tail_is_noticed_and_salvage_is_declined_by_default() {
    let flips = [1, 500, 938, FORMAT, MODE, 1000, CHECKSUM + 1].map(|index| flipped(index, 2));
    for damaged in flips.into_iter().chain([953, 1020].map(|length| ours()[..length].to_vec())) {
        assert_refused(&damaged, Contents::Salvage, "disk-salvage");
    }
}

#[test]
fn salvage_opens_the_buildings_and_asks_again_before_saving_over_the_disk() {
    let damaged = flipped(1000, 1);
    let mut player = Player::boot(&damaged);
    player.start(Start::Continue).answer(true).expect(Screen::Play);
    assert_eq!(Saved::of(&player), Saved::decode(&damaged));
    player.rest().expect(Screen::Question);
    assert_eq!((player.question(), player.disk_writes()), (Question::Replace, 0));
    player.answer(true).reboot().start(Start::Continue);
    assert_eq!(Saved::of(&player), Saved::decode(&damaged));
}
