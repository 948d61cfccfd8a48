//! The dawn that wins the game, and what follows it.

use super::{camp_before, eager, kindle, rout};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Raid};
use campcraft::play::raid::raiders_left;
use campcraft::view::panels::tale::{ENDING_PAGES, PAGE_FRAMES};
use campcraft::world::{DAY, LAIR};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Player, Stage, trials};

const QUEST: u32 = Raid::COUNT as u32;

/// On the ending's first page.
fn victor() -> Player {
    let mut stage = trials::before(Raid::Last, 1).time(DAY);
    trials::fort(&mut stage.world);
    let mut player = stage.play();
    rout(&mut player).hold_until(NONE, |player| player.app.screen == Screen::Ending);
    player
}

fn after(raids: u32) -> Stage {
    camp_before(Raid::Last, Block::Fence, &[]).quest(LAIR, raids)
}

#[test]
fn the_ending_tells_the_nights_the_level_and_the_credits_over_the_camp() {
    let mut player = victor();
    for page in 1..=ENDING_PAGES {
        player.expect(Screen::Ending).wait(150).assert_host_screen(&format!("ending-{page}")).tap(X);
    }
    player.expect(Screen::Play);
}

#[test]
fn a_press_left_over_from_the_fight_turns_no_page() {
    let mut player = victor();
    for _ in 0..70 {
        player.hurry().tap(X);
    }
    assert!(player.expect(Screen::Ending).app.screens.ending.frames < PAGE_FRAMES);
}

#[test]
fn the_pages_turn_by_themselves_and_the_win_is_saved_with_the_ember() {
    let mut player = victor();
    let island = player.island();
    player.wait((ENDING_PAGES * PAGE_FRAMES) as u32 + 2).expect(Screen::Play);

    let player = Player::continuing(player.disk());
    assert_eq!((player.count(Item::Ember), player.world().story.raids), (1, QUEST));
    assert_eq!(player.app.game.compass.goal, Goal::Roam);
    assert_eq!(player.island(), island);
}

#[test]
fn switching_off_during_the_credits_keeps_the_win() {
    assert!(Player::continuing(victor().wait(60).disk()).world().story.has(Goal::Defend));
}

#[test]
fn only_the_fourth_raid_brings_the_credits_and_the_count_stops_at_255() {
    for (won, then_won) in [(2, 3), (3, 4), (4, 5), (254, 255), (255, 255)] {
        let mut player = after(won).play();
        let is_ending = rout(&mut player).wait(2).app.screen == Screen::Ending;
        assert_eq!((Player::continuing(player.disk()).world().story.raids, is_ending), (then_won, then_won == QUEST));
    }
}

#[test]
fn the_nights_are_quiet_after_the_ending() {
    let monsters_come = |raids| {
        let mut player = after(raids).time(DAY).play();
        (0..30).any(|_| player.wait(60).world().monster_count() > 0)
    };
    assert!(monsters_come(QUEST - 1) && !monsters_come(QUEST));
}

#[test]
fn each_raid_after_the_credits_is_harder_than_the_last() {
    let strength = |won| {
        let mut player = eager(after(won)).play_on_host();
        kindle(&mut player, Event::Kindled);
        let first = player.wait_for(Event::Summoned).monsters()[0];
        (raiders_left(player.world()), first.species, first.dots)
    };
    let strengths: Vec<_> = (QUEST - 1..=u8::MAX.into()).map(strength).collect();
    assert!(strengths.is_sorted_by(|one, next| one.0 < next.0), "{strengths:?}");
    let brutes =
        Vec::from_iter(strengths.iter().filter(|it| it.1 == campcraft::catalog::Species::Brute).map(|it| it.2));
    assert!(brutes.is_sorted() && brutes.first() < brutes.last(), "{brutes:?}");
}

#[test]
fn the_map_counts_the_raids_that_are_won() {
    after(12).holding(Item::Map, 1).facing(Block::Well).play().take_out(Item::Map).assert_screen("map-raids");
}
