//! Saving an Adventure, by hand and at dawn.

use super::{BEFORE_DAWN, HUT, assert_told, see_dawn};
use crate::common::{fault, long_fault};
use campcraft::catalog::{Block, Event, Goal, Item, Refusal, Species, Traits};
use campcraft::world::{Cell, DAY, Dir, ISLAND, MOST_FIXTURES, NIGHT, Story, Vitals};
use campcraft_tools::input::{NONE, RIGHT, X};
use campcraft_tools::{Facts, Happening, Player, Stage};

fn has_just_saved(player: &Player) -> bool {
    player.app.game.log.has(Event::Saved)
}

#[test]
fn a_night_goes_on_after_a_save_as_it_does_with_none() {
    let mut saver = Stage::island("L.... .F.T. .D/+G").time(DAY).nights(5).play();
    saver.hold_until(NONE, |player| player.world().monster_count() > 0);
    let mut idler = saver.fork();
    assert_told(saver.hold(X, 1).wait(9), Event::Saved);
    Facts::of(saver.wait(300).world()).assert_matches(&Facts::of(idler.wait(310).world()));
}

#[test]
fn saving_over_and_over_does_not_keep_the_night_away() {
    let player = long_fault("saving-clears-night");
    assert!(player.saw(Event::Saved) && player.saw(Refusal::Threatened) && player.saw(Event::Hurt));
}

#[test]
fn dawns_save_does_not_end_a_held_line_of_blocks() {
    let events = fault("dawn-breaks-line").take_happenings();
    let dawn = events.iter().position(|&event| event == Event::Saved).unwrap();
    let placed = |events: &[Happening]| events.iter().filter(|&&event| event == Event::Placed).count();
    assert_eq!((placed(&events[..dawn]), placed(&events)), (3, 6));
}

#[test]
fn the_fullest_save_fits_and_loads_whole() {
    let mut stage = Stage::generated(1).time(DAY + NIGHT - 100).nights(255);
    let world = &mut stage.world;
    world.story = Story { descents: 255, goals: (1 << Goal::Roam as u32) - 1, floors: 3, raids: 255, ..world.story };
    world.hero.vitals.experience = 255;
    for item in Item::all().filter(|&item| !matches!(item, Item::Campfire | Item::Shard)) {
        world.hero.bag[item] = if item.stacks() { u8::MAX } else { 1 };
    }
    // The gaps cost the most when nearly all of the way to the last soil is one of them.
    let soil: Vec<_> = Cell::all().filter(|&cell| world.grid.ground(cell).is(Traits::SOIL)).collect();
    let kinds = [Block::Door, Block::Gate, Block::Lantern, Block::Lever, Block::Spikes, Block::BoltTrap];
    for (&cell, &kind) in soil.iter().rev().take(MOST_FIXTURES).zip(kinds.iter().cycle()) {
        world.grid.set(cell, kind);
    }
    // The map's last bits are in the tail.
    world.grid.set(Cell::new(ISLAND - 1, ISLAND - 1), Block::Sand);
    let built: Vec<_> = Cell::all().filter(|cell| cell.is_on_island()).map(|cell| world.grid.block(cell)).collect();

    let mut player = stage.play();
    assert_told(player.rest(), Event::Saved);
    let player = Player::continuing(player.disk());
    let (loaded, saved) = (player.world(), &stage.world);
    assert!(player.island() == built);
    assert_eq!((loaded.hero.bag, loaded.hero.vitals), (saved.hero.bag, saved.hero.vitals));
    assert_eq!(Story { time: saved.story.time, ..loaded.story }, saved.story);
}

#[test]
fn every_state_of_a_fixture_is_saved_on_every_kind_of_soil() {
    use Block::*;
    let states = [Door, DoorHeld, Gate, GateHeld, Lantern, LanternOut, Lever, LeverThrown, Spikes, BoltTrap];
    for letter in ["t", "b", "c", "p"] {
        for fixture in states {
            let mut stage = Stage::island(&format!("@.{letter}."));
            let (site, lever) = (stage.at(2, 0), stage.at(3, 0));
            stage.world.grid.set(site, fixture);
            if matches!(fixture, DoorHeld | GateHeld | LanternOut) {
                stage.world.grid.set(lever, LeverThrown);
            }
            assert_eq!(stage.play().block(site), fixture, "on {letter}");
        }
    }
}

