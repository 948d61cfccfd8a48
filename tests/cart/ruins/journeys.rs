//! Going down, taking the stairs and coming home.

use super::at_the_stairs;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Question, Raid, Realm, Refusal, Species};
use campcraft::view::panels::Tab;
use campcraft::world::{CreatureId, DAY, Dir, FULL, LAIR};
use campcraft_tools::input::{UP, X};
use campcraft_tools::{Player, Stage};

/// The answers at the stairs.
const DEEPEST: i32 = 1;
const CLEARED: i32 = 2;

/// On the deepest floor that is open, and on the host alone, where a test can put the hero past the rooms.
fn at_depth(floors: u32) -> Player {
    let mut player = at_the_stairs(1, floors).with(Item::Coin, 20).play();
    player.leave_cart().press(X);
    if floors > 0 {
        player.choose(DEEPEST);
    }
    assert_eq!(floor(&player), Some(floors));
    player
}

fn floor(player: &Player) -> Option<u32> {
    (player.world().realm == Realm::Ruins).then_some(player.world().floor.number)
}

fn put_ahead(player: &mut Player, block: Block) -> &mut Player {
    let front = player.hero().front();
    player.world_mut().grid.set(front, block);
    player
}

fn fell_keeper(player: &mut Player) -> &mut Player {
    let world = player.world_mut();
    let behind_boulder = world.hero.actor.front().step(Dir::Up);
    world.creatures.dismiss_monsters();
    world.grid.lay_ground(behind_boulder, Block::Floor);
    world.creatures.spawn(Species::Keeper, behind_boulder).unwrap().dots = 1;
    put_ahead(player, Block::Boulder)
        .press(UP)
        .hold_until(campcraft_tools::input::NONE, |player| player.app.screen == Screen::Question)
}

#[test]
fn the_stairs_are_shut_without_the_key() {
    let mut player = Stage::generated(1).facing(Block::Stairs).play();
    assert!(player.press(X).saw(Refusal::Locked));
    assert_eq!(player.world().realm, Realm::Island);
}

#[test]
fn going_home_keeps_the_key_and_the_island_and_the_next_descent_is_new() {
    let mut player = at_the_stairs(1, 0).play();
    let (island, time) = (player.island(), player.world().story.time);
    let first = player.press(X).wait(600).island();
    assert!(player.open_tab(Tab::Quit).answer(true).wait(2).saw(Event::Saved));
    let mut player = Player::continuing(player.disk());
    assert_eq!((player.count(Item::Key), player.island()), (1, island));
    assert!(player.world().story.time - time < 60, "the clock ran below");
    assert_eq!(player.press(X).world().realm, Realm::Ruins);
    assert_ne!(player.island(), first);
}

#[test]
fn each_floors_stairs_lead_home_at_nightfall_with_a_shard_a_tale_and_the_haul_saved() {
    for (floors, raid) in (0..LAIR).zip(Raid::all()) {
        let (mut delver, island) = (at_depth(floors), at_the_stairs(1, 0).play().island());
        put_ahead(&mut delver, Block::Coins).press(UP);
        put_ahead(&mut delver, Block::Stairs).press(X);
        assert_eq!((floor(&delver), delver.disk_writes()), (None, 2));
        assert_eq!(delver.tale().map(|tale| tale.text), Some(raid.info().tale));
        let player = Player::continuing(delver.disk());
        assert_eq!([Item::Coin, Item::Shard].map(|item| player.count(item)), [24, 1]);
        assert!(player.island() == island && player.world().story.time >= DAY);
        assert_eq!(player.world().settlers().count() as u32, floors + 1);
    }
}

#[test]
fn a_cleared_floor_can_be_visited_again_and_brings_no_shard_and_no_night() {
    let mut delver = at_the_stairs(1, 2).play();
    assert!(floor(delver.leave_cart().press(X).choose(CLEARED)).is_some_and(|number| number < 2));
    assert_eq!(floor(put_ahead(&mut delver, Block::Stairs).press(X).expect(Screen::Play)), None);
    let story = Player::continuing(delver.disk()).world().story;
    assert_eq!((story.floors, story.has_shard(), story.is_after_dusk()), (2, false, false));
}

