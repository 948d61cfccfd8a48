//! Frog, from the title: the cavern as a world of its own.

use super::dig_to_the_chest;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Question, Realm, Species};
use campcraft::generate::{LAST_SHELF, ROPE_END, SHELF_EVERY};
use campcraft::view::layout::{ANSWERS, TABS, TITLE};
use campcraft::view::panels::{Tab, title::Start};
use campcraft::world::Cell;
use campcraft_tools::bot::Bot;
use campcraft_tools::input::{DOWN, MOUSE_LEFT, MOUSE_RIGHT, NONE, Point, RIGHT, UP, X, Z};
use campcraft_tools::{Player, Stage};

use crate::common::entry;

/// Rows of the bag's last tab.
pub const SAVE_NOW: i32 = 1;
const TO_THE_ROPE: i32 = 2;
pub const QUIT: i32 = 3;
const START_ANEW: i32 = 1;

/// A new cavern over `disk`, once the frog has landed.
pub fn new_cavern(disk: &[u8]) -> Player {
    let mut player = Player::boot(disk);
    player.start(Start::Frog).wait(90);
    player
}

fn winner() -> Player {
    let mut player = Stage::frog(7).with_picks().above_chest().play();
    assert_eq!(dig_to_the_chest(&mut player).question(), Question::StartAnew);
    player
}

#[test]
fn one_press_starts_it_and_its_goal_line_leads_through_the_picks() {
    let mut player = new_cavern(&[]);
    assert_eq!((player.world().realm, player.app.game.compass.goal), (Realm::Frog, Goal::Jump));
    player.assert_screen("frog").tap(Z).assert_screen("frog-bag").tap(Z);
    assert_eq!(player.offers(), [Item::LeafPick]);
    player.tap(Z).open_tab(Tab::Quit).assert_screen("frog-menu");
}

#[test]
fn the_bot_makes_both_picks_and_finds_the_chest() {
    let mut bot = Bot::continuing(&Stage::frog(3).disk()).unwrap();
    bot.find_treasure().unwrap();
    assert_eq!((bot.times(Event::Triumphed), bot.app().game.compass.goal), (1, Goal::Burrow));
}

#[test]
fn nothing_hurts_and_nothing_starves_but_the_fly_still_comes() {
    let mut player = new_cavern(&[]);
    player.leave_cart().hold(RIGHT, 30);
    assert_eq!(player.world().creatures.living().count(), 0);
    let overhead = player.wait(30).hero().cell.offset(0, -2);
    player.hold_until(NONE, |player| {
        player
            .world()
            .creatures
            .living()
            .any(|it| it.species == Species::Fly && it.actor.cell == overhead && it.actor.pixels_left < 4)
    });
    assert!(player.tap(UP | X).saw(Event::Caught));
    assert!(!player.wait(30_000).saw(Event::Fainted) && !player.saw(Event::Hurt));
}

#[test]
fn a_pointer_starts_it_digs_builds_and_saves() {
    let mut player = Player::boot(&[]);
    let floor = player.click(entry(&TITLE, Start::Frog as i32)).wait(90).hero().cell.offset(0, 1);
    assert_eq!(player.click_on(floor).wait(30).count(Item::Mud), 1);
    let above = player.click((22, 152)).hero().cell.offset(0, -2);
    assert_eq!(player.click_on(above).block(above), Block::Mud);
    player.press(MOUSE_RIGHT).click(entry(&TABS, Tab::Quit as i32)).click(entry(&ANSWERS[3], SAVE_NOW));
    assert!(player.expect(Screen::Play).saw(Event::Saved));
    assert_eq!(Player::continuing(player.disk()).block(above), Block::Mud);
}

/// Where a player would hold the button, to go where the goal line points.
fn way_to_point(player: &Player) -> Point {
    let (compass, here) = (player.app.game.compass, player.hero().cell);
    let place = if compass.has_place { compass.place } else { player.world().treasure };
    let across = (place.x() - here.x()).signum();
    let is_rock = |y| player.block(Cell::new(here.x() + across, y)) == Block::Bedrock;
    let is_hanging = is_rock((here.y() / SHELF_EVERY * SHELF_EVERY).min(LAST_SHELF) + 1);
    match () {
        () if across == 0 || is_rock(here.y()) && is_hanging => (80, 128),
        () if is_rock(here.y()) => (80, 20),
        () => (80 + 60 * across as i16, 72),
    }
}

#[test]
fn a_pointer_alone_crosses_the_galleries_to_the_treasure() {
    for number in 1..=5 {
        let mut player = Stage::frog(number).with_picks().play_on_host();
        let start = player.frames();
        while !player.saw(Event::Triumphed) {
            assert!(player.frames() < start + 5 * 60 * 60, "cavern {number} stops it at {:?}", player.hero().cell);
            player.point(way_to_point(&player)).hold(MOUSE_LEFT, 2);
        }
    }
}

#[test]
fn the_bag_leads_back_to_the_rope_and_changes_nothing_else() {
    let mut player = Stage::frog(7).above_chest().play();
    let cavern = player.island();
    player.open_tab(Tab::Quit).choose(TO_THE_ROPE).expect(Screen::Play);
    assert_eq!((player.hero().cell, player.island()), (ROPE_END, cavern));
}

#[test]
fn after_the_chest_the_frog_may_keep_digging_and_the_chest_stays_gone() {
    let mut player = winner();
    let chest = player.assert_screen("frog-won").choose(0).wait(600).world().treasure;
    let mut player = Player::continuing(player.disk());
    assert_eq!((player.block(chest), player.wait(1).app.game.compass.goal), (Block::Cave, Goal::Burrow));
}

#[test]
fn starting_anew_takes_the_hold_and_makes_another_world() {
    let mut player = winner();
    let number = player.world().story.seed;
    player.cursor_to(START_ANEW).tap(X).wait(20).hold(X, 30).wait(1).expect(Screen::Question);
    player.choose(START_ANEW).expect(Screen::Play).wait(600).hold(DOWN, 1);
    let saved = Player::continuing(player.disk());
    assert_ne!(saved.world().story.seed, number);
    assert_eq!((saved.block(saved.world().treasure), saved.count(Item::StonePick)), (Block::Chest, 0));
}
