//! Going down, taking the stairs and coming home.

use super::at_the_stairs;
use crate::disk_properties::Drive;
use campcraft::app::{App, Question, Screen};
use campcraft::catalog::{Block, Event, Goal, Item, Realm, Species};
use campcraft::console::Cart;
use campcraft::input::STARTLE_FRAMES;
use campcraft::view::panels::Tab;
use campcraft::world::{Dir, FULL, LAIR};
use campcraft_tools::input::{Buttons, DOWN, NONE, UP, X};
use campcraft_tools::{Player, Stage};

/// The answers at the stairs.
const DEEPEST: i32 = 1;
const TOP: i32 = 2;

/// The whole game on the host, where a test can put the hero past the rooms.
struct Shortcut {
    app: Box<App>,
    drive: Drive,
}

impl Shortcut {
    /// On the deepest floor that is open.
    fn new(floors: u32) -> Self {
        let drive = Drive { disk: at_the_stairs(1, floors).with(Item::Coin, 20).disk(), ..Drive::default() };
        let mut game = Self { app: bytemuck::zeroed_box(), drive };
        game.press(NONE).press(X).press(X);
        if floors > 0 {
            game.press(DOWN).press(X);
        }
        assert_eq!(game.floor(), Some(floors));
        game
    }

    fn press(&mut self, buttons: Buttons) -> &mut Self {
        for held in [buttons].into_iter().chain([NONE; STARTLE_FRAMES as usize]) {
            self.app.update(&mut self.drive, held.into());
        }
        self
    }

    fn floor(&self) -> Option<u32> {
        let world = &self.app.game.world;
        (world.realm == Realm::Ruins).then_some(world.floor.number)
    }

    fn put_ahead(&mut self, block: Block) -> &mut Self {
        let world = &mut self.app.game.world;
        world.grid.set(world.hero.front(), block);
        self
    }

    fn fell_keeper(&mut self) -> &mut Self {
        let world = &mut self.app.game.world;
        let behind_boulder = world.hero.front().step(Dir::Up);
        world.creatures.dismiss_monsters();
        world.grid.lay_ground(behind_boulder, Block::CryptFloor);
        world.creatures.spawn(Species::Keeper, behind_boulder).unwrap().level = 1;
        self.put_ahead(Block::Boulder).press(UP)
    }

    fn faint(&mut self) -> &mut Self {
        self.app.game.world.vitals.health = 0;
        self.press(NONE)
    }
}

#[test]
fn the_stairs_are_shut_without_the_key() {
    let mut player = Stage::island(1).facing(Block::Stairs).play();
    assert!(player.press(X).take_events().contains(&Event::Locked));
    assert_eq!(player.world().realm, Realm::Island);
}

#[test]
fn going_home_keeps_the_key_and_the_island_and_the_next_descent_is_new() {
    let mut player = at_the_stairs(1, 0).play();
    let (island, time) = (player.island(), player.world().story.time);
    let first = player.press(X).wait(600).island();
    assert!(player.open_tab(Tab::Quit).answer(true).wait(2).take_events().contains(&Event::Saved));
    let mut player = Player::continuing(player.disk());
    assert_eq!((player.count(Item::Key), player.island()), (1, island));
    assert!(player.world().story.time - time < 60, "the clock ran below");
    assert_eq!(player.press(X).world().realm, Realm::Ruins);
    assert_ne!(player.island(), first);
}

#[test]
fn each_floors_stairs_save_the_haul_and_a_later_descent_may_skip_the_floor() {
    let (mut game, island) = (Shortcut::new(0), at_the_stairs(1, 0).play().island());
    for cleared in 1..=LAIR {
        game.put_ahead(Block::Coins).press(UP).put_ahead(Block::Stairs).press(X);
        assert_eq!((game.floor(), game.drive.writes), (Some(cleared), cleared));
        for (answer, number) in [(DEEPEST, cleared), (TOP, 0)] {
            let mut player = Player::continuing(&game.drive.disk);
            assert!(player.island() == island && u32::from(player.count(Item::Coin)) == 20 + 4 * cleared);
            let world = player.press(X).expect(Screen::Question).cursor_to(answer).tap(X).world();
            assert_eq!((world.realm, world.floor.number, world.story.floors), (Realm::Ruins, number, cleared));
        }
    }
}

#[test]
fn clearing_the_top_floor_again_forgets_no_deeper_one() {
    let mut game = Shortcut::new(2);
    game.app.game.world.floor.number = 0;
    assert_eq!(game.put_ahead(Block::Stairs).press(X).floor(), Some(1));
    assert_eq!(Player::continuing(&game.drive.disk).world().story.floors, 2);
}

