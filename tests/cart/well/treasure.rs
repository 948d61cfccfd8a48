//! The croak, the chest, and the choice that follows.

use super::{Choice, above_the_chest, at_the_well, choose, descend, dig_to_the_chest, settled};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Question, Realm};
use campcraft::generate::{FIRST_SHELF, LAST_SHELF, SHELF_EVERY};
use campcraft::play::{rules::goals::Compass, well::treasure_distance};
use campcraft::world::Cell;
use campcraft_tools::input::{DOWN, UP, X};
use campcraft_tools::{Player, Stage, at};

fn winner() -> Player {
    let mut player = above_the_chest(at_the_well());
    assert_eq!(dig_to_the_chest(&mut player).question(), Question::Treasure);
    player
}

#[test]
fn the_frog_croaks_faster_near_the_chest_and_not_at_all_without_one() {
    let croaks = |picture| Stage::well(picture).play().wait(900).times(Event::Croaked);
    let counts = ["@", "@####################C", "@########C", "@#C"].map(croaks);
    assert!(counts[0] == 0 && counts.is_sorted_by(|far, near| far < near), "{counts:?}");
}

#[test]
fn above_the_last_gallery_only_going_down_brings_the_chest_nearer() {
    let mut stage = Stage::frog(1);
    let mut distance = |x, y| {
        stage.world.put_player(Cell::new(x, y));
        treasure_distance(&stage.world)
    };
    assert!(
        distance(1, 21) == distance(48, 21)
            && distance(1, 30) < distance(48, 21)
            && distance(1, 39) != distance(48, 39)
    );
}

#[test]
fn the_croak_is_shown() {
    let mut player = descend(at_the_well());
    player.wait_for(Event::Croaked).assert_screen("well-croak");
    let croaking = player.screen();
    player.leave_cart().app.game.world.frog.hops.silence = 64;
    assert!(player.screen() != croaking);
}

#[test]
fn the_croak_is_heard_over_the_music() {
    let tones = |picture| Stage::well(picture).play().wait(60).take_tones();
    assert_eq!(tones("@#m"), tones("@#s"));
    assert_ne!(tones("@#m"), tones("@#C"));
}

#[test]
fn the_first_treasure_gives_the_key_and_the_frog_may_keep_digging() {
    let mut player = winner();
    let (cell, chest) = (player.assert_host_screen("well-treasure").hero().cell, player.world().treasure);
    choose(&mut player, Choice::KeepDigging);
    assert_eq!((player.count(Item::Key), player.count(Item::Coin), player.block(chest)), (1, 0, Block::Cave));
    assert!(player.world().realm == Realm::Well && player.hero().cell.box_distance(cell) <= 1);
    assert_eq!(player.app.game.compass.goal, Goal::Delve);
    player.hold_until(DOWN | X, |player| player.block(chest.offset(0, 1)) == Block::Cave);
}

#[test]
fn going_home_with_the_treasure_saves_the_win() {
    let mut player = winner();
    let player = Player::continuing(choose(&mut player, Choice::GoHome).disk());
    assert_eq!((player.world().realm, player.count(Item::Key)), (Realm::Island, 1));
    assert!(player.world().story.has(Goal::Treasure) && player.world().story.has(Goal::Well));
}

#[test]
fn a_new_cavern_after_the_treasure_has_a_chest_again() {
    let mut player = winner();
    choose(&mut player, Choice::NewCavern);
    assert_eq!((player.block(player.world().treasure), player.count(Item::Key)), (Block::Chest, 1));
    assert_eq!(player.block(player.hero().cell.offset(0, -1)), Block::Rope);
}

#[test]
fn later_chests_hold_coins_and_a_flask() {
    let mut stage = at_the_well().with(Item::Key, 1);
    stage.world.story.goals = 1 << Goal::Treasure as u32;
    let mut player = above_the_chest(stage);
    assert_eq!(dig_to_the_chest(&mut player).question(), Question::Looted);
    assert_eq!([Item::Key, Item::Coin, Item::Flask].map(|item| player.count(item)), [1, 20, 1]);
}

#[test]
fn a_chest_opens_however_full_the_bag_is() {
    for (coins, flasks) in [(235, 0), (236, 0), (u8::MAX, 7), (0, u8::MAX), (u8::MAX, u8::MAX)] {
        let mut player = settled(Stage::well("@C").with_all(&[(Item::Coin, coins), (Item::Flask, flasks)]));
        player.world_mut().story.goals = 1 << Goal::Treasure as u32;
        assert_eq!(player.hold(X, 1).question(), Question::Looted);
        let found = (player.block(at(1, 0)), player.count(Item::Coin), player.count(Item::Flask));
        assert_eq!(found, (Block::Cave, coins.saturating_add(20), flasks.saturating_add(1)));
        assert_eq!(player.saw(Event::Spilled), coins > 235);
    }
}

#[test]
fn fingers_that_are_still_digging_do_not_answer_the_win() {
    let mut player = above_the_chest(at_the_well());
    player.hold_until(DOWN | X, |player| player.app.screen == Screen::Question);
    player.hurry().wait(1).tap(UP).tap(X).expect(Screen::Question);
    assert_eq!(player.cursor(), 0);
}

#[test]
fn above_each_shelf_the_goal_points_to_its_gap_and_below_the_last_to_the_croak() {
    let mut player = descend(at_the_well().with_picks());
    player.leave_cart().world_mut().story.goals |= 1 << Goal::Swing as u32 | 1 << Goal::Catch as u32;
    for shelf in (FIRST_SHELF..=LAST_SHELF).step_by(SHELF_EVERY as usize) {
        let Compass { goal, has_place, place, .. } = player.wait(64).app.game.compass;
        assert_eq!((goal, has_place, place.y(), player.block(place)), (Goal::Gap, true, shelf, Block::Cave));
        player.world_mut().put_player(place);
    }
    assert_eq!(player.wait(64).app.game.compass.goal, Goal::Treasure);
}