#[test]
fn a_hero_saved_inside_a_block_loads_beside_it() {
    let mut stage = Stage::island("### #@# ###");
    let walled = stage.at(1, 1);
    stage.world.grid.set(walled, Block::Wall);
    let player = stage.play();
    assert!(player.hero().cell.steps_to(walled) == 2 && !player.block(player.hero().cell).is(Traits::SOLID));
}

#[test]
fn there_is_no_saving_while_a_monster_can_get_at_you_from_nearby() {
    let cases = [("F.......", 6, 0, false), ("F.......", 7, 0, true), (HUT, 5, 2, true), (HUT, 1, 1, false)];
    for (picture, x, y, rests) in cases {
        let mut player = Stage::island(picture).time(DAY).play_on_host();
        player.spawn_dozing(Species::Brute, x, y).press(X);
        assert_eq!((player.saw(Event::Saved), player.saw(Refusal::Threatened)), (rests, !rests), "{picture} {x}");
    }
}

#[test]
fn a_refused_save_says_why_and_leaves_the_disk_alone() {
    let mut player = Stage::island("F").time(DAY).play();
    assert_told(player.hold_until(NONE, |player| player.has_monster_within(4)).press(X), Refusal::Threatened);
    assert_eq!(player.disk_writes(), 0);
}

#[test]
fn dawn_saves_in_mid_step() {
    let stage = Stage::island("@T......").time(BEFORE_DAWN);
    let mut player = stage.play();
    player.press(X).hold_until(RIGHT, has_just_saved);
    let loaded = Player::continuing(player.disk());
    assert_eq!((loaded.hero().cell, loaded.count(Item::Log)), (player.hero().cell, 1));
    assert_eq!((loaded.world().story.nights, player.disk_writes()), (1, 1));
}

#[test]
fn dawn_saves_a_carried_campfire_at_its_last_site_and_leaves_it_in_the_bag() {
    let stage = Stage::island("@F").time(BEFORE_DAWN);
    let mut player = stage.play();
    assert_eq!(player.press(X).count(Item::Campfire), 1);
    assert_told(see_dawn(&mut player), Event::Saved);
    assert_eq!(player.count(Item::Campfire), 1);
    let loaded = Player::continuing(player.disk());
    assert_eq!((loaded.block(stage.at(1, 0)), loaded.count(Item::Campfire)), (Block::Campfire, 0));
}

/// The disk was saved by the first cart with Adventure. Never make it again: players hold disks like it.
#[test]
fn a_kept_adventure_still_loads() {
    use Block::*;
    let player = Player::continuing(include_bytes!("../../saves/campcraft/adventure-1.disk"));
    let world = player.world();
    let built = [(0, 0), (-2, 0), (2, 0), (0, 1), (1, 1), (4, -1), (1, 2), (2, 2), (4, 2)];
    assert_eq!(
        built.map(|(x, y)| player.block(world.campfire.offset(x, y))),
        [Campfire, Wall, Door, Glass, Roof, Lantern, LeverThrown, Fence, GateHeld]
    );
    assert_eq!(
        (world.hero.actor.cell, world.hero.actor.facing, world.hero.held),
        (world.campfire, Dir::Left, Item::Lantern)
    );
    let items = [Item::Log, Item::Lantern, Item::Coin, Item::Iron, Item::Mend, Item::Axe, Item::Bow];
    assert_eq!(items.map(|item| player.count(item)), [200, 3, 21, 2, 1, 1, 0]);
    assert_eq!(world.hero.vitals, Vitals { health: 5, food: 0, mana: 5, experience: 9 });
    assert_eq!((world.story.seed, world.story.nights, world.story.time / 1000), (0, 3, 5));
    assert!(world.story.has(Goal::Shelter) && !world.story.has(Goal::Night));
}
