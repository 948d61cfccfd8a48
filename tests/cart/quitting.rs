//! Quit, and what it offers when the disk lacks something.

use crate::raids::{fenced_camp, kindled};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Item, Question, Refusal};
use campcraft::view::panels::Tab;
use campcraft::world::DAY;
use campcraft_tools::input::{DOWN, NONE, X};
use campcraft_tools::{Player, Stage};

const SAVE_AND_QUIT: i32 = 2;

#[test]
fn quit_saves_on_the_way_if_asked_to_even_with_the_campfire_in_the_bag() {
    let stage = Stage::island("@F");
    let mut player = stage.play();
    player.press(X).open_tab(Tab::Quit).choose(SAVE_AND_QUIT).expect(Screen::Title);
    assert_eq!((player.disk_writes(), player.tap(X).block(stage.at(1, 0))), (1, Block::Campfire));
}

#[test]
fn saving_on_the_way_out_still_asks_before_replacing_another_world() {
    let mut player = Stage::classic("@T").play();
    player.press(X).swap_disk(&Stage::generated(9).disk()).open_tab(Tab::Quit).choose(SAVE_AND_QUIT);
    assert_eq!(player.fork().answer(false).expect(Screen::Bag).disk_writes(), 0);
    assert_eq!(player.answer(true).expect(Screen::Title).reboot().tap(X).count(Item::Log), 1);
}

#[test]
fn a_save_that_fails_on_the_way_out_stays_in_the_world() {
    let mut player = Stage::classic("@T").play();
    player.press(X).fail_disk_writes(true).open_tab(Tab::Quit).choose(SAVE_AND_QUIT);
    assert_eq!((player.question(), player.app.session.in_world), (Question::SaveFailed, true));
}

#[test]
fn quitting_unsaved_takes_a_hold() {
    let mut player = Stage::classic("@T").play();
    player.press(X).open_tab(Tab::Quit).tap(DOWN).tap(X).tap(X).expect(Screen::Question);
    player.answer(true).expect(Screen::Title);
}

#[test]
fn a_world_whose_disk_was_swapped_counts_as_unsaved() {
    Stage::classic("@").play().swap_disk(&Stage::generated(9).disk()).open_tab(Tab::Quit).expect(Screen::Question);
}

#[test]
fn quit_says_why_when_there_is_no_saving() {
    let mut carrying = Stage::classic("@F").play();
    carrying.press(X);
    let mut raided = kindled(fenced_camp());
    let mut threatened = Stage::island("@T F.").time(DAY).play();
    threatened.press(X).hold_until(NONE, |player| player.has_monster_within(4));
    let assert_reason = |player: &mut Player, reason: Refusal| {
        let app = &player.open_tab(Tab::Quit).expect(Screen::Question).app;
        assert_eq!(
            (app.screens.question.question, app.screens.question.words.subject()),
            (Question::QuitUnsaved, *reason.info())
        );
    };
    assert_reason(&mut carrying, Refusal::Carrying);
    assert_reason(&mut threatened, Refusal::Threatened);
    assert_reason(&mut raided, Refusal::InRaid);
    raided.assert_screen("quit-raided");
}
