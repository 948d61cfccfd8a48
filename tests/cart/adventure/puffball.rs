//! The puffball's fuse and its blast.

use super::redraw;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Item, Refusal, Species};
use campcraft::view::{panels::Tab, panels::menus::Setting};
use campcraft::world::{CreatureId, DAY, FULL};
use campcraft_tools::input::{LEFT, NONE, Z};
use campcraft_tools::{Player, Stage};

const FUSE_FRAMES: u8 = 90;

/// With a puffball at `x`, `y` that has just begun to swell.
fn lit(stage: Stage, x: i32, y: i32) -> Player {
    let mut player = stage.play_on_host();
    player.spawn(Species::Puffball, x, y).fuse = 1;
    player
}

#[test]
fn a_puffball_walks_up_hisses_and_bursts() {
    let mut player = Stage::island("@....").play_on_host();
    player.spawn(Species::Puffball, 4, 0);
    assert_eq!(player.wait_for(Event::Hissed).monsters()[0].actor.cell, player.at(1, 0));
    assert!(!player.wait(60).saw(Event::Burst));
    assert!(player.wait_for(Event::Burst).monsters().is_empty());
    assert_eq!((player.world().hero.vitals.health, player.times(Event::Hissed)), (FULL - 2, 3));
}

#[test]
fn the_fuse_is_seen_and_heard() {
    let first = |player: &Player| player.world().creatures.living().next().copied();
    // Each time of night gives other random numbers.
    let night = Stage::island("F").nights(1);
    let begins_with_a_puffball = |stage: &Stage| {
        let mut player = stage.play();
        let comer = first(player.leave_cart().hold_until(NONE, |player| first(player).is_some())).unwrap();
        comer.species == Species::Puffball && player.route(comer.actor.cell).is_some()
    };
    let stage = (DAY..DAY + 100).map(|time| night.clone().time(time)).find(begins_with_a_puffball);
    let mut player = stage.expect("some night begins with a puffball").play();
    player.hold_until(NONE, |player| first(player).is_some());
    player.open_tab(Tab::Options).set(Setting::Music).tap(Z).tap(Z).tap(Z).expect(Screen::Play);

    player.hold_until(NONE, |player| first(player).unwrap().fuse > 0).take_tones();
    assert!(player.wait(u32::from(FUSE_FRAMES) - 2).take_tones().len() >= 3, "with the music off, these are hisses");
    let (swollen, puffball) = (player.screen(), CreatureId::all().next().unwrap());
    assert!(redraw(&player, |world| world.creatures.get(puffball).fuse = 0) != swollen);
}

#[test]
fn the_fuse_stops_if_you_get_away() {
    let mut player = lit(Stage::island("....@."), 5, 0);
    let safe = player.at(1, 0);
    player.wait(30).hold_until(LEFT, |player| player.hero().cell == safe);
    assert_eq!(player.monsters()[0].fuse, 0);
    assert!(!player.wait(FUSE_FRAMES.into()).saw(Event::Burst));
}

#[test]
fn what_it_breaks_goes_to_your_bag() {
    let mut player = lit(Stage::island(".#. @.L .D."), 1, 1);
    let world = player.wait_for(Event::Burst).world();
    assert_eq!([Item::Wall, Item::Lantern, Item::Door].map(|item| world.hero.bag[item]), [1; 3]);
    assert!([(1, 0), (2, 1), (1, 2)].iter().all(|&(x, y)| player.world().grid.is_vacant(player.at(x, y))));
}

#[test]
fn walls_and_shut_gates_shield_what_is_behind_them() {
    for picture in ["@#.#o", "@G.Go", "@D.Do"] {
        let mut player = lit(Stage::island(picture), 2, 0);
        let world = player.wait_for(Event::Burst).world();
        assert_eq!((world.hero.vitals.health, world.hero.bag[Item::Glass]), (FULL, 0), "{picture}");
    }
    let mut player = lit(Stage::island("@...o"), 2, 0);
    let world = player.wait_for(Event::Burst).world();
    assert_eq!((world.hero.vitals.health, world.hero.bag[Item::Glass]), (FULL - 2, 1));
}

#[test]
fn a_blast_spares_the_campfire() {
    let mut player = lit(Stage::island("@.F"), 1, 0);
    let world = player.wait_for(Event::Burst).world();
    assert_eq!((world.grid.block(world.campfire), world.hero.bag[Item::Campfire]), (Block::Campfire, 0));
}

#[test]
fn a_blast_with_a_full_stack_destroys_nothing_and_says_why() {
    let mut player = lit(Stage::island("@.#").with(Item::Wall, 255), 1, 0);
    assert!(player.wait_for(Event::Burst).saw(Refusal::StackFull));
    assert_eq!(player.block(player.at(2, 0)), Block::Wall);
}
