//! Spikes, bolt traps and the fletcher, and the raiders that some of them can't hurt.

use super::{SECOND, assert_told, rout, skirmish};
use campcraft::catalog::{Block, Event, Item, Refusal, Species};
use campcraft::play::rules::missiles::TRAP_BEAT;
use campcraft::world::{CreatureId, Dir, FULL};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Player, Stage};

/// The fletcher's hut, with its door at 1,2, and a beacon.
const HUT: &str = "^^^........ ^^^.L.L.... #D#..F..... ....L.L....";

/// Keeps every monster where it is.
fn stand_off(player: &mut Player, frames: u32) -> &mut Player {
    for _ in 0..frames {
        let creatures = &mut player.world_mut().creatures;
        for id in CreatureId::all() {
            if creatures.at(id).is_monster() {
                creatures.get(id).wait = u8::MAX;
            }
        }
        player.wait(1);
    }
    player
}

/// The dots that the only monster has lost.
fn wounds(player: &Player, species: Species) -> u8 {
    species.info().level - player.dots().iter().sum::<u8>()
}

#[test]
fn spikes_take_a_dot_off_each_monster_that_steps_on_them_but_a_shade() {
    for (species, lost) in [(Species::Brute, 2), (Species::Golem, 2), (Species::Shade, 0)] {
        let mut player = Stage::island("####### @..xx.. #######").play_on_host();
        player.spawn(species, 5, 1);
        player.hold_until(NONE, |player| player.has_monster_within(2));
        assert_eq!(wounds(&player, species), lost, "{species:?}");
    }
}

#[test]
fn the_hero_lays_spikes_and_walks_over_them_unhurt() {
    let mut player = Stage::island("@..").holding(Item::Spikes, 1).play();
    player.press(X).walk(Dir::Right, 2, NONE).assert_scene(".x@");
    assert_eq!(player.hearts(), FULL);
}

#[test]
fn spikes_wear_out_in_a_raid_and_are_sharp_again_at_dawn() {
    let mut player = skirmish("#########...... #L.L########### #.F.xxxxxxxx... #L.L########### #########......");
    (12..=14).for_each(|x| player.spawn(Species::Imp, x, 2).dots = 99);
    assert_eq!(player.wait_for(Event::Smashed).world().set_aside.rubble(0).1, Block::Spikes);
    assert_eq!(rout(&mut player).wait(1).row(2, 12), "#.F.xxxxxxxx");
}

#[test]
fn a_bolt_trap_fires_four_ways_and_spares_the_hero() {
    let mut player = Stage::island("....... ....... ....... ...B@.. ....... ....... .......").play_on_host();
    for (x, y) in [(0, 3), (6, 3), (3, 0), (3, 6), (0, 0)] {
        player.spawn_dozing(Species::Brute, x, y);
    }
    let whole = Species::Brute.info().level;
    stand_off(player.wait_for(Event::Fired), TRAP_BEAT - 1);
    assert_eq!((player.dots(), player.hearts()), ([whole - 1, whole - 1, whole - 1, whole - 1, whole].into(), FULL));
}

#[test]
fn a_bolt_trap_is_still_while_no_monster_is_near() {
    assert!(!Stage::island("@.B").play().wait(2 * TRAP_BEAT).saw(Event::Fired));
}

#[test]
fn a_bolt_hurts_a_golem_and_passes_through_a_shade() {
    let mut player = Stage::island("B.... ..... ....@").play_on_host();
    player.spawn_dozing(Species::Shade, 1, 0).spawn_dozing(Species::Golem, 3, 0);
    stand_off(player.wait_for(Event::Fired), TRAP_BEAT - 1);
    assert_eq!(player.dots(), [Species::Shade.info().level, Species::Golem.info().level - 1]);
}

#[test]
fn a_shade_minds_no_arrow_and_falls_to_the_sword() {
    let mut player = Stage::island("@...").armed(1).play_on_host();
    assert_eq!(wounds(player.spawn_dozing(Species::Shade, 3, 0).press(X).wait(30), Species::Shade), 0);
    assert!(player.spawn_dozing(Species::Shade, 1, 0).press(X).saw(Event::Won));
}

#[test]
fn a_golem_shrugs_off_the_sword_and_its_blow_costs_two_hearts() {
    let mut player = Stage::island("@.").play_on_host();
    assert_told(player.spawn_dozing(Species::Golem, 1, 0).press(X), Refusal::Shrugged);
    assert_eq!((wounds(player.wait_for(Event::Hurt), Species::Golem), player.hearts()), (0, FULL - 2));
}

#[test]
fn an_arrow_takes_a_dot_off_a_golem() {
    let mut player = Stage::island("@...").armed(1).play_on_host();
    assert_eq!(wounds(player.spawn_dozing(Species::Golem, 3, 0).press(X).wait(30), Species::Golem), 1);
}

#[test]
fn the_fletcher_shoots_raiders_within_5_tiles_of_her_door_but_no_shade() {
    for (species, x, is_shot) in [(Species::Golem, 6, true), (Species::Golem, 7, false), (Species::Shade, 6, false)] {
        let mut player = skirmish(HUT);
        stand_off(player.spawn_dozing(species, x, 2), 3 * SECOND);
        assert_eq!((player.saw(Event::Volleyed), wounds(&player, species) > 0), (is_shot, is_shot), "{species:?} {x}");
    }
}

#[test]
fn the_fletcher_shoots_only_from_a_whole_hut() {
    let mut player = skirmish(&HUT.replacen('^', ".", 1));
    assert!(!stand_off(player.spawn_dozing(Species::Golem, 6, 2), 3 * SECOND).saw(Event::Volleyed));
}