#[test]
fn a_save_that_fails_at_the_stairs_says_so_and_keeps_the_floor_cleared() {
    let mut delver = at_depth(0);
    delver.fail_disk_writes(true);
    put_ahead(&mut delver, Block::Stairs).press(X).read_tale();
    assert_eq!((delver.app.screen, delver.app.disk.save_skipped), (Screen::Play, true));
    assert_eq!((floor(&delver), delver.world().story.floors), (None, 1));
}

#[test]
fn fainting_with_a_floors_key_leaves_a_floor_with_a_key_of_its_own() {
    let mut delver = at_depth(1);
    assert_eq!(put_ahead(&mut delver, Block::Key).press(UP).world().floor.keys, 1);
    assert_eq!(floor(delver.faint()), None);
    let mut player = Player::continuing(delver.disk());
    assert_eq!((player.count(Item::Key), player.count(Item::Coin), player.world().hero.vitals.health), (1, 10, FULL));
    player.approach(Block::Stairs).press(X).answer(true);
    assert_eq!((player.world().floor.number, player.world().floor.keys), (1, 0));
    assert!(player.island().contains(&Block::Key));
}

#[test]
fn the_ember_comes_home_and_is_saved_whether_the_hero_leaves_or_faints() {
    for faints in [false, true] {
        let mut delver = at_depth(LAIR);
        assert_eq!(fell_keeper(&mut delver).question(), Question::Ember);
        let delver = if faints { delver.answer(false).faint() } else { delver.answer(true) };
        assert_eq!(delver.tale().map(|tale| tale.text), Some(Raid::Last.info().tale));
        let player = Player::continuing(delver.disk());
        assert_eq!((floor(delver), player.count(Item::Ember), player.count(Item::Key)), (None, 1, 1));
    }
}

#[test]
fn the_keeper_promises_no_ember_to_a_hero_who_has_it() {
    let mut delver = at_depth(LAIR);
    delver.world_mut().hero.bag[Item::Ember] = 1;
    assert_eq!(fell_keeper(&mut delver).question(), Question::KeeperAgain);
    assert_eq!(delver.count(Item::Ember), 1);
}

#[test]
fn the_lair_is_called_the_lair_and_leaving_warns_of_no_key() {
    at_the_stairs(1, LAIR)
        .play()
        .press(X)
        .answer(true)
        .assert_screen("lair")
        .open_tab(Tab::Quit)
        .assert_screen("leave-ruins");
}

#[test]
fn fainting_or_leaving_before_the_keeper_falls_leaves_it_whole_to_be_fought_again() {
    let keeper = |player: &Player| {
        CreatureId::all().find(|&id| player.world().creatures.at(id).species == Species::Keeper).unwrap()
    };
    for faints in [false, true] {
        let mut delver = at_depth(LAIR);
        let wounded = keeper(&delver);
        delver.world_mut().creatures.get(wounded).dots = 1;
        if faints {
            delver.faint();
        } else {
            delver.open_tab(Tab::Quit).answer(true);
        }
        let mut player = Player::continuing(delver.disk());
        assert_eq!((player.world().story.floors, player.count(Item::Key)), (LAIR, 1));
        player.approach(Block::Stairs).press(X).answer(true).open_tab(Tab::Quit).answer(true).press(X).answer(true);
        delver.approach(Block::Stairs).press(X).answer(true);
        for player in [player, delver] {
            assert_eq!(player.world().creatures.at(keeper(&player)).dots, campcraft::catalog::KEEPER_DOTS);
        }
    }
}

/// The disk was saved at the credits by the first cart with an ending. Never make it again.
#[test]
fn a_kept_win_still_loads() {
    let mut player = Player::continuing(include_bytes!("../../saves/campcraft/adventure-won.disk"));
    let (story, fire) = (player.world().story, player.world().campfire);
    assert_eq!((story.seed, story.floors, story.has(Goal::Defend)), (1, LAIR, true));
    assert_eq!([Item::Key, Item::IronSword, Item::Bow, Item::Ember].map(|item| player.count(item)), [1, 1, 1, 1]);
    assert_eq!([(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| player.block(fire.offset(x, y))), [Block::Lantern; 4]);
    assert_eq!((story.raids, player.wait(1).app.game.compass.goal), (4, Goal::Fletcher));
}
