//! Going down and coming home.

use super::{Choice, at_the_well, choose, descend};
use campcraft::catalog::{Block, Event, Goal, Item, Realm};
use campcraft::view::panels::Tab;
use campcraft::world::DUSK;
use campcraft_tools::input::{DOWN, LEFT, NONE, RIGHT, UP, X};
use campcraft_tools::{Player, Stage};

#[test]
fn from_anywhere_the_rope_leads_home_with_the_haul_and_saves() {
    let stage = || at_the_well().with(Item::LeafPick, 1).with(Item::StonePick, 1);
    let home = stage().play();
    // On the floor, in the air, in mid-lash, down a shaft and far to either side.
    for (buttons, frames) in [(NONE, 1), (UP, 8), (DOWN | X, 3), (DOWN | X, 300), (LEFT | X, 600), (RIGHT | X, 600)] {
        let mut player = descend(stage());
        let before = player.disk().to_vec();
        let haul = player.tap(DOWN | X).wait(20).hold(buttons, frames).open_tab(Tab::Quit).world().hero.bag;
        assert!(haul[Item::Mud] > 0 && player.disk() == before);
        assert!(choose(&mut player, Choice::GoHome).saw(Event::Saved));
        for player in [&player, &Player::continuing(player.disk())] {
            assert_eq!((player.world().realm, player.hero().cell), (Realm::Island, home.hero().cell));
            assert_eq!((player.world().hero.bag, player.island()), (haul, home.island()));
        }
    }
}

#[test]
fn leaving_without_the_treasure_and_going_down_again_gives_a_new_cavern_that_has_one() {
    for reboot in [false, true] {
        let mut player = descend(at_the_well());
        let first = player.island();
        choose(player.open_tab(Tab::Quit), Choice::GoHome);
        if reboot {
            player = Player::continuing(player.disk());
        }
        assert!(!player.world().story.has(Goal::Well));
        let chest = player.press(X).world().treasure;
        assert_eq!(player.block(chest), Block::Chest);
        assert_ne!(player.island(), first);
    }
}

#[test]
fn the_clock_stops_below() {
    let mut player = descend(at_the_well().time(DUSK - 100));
    let time = player.world().story.time;
    assert_eq!(player.wait(600).world().story.time, time);
    assert!(choose(player.open_tab(Tab::Quit), Choice::GoHome).world().story.time - time < 5);
    assert!(player.wait(100).saw(Event::Dusk));
}

#[test]
fn a_carried_campfire_stays_on_the_island() {
    let mut player = Stage::generated(1).facing(Block::Campfire).play();
    let fire = player.world().campfire;
    assert_eq!(player.press(X).count(Item::Campfire), 1);
    assert!(player.approach(Block::Well).press(X).saw(Event::Pitched));
    choose(player.open_tab(Tab::Quit), Choice::GoHome);
    assert_eq!((player.count(Item::Campfire), player.block(fire)), (0, Block::Campfire));
}
