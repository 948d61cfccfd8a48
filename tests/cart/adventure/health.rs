//! Food, mending, and waking after a defeat.

use super::{BEFORE_DAWN, assert_told, see_dawn};
use campcraft::catalog::{Block, Event, Item, Refusal};
use campcraft::world::{DAY, FULL, Vitals};
use campcraft_tools::Stage;
use campcraft_tools::input::{NONE, X};

const STARVING: Vitals = Vitals { health: 1, food: 0, ..Vitals::FRESH };

#[test]
fn berries_and_pies_fill_food_one_to_a_press() {
    for (item, food) in [(Item::Berry, 1), (Item::Pie, FULL)] {
        let mut player = Stage::island("@.").holding(item, 3).vitals(Vitals { food: 0, ..Vitals::FRESH }).play();
        player.hold(X, 60);
        assert_eq!((player.world().hero.vitals.food, player.count(item)), (food, 2));
    }
}

#[test]
fn a_full_belly_wastes_no_food() {
    let mut player = Stage::island("@.").holding(Item::Pie, 1).play();
    assert_told(player.press(X), Refusal::NoNeed);
    assert_eq!(player.count(Item::Pie), 1);
}

#[test]
fn food_mends_health() {
    let mut player = Stage::island("@.").vitals(Vitals { food: 2, ..STARVING }).play();
    assert_eq!(player.hold_until(NONE, |player| player.world().hero.vitals.food == 0).world().hero.vitals.health, 3);
}

#[test]
fn the_day_makes_you_hungry_and_an_empty_belly_only_stops_the_mending() {
    assert!(Stage::island("@.").play_on_host().wait(DAY / 2).world().hero.vitals.food < FULL);
    assert_eq!(Stage::island("@.").vitals(STARVING).play_on_host().wait(DAY / 2).world().hero.vitals, STARVING);
}

#[test]
fn a_defeat_wakes_you_by_the_campfire_with_your_things_and_half_your_coins() {
    let mut player =
        Stage::island("@").time(DAY).nights(9).vitals(STARVING).with(Item::Coin, 100).with(Item::Log, 7).play();
    player.hold_until(NONE, |player| player.world().hero.vitals.health == FULL);
    assert_told(&mut player, Event::Woke);
    let world = player.world();
    assert_eq!((world.hero.actor.cell.steps_to(world.campfire), world.hero.bag[Item::Log]), (1, 7));
    // Each level beaten on the way was worth a coin and a point.
    assert_eq!(u32::from(world.hero.bag[Item::Coin]), (100 + world.hero.vitals.experience) / 2);
    assert_eq!(player.world().monster_count(), 0);
}

#[test]
fn you_never_wake_walled_in_on_the_campfire_where_x_only_saves() {
    for (picture, x, y) in [(".#... TFD.@ .L...", 2, 1), (".#... TF#.@ .L...", 0, 0)] {
        let mut player = Stage::island(picture).play_on_host();
        player.faint();
        assert_eq!(player.hero().cell, player.at(x, y));
    }
}

#[test]
fn a_carried_campfire_wakes_you_at_its_last_site_or_the_nearest_free_tile() {
    for (walls, away) in [(0, 0), (1, 1)] {
        let mut player = Stage::island("... @F. ...").with(Item::Wall, walls).play_on_host();
        assert_eq!(player.press(X).count(Item::Campfire), 1);
        if walls > 0 {
            player.hold_item(Item::Wall).press(X);
        }
        player.faint();
        let world = player.world();
        assert_eq!((world.campfire.steps_to(player.at(1, 1)), world.hero.bag[Item::Campfire]), (away, 0));
        assert_eq!(world.grid.block(world.campfire), Block::Campfire);
        assert!(world.hero.actor.cell.steps_to(world.campfire) <= 1 && !world.grid.is_solid(world.hero.actor.cell));
    }
}

#[test]
fn dawn_brings_home_only_a_hero_who_has_no_way_off_the_sea() {
    // A bridge to the shore, and a fence to make one from, are each a way off.
    for (bridged, fences, faints) in [(false, 0, true), (true, 0, false), (false, 1, false)] {
        let mut stage = Stage::island("@~~~ .~~~ .~~~").with(Item::Fence, fences).time(BEFORE_DAWN);
        let (gap, raft) = (stage.at(1, 1), stage.at(2, 1));
        stage.world.grid.set(raft, Block::Bridge);
        stage.world.grid.set(gap, if bridged { Block::Bridge } else { Block::Sea });
        stage.world.hero.actor.cell = raft;
        let mut player = stage.play();
        assert_eq!(see_dawn(&mut player).wait(300).saw(Event::Woke), faints);
        assert_eq!(player.hero().cell != raft, faints);
    }
}
