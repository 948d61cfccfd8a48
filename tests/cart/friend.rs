//! The second player, who leads the frog.

use crate::soak::mash::mash;
use campcraft::app::{Screen, screens::friend::LEAD_FRAMES};
use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item, Raid, Species};
use campcraft::console::Devices;
use campcraft::generate;
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, Dir, FULL, LAIR, ROOM_RADIUS};
use campcraft_tools::input::{DOWN, LEFT, NONE, RIGHT, UP, X, Z, second};
use campcraft_tools::{Player, Stage, trials};
use fastrand::Rng;

fn frog(player: &Player) -> Cell {
    player.world().frog.actor.cell
}

/// The second pad alone, with no plan. `between` runs every few frames.
fn mash_second_pad(player: &mut Player, seed: u64, frames: u32, mut between: impl FnMut(&mut Player)) {
    for run in mash(&mut Rng::with_seed(seed), Vec::new(), frames) {
        (0..run.frames).for_each(|_| player.frame(Devices { second_pad: run.devices.pad, ..Devices::default() }));
        between(player);
    }
}

#[test]
fn any_press_takes_the_frog_which_follows_again_after_a_minute_with_no_change() {
    for (button, is_left_down) in [(X, false), (Z, false), (UP, false), (X, true)] {
        let mut player = Stage::island("..@.....").play_on_host();
        assert_eq!(player.hold(second(button), 1).notice(), Some(Text::NOTICE_JOINED));
        let (rest, cell) = (if is_left_down { second(button) } else { NONE }, frog(&player));
        assert_eq!(frog(player.walk(Dir::Right, 2, rest).hold(rest, LEAD_FRAMES - 60)), cell);
        assert_eq!(frog(player.hold(rest, 60).walk(Dir::Right, 1, rest)), player.at(4, 0));
    }
}

#[test]
fn it_hops_over_fences_and_water_but_no_wall_and_is_pulled_along_at_the_screens_edge() {
    let mut player = Stage::island(".@+~.#").play();
    assert_eq!(frog(player.hold(second(RIGHT), 90)), player.at(4, 0));

    let mut player = Stage::classic("@").play();
    assert_eq!(frog(player.hold(second(LEFT), 90)), player.at(-6, 0));
    assert_eq!(frog(player.walk(Dir::Right, 5, second(LEFT)).wait(10)), player.at(-1, 0));
}

#[test]
fn it_comes_into_the_next_room_with_the_hero() {
    let mut player = Stage::ruins("......... ......... ......... ......... ........@....").play();
    player.hold(second(UP), 60).walk(Dir::Right, 2, NONE);
    assert_eq!(frog(&player), player.hero().cell);
}

#[test]
fn its_tongue_gathers_trees_berries_and_coins_into_the_one_bag() {
    for button in [X, Z] {
        let mut player = Stage::island(".@.t").play();
        player.fade_in().tap(second(button)).wait(2).assert_screen("friend");
        assert_eq!((player.count(Item::Log), player.app.screen), (1, Screen::Play));
    }
    assert_eq!(Stage::island(".@b").play().tap(second(X)).count(Item::Berry), 2);
    assert_eq!(Stage::ruins(".@~$").play().tap(second(X)).count(Item::Coin), 4);
}

#[test]
fn it_leaves_a_berry_bush_that_is_beside_a_house() {
    assert_eq!(Stage::island(".@b^").play().tap(second(X)).count(Item::Berry), 0);
}

#[test]
fn a_dazed_monster_neither_walks_nor_strikes_and_then_recovers() {
    let mut player = Stage::ruins(".@.").play();
    player.spawn(Species::Brute, 2, 0);
    player.wait_for(Event::Loomed).hold(second(X), 300);
    assert!(player.hearts() == FULL && player.monsters()[0].is_dazed && !player.saw(Event::Wounded));
    player.wait_for(Event::Won);
}

#[test]
fn in_a_raid_it_keeps_a_raider_from_a_lantern() {
    let is_lost = |help| {
        let mut player = Stage::island(".L.L ..F. ....  .... ...@").quest(1, 0).play_on_host();
        let cell = player.at(0, 2);
        player.world_mut().realm = campcraft::catalog::Realm::Raid;
        player.spawn(Species::Brute, 0, 0).actor.facing = Dir::Right;
        (player.world_mut().frog.actor.cell, player.world_mut().frog.actor.facing) = (cell, Dir::Up);
        player.hold(help, 300).saw(Event::Snuffed)
    };
    assert_eq!([NONE, second(X)].map(is_lost), [true, false]);
}

