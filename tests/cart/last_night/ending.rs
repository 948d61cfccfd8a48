//! The dawn that wins the game, and what follows it.

use super::{burning_camp, veteran};
use campcraft::app::Screen;
use campcraft::catalog::{Goal, Item};
use campcraft::view::panels::tale::{ENDING_PAGES, PAGE_FRAMES};
use campcraft::world::{DAY, NIGHT};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Console, Player, bot::Bot};

/// On the ending's first page.
fn victor() -> Player {
    let mut player = burning_camp().time(DAY + NIGHT - 30).play();
    player.hold_until(NONE, |player| player.app.screen == Screen::Ending);
    player
}

#[test]
fn the_ending_tells_the_nights_the_level_and_the_credits_over_the_camp() {
    let mut player = victor();
    for page in 1..=ENDING_PAGES {
        player.expect(Screen::Ending).wait(150).assert_screen(&format!("ending-{page}")).tap(X);
    }
    player.expect(Screen::Play);
}

#[test]
fn a_press_left_over_from_the_fight_turns_no_page() {
    let mut player = victor();
    for _ in 0..70 {
        player.tap(X);
    }
    assert!(player.expect(Screen::Ending).app.cursor < PAGE_FRAMES);
}

#[test]
fn the_pages_turn_by_themselves_and_the_win_is_saved() {
    let mut player = victor();
    let island = player.island();
    player.wait((ENDING_PAGES * PAGE_FRAMES) as u32 + 2).expect(Screen::Play);

    let player = Player::continuing(player.disk());
    assert!(player.world().story.has(Goal::Defend));
    assert_eq!((player.count(Item::Ember), player.world().story.nights), (0, 5));
    assert_eq!(player.app.game.compass.goal, Goal::Roam);
    assert_eq!(player.island(), island);
}

#[test]
fn switching_off_during_the_credits_keeps_the_win() {
    assert!(Player::continuing(victor().wait(60).disk()).world().story.has(Goal::Defend));
}

#[test]
fn the_nights_are_quiet_after_the_ending() {
    let monsters_come = |has_won: bool| {
        let mut stage = veteran(1).time(DAY);
        stage.world.story.goals |= if has_won { 7 << Goal::Beacon as u32 } else { 0 };
        let mut player = stage.play();
        (0..30).any(|_| player.wait(60).world().creatures.living().any(|creature| creature.is_monster()))
    };
    assert!(monsters_come(false));
    assert!(!monsters_come(true));
}

#[test]
fn a_whole_night_is_won_on_the_cart() {
    let disk = veteran(2).disk();
    let mut bot = Bot::continuing(&disk).unwrap();
    bot.win_last_night().unwrap();
    let mut console = Console::boot(&disk);
    console.play(&bot.replay());
    assert!(Player::continuing(console.disk()).world().story.has(Goal::Defend));
}
