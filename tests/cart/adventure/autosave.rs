//! Whose disk a new Adventure takes at dawn. The host plays alone, so that the clock can be moved on.

use crate::last_night::burning_camp;
use campcraft::app::{App, Question, Screen};
use campcraft::console::{Cart, Console, DISK_BYTES};
use campcraft::view::tale::{ENDING_PAGES, PAGE_FRAMES};
use campcraft::view::title::Start;
use campcraft::world::{DAY, NIGHT};
use campcraft_tools::input::{Buttons, DOWN, NONE, X};
use campcraft_tools::{Player, Stage};

struct Drive(Vec<u8>);

impl Console for Drive {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        bytes[..self.0.len()].copy_from_slice(&self.0);
        self.0.len()
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        self.0 = bytes.to_vec();
        true
    }

    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}

struct Sitting(Box<App>, Drive);

impl Sitting {
    fn over(disk: &[u8]) -> Self {
        let mut player = Player::boot(disk);
        player.start(Start::Adventure).expect(Screen::Play);
        Self(player.app, Drive(disk.to_vec()))
    }

    fn tap(&mut self, buttons: Buttons) -> &mut Self {
        for down in [buttons, NONE] {
            self.0.update(&mut self.1, down.into());
        }
        self
    }

    fn next_dawn(&mut self) -> Screen {
        self.0.game.world.story.time = DAY + NIGHT - 1;
        self.tap(NONE).0.screen
    }

    fn nights_saved(&self) -> u32 {
        Player::continuing(&self.1.0).world().story.nights
    }
}

#[test]
fn dawn_takes_a_blank_disk_without_asking() {
    let mut sitting = Sitting::over(&[]);
    assert_eq!((sitting.next_dawn(), sitting.nights_saved()), (Screen::Play, 1));
}

#[test]
fn dawn_asks_once_about_another_world_and_no_means_no() {
    let other = Stage::island(9).disk();
    let mut sitting = Sitting::over(&other);
    assert_eq!((sitting.next_dawn(), sitting.0.question), (Screen::Question, Question::Replace));
    assert_eq!(sitting.tap(X).next_dawn(), Screen::Play);
    assert!(sitting.1.0 == other);
}

#[test]
fn after_a_yes_every_dawn_saves() {
    let mut sitting = Sitting::over(&Stage::island(9).disk());
    assert_eq!(sitting.next_dawn(), Screen::Question);
    assert_eq!(sitting.tap(DOWN).tap(X).nights_saved(), 1);
    assert_eq!((sitting.next_dawn(), sitting.nights_saved()), (Screen::Play, 2));
}

#[test]
fn a_win_that_was_kept_off_the_disk_still_counts_as_unsaved() {
    let other = Stage::island(9).disk();
    let mut sitting = Sitting::over(&other);
    assert_eq!(sitting.next_dawn(), Screen::Question);
    sitting.tap(X).0.game.world = *burning_camp().world;
    assert_eq!(sitting.next_dawn(), Screen::Ending);
    for _ in 0..ENDING_PAGES * PAGE_FRAMES {
        sitting.tap(NONE);
    }
    assert!(sitting.0.screen == Screen::Play && sitting.0.game.now.unsaved && sitting.1.0 == other);
}