#[test]
fn a_save_that_fails_at_the_stairs_says_so_and_keeps_the_floor_cleared() {
    let mut game = Shortcut::new(0);
    game.drive.fails = true;
    game.put_ahead(Block::Stairs).press(X);
    assert_eq!((game.app.screen, game.app.save_skipped), (Screen::Play, true));
    assert_eq!((game.floor(), game.app.game.world.story.floors), (Some(1), 1));
}

#[test]
fn fainting_with_a_floors_key_leaves_a_floor_with_a_key_of_its_own() {
    let mut game = Shortcut::new(1);
    assert_eq!(game.put_ahead(Block::Key).press(UP).app.game.world.floor.keys, 1);
    assert_eq!(game.faint().floor(), None);
    let mut player = Player::continuing(&game.drive.disk);
    assert_eq!((player.count(Item::Key), player.count(Item::Coin), player.world().vitals.health), (1, 10, FULL));
    let stairs = player.world().grid.find(player.hero().cell, Block::Stairs).unwrap();
    let side = stairs.neighbours().find(|&cell| player.route(cell).is_some()).unwrap();
    player.walk_to(side).face(side.toward(stairs)).press(X).answer(true);
    assert_eq!((player.world().floor.number, player.world().floor.keys), (1, 0));
    assert!(player.island().contains(&Block::Key));
}

#[test]
fn the_ember_comes_home_and_is_saved_whether_the_hero_leaves_or_faints() {
    for faints in [false, true] {
        let mut game = Shortcut::new(LAIR);
        assert_eq!(game.fell_keeper().press(NONE).app.question, Question::Ember);
        let game = if faints { game.press(X).faint() } else { game.press(DOWN).press(X) };
        let player = Player::continuing(&game.drive.disk);
        assert_eq!((game.floor(), player.count(Item::Ember), player.count(Item::Key)), (None, 1, 1));
    }
}

#[test]
fn the_keeper_promises_no_ember_to_a_hero_who_has_it_or_has_won() {
    for won in [false, true] {
        let mut game = Shortcut::new(LAIR);
        let world = &mut game.app.game.world;
        (world.bag[Item::Ember], world.story.goals) = (u8::from(!won), u32::from(won) << Goal::Defend as u32);
        assert_eq!(game.fell_keeper().app.question, Question::KeeperAgain);
        assert_eq!(game.app.game.world.bag[Item::Ember], u8::from(!won));
    }
}

#[test]
fn the_lair_is_called_the_lair_and_leaving_tells_of_the_key() {
    at_the_stairs(1, LAIR)
        .play()
        .press(X)
        .answer(true)
        .assert_screen("lair")
        .open_tab(Tab::Quit)
        .assert_screen("leave-ruins");
}

#[test]
fn fainting_before_the_keeper_falls_leaves_it_to_be_fought_again() {
    let mut player = at_the_stairs(1, LAIR).play();
    player.press(X).answer(true).open_tab(Tab::Quit).answer(true).wait(2).press(X).answer(true);
    assert!(player.world().creatures.living().any(|it| (it.species, it.level) == (Species::Keeper, 12)));
    let fainted = Player::continuing(&Shortcut::new(LAIR).faint().drive.disk);
    assert_eq!((fainted.world().story.floors, fainted.count(Item::Key)), (LAIR, 1));
}

/// Carts without the ruins kept "has caught a fly" in the bit that is now `Goal::Kindle`.
#[test]
fn an_older_save_does_not_wake_to_the_last_night() {
    let mut stage = Stage::island(1);
    stage.world.story.goals = 1 << 18 | 1 << Goal::Treasure as u32;
    let story = stage.play().world().story;
    assert!(story.has(Goal::Treasure) && !story.is_besieged());
}

/// The disk was saved at the credits by the first cart with an ending. Never make it again.
#[test]
fn a_kept_win_still_loads() {
    let mut player = Player::continuing(include_bytes!("../../saves/campcraft/adventure-won.disk"));
    let (story, fire) = (player.world().story, player.world().campfire);
    assert_eq!((story.seed, story.floors, story.has(Goal::Defend)), (1, LAIR, true));
    assert_eq!([Item::Key, Item::IronSword, Item::Bow, Item::Ember].map(|item| player.count(item)), [1, 1, 1, 0]);
    assert_eq!([(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| player.block(fire.offset(x, y))), [Block::Lantern; 4]);
    assert_eq!(player.wait(1).app.game.now.compass.goal, Goal::Roam);
}