#[test]
fn it_harms_nothing_that_was_built() {
    let mut stage = trials::before(Raid::Last, 1);
    trials::fort(&mut stage.world);
    let mut player = stage.play_on_host();
    let is_wild = |block: Block| block.info().yields == Some(Item::Log) || block == Block::BerryBush;
    let (before, homes) = (player.wait(1).island(), player.world().homes);
    mash_second_pad(&mut player, 1, 15_000, |_| {});
    assert!(before.into_iter().zip(player.island()).all(|(was, is)| was == is || is_wild(was)));
    assert!(player.world().settlers().all(|settler| player.world().homes[settler].is_whole == homes[settler].is_whole));
    assert!(player.times(Event::Flicked) > 100);
}

#[test]
fn it_moves_no_part_of_any_puzzle() {
    for (seed, number) in (0..8).flat_map(|seed| (0..=LAIR).map(move |number| (seed, number))) {
        let mut stage = Stage::generated(seed);
        generate::ruins(&mut stage.world, number);
        stage.world.creatures.dismiss_monsters();
        for &room in stage.world.floor.rooms() {
            let mut stage = stage.clone();
            (stage.world.floor.room, stage.world.hero.actor.cell) = (room, room.toward(room.heading, -ROOM_RADIUS));
            let mut player = stage.play_on_host();
            let before = player.island();
            // No shrine gets to its beat.
            mash_second_pad(&mut player, seed.into(), 400, |player| player.world_mut().clock = 1);
            assert!(
                before.into_iter().zip(player.island()).all(|(was, is)| was == is || was == Block::Coins),
                "{room:?}"
            );
            assert!(player.world().floor.keys == 0 && frog(&player).box_distance(room.centre) <= ROOM_RADIUS + 1);
        }
    }
}

#[test]
fn it_dazes_neither_the_keeper_nor_a_monster_on_a_plate() {
    for (picture, species) in [(".@.", Species::Keeper), (".@_", Species::Imp)] {
        assert!(!Stage::ruins(picture).play().spawn_dozing(species, 2, 0).tap(second(X)).saw(Event::Dazed));
    }
}

#[test]
fn it_opens_no_panel_moves_no_cursor_and_answers_no_question() {
    let screens: [fn() -> Player; 4] = [
        || Player::boot(&[]),
        || Player::classic(0),
        || Player::classic(0).tap(Z).fork(),
        || Stage::classic("@T").play().press(X).open_tab(Tab::Quit).fork(),
    ];
    let state = |player: &Player| {
        let has_cursor = !matches!(player.app.screen, Screen::Play | Screen::Map | Screen::CheatPrompt);
        (player.app.screen, has_cursor.then(|| player.cursor()), player.disk_writes())
    };
    for mut player in screens.map(|reach| reach()) {
        let before = state(player.leave_cart());
        mash_second_pad(&mut player, 2, 3000, |player| assert_eq!(state(player), before));
    }
}

#[test]
fn it_never_holds_the_first_player_up() {
    let build = |is_pestered: bool| {
        let (mut player, mut rng) = (Stage::classic("@").holding(Item::Wall, 9).play_on_host(), Rng::with_seed(3));
        for (buttons, frames) in [(RIGHT, 40), (X, 8), (X | DOWN, 60), (NONE, 20)] {
            for _ in 0..frames {
                player.frame(Devices {
                    second_pad: if is_pestered { rng.u8(..) } else { 0 },
                    ..campcraft_tools::input::devices(buttons, (0, 0))
                });
            }
        }
        (player.hero().cell, player.count(Item::Wall), player.island())
    };
    assert!(build(true) == build(false) && build(true).1 < 5);
}

#[test]
fn in_a_cavern_both_pads_move_the_one_frog_and_the_first_has_the_last_word() {
    let mut player = Stage::well("....@...m").play();
    assert_eq!(player.hold(second(RIGHT), 60).tap(second(X)).count(Item::Mud), 1);
    assert_eq!(player.hold(LEFT | second(RIGHT), 90).hero().cell, player.at(0, 0));

    let mut player = Stage::frog(1).play();
    assert!(player.wait(90).tap(second(DOWN | X)).saw(Event::Chopped));
}

#[test]
fn in_the_first_person_its_arrows_go_as_the_screen_does() {
    let mut player = Stage::classic("@").play();
    player.hold(Z, 1).tap(Z | DOWN).hold(second(UP), 40).wait(10).tap(second(X)).assert_screen("friend-3d");
    assert_eq!(frog(&player), player.at(3, 0));
}
