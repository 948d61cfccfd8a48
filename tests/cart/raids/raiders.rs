//! How raiders get to the lanterns.

use super::{SECOND, camp_before, eager, kindle, skirmish, yard_of};
use campcraft::catalog::{Block, Event, Raid, Species};
use campcraft::world::{Cell, CreatureId, MOST_CREATURES};
use campcraft_tools::Player;
use campcraft_tools::input::NONE;

/// The only way in is at the far end of a lane round the yard.
const SPIRAL: &str = "........... .#########. .#.......#. .#.#####.#. .#.#L.L#.#. .#.#.F.#.#. .#.#L.L#.#. .#.##.##.#. \
                      .#.......#. .#######.#. ...........";

fn first_broken(player: &mut Player) -> (Cell, Block) {
    player.wait_for(Event::Smashed).world().set_aside.rubble(0)
}

#[test]
fn each_kind_takes_the_way_that_it_reckons_quickest() {
    use Species::{Brute, Gloom, Golem, Imp, Puffball, Shade};
    // The gap is on the far side, 8 steps out of the way.
    let gapped =
        |material| "....... .MMMMM. .ML.LM. .M.F.M. .ML.LM. .MM.MM. .......".replace('M', &String::from(material));
    for (picture, species, first) in [
        (gapped('#'), Imp, Block::Lantern),
        (gapped('#'), Gloom, Block::Lantern),
        (gapped('#'), Puffball, Block::Lantern),
        (gapped('#'), Brute, Block::Wall),
        (gapped('#'), Golem, Block::Wall),
        (gapped('+'), Puffball, Block::Fence),
        (yard_of('+'), Shade, Block::Lantern),
        (yard_of('G'), Shade, Block::Lantern),
        (yard_of('D'), Shade, Block::Door),
        (SPIRAL.into(), Imp, Block::Lantern),
        (SPIRAL.replace('#', "o"), Imp, Block::Glass),
    ] {
        let mut player = skirmish(&format!("....... {picture}"));
        player.spawn(species, 3, 0);
        player.wait_for(Event::Smashed);
        let broken: Vec<_> =
            (0..player.world().raid.broken).map(|nth| player.world().set_aside.rubble(nth).1).collect();
        assert_eq!(broken[0], first, "{species:?} in {picture}");
    }
}

#[test]
fn a_jammed_lane_draws_nobody_more() {
    for (queue, first) in [(0, Block::Lantern), (10, Block::Fence)] {
        let mut player = skirmish(
            "................ +++++........... +L.L+++++++++++. +.F............. +L.L+++++++++++. +++++...........",
        );
        (5..5 + queue).for_each(|x| _ = player.spawn_dozing(Species::Golem, x, 3));
        player.spawn(Species::Imp, 15, 3);
        for _ in 0..30 {
            let creatures = &mut player.wait(SECOND).world_mut().creatures;
            CreatureId::all().take(queue as usize).for_each(|id| creatures.get(id).wait = u8::MAX);
        }
        assert_eq!(player.world().set_aside.rubble(0).1, first, "{queue}");
    }
}

#[test]
fn a_shade_breaks_a_wall_sooner_than_pass_the_hero() {
    let mut player = skirmish("....... .##.##. .#L@L#. .#.F.#. .#L.L#. .#####.");
    player.spawn(Species::Shade, 3, 0);
    assert_eq!(first_broken(&mut player).1, Block::Wall);
}

#[test]
fn with_no_way_in_glass_lasts_2_seconds_wood_5_a_roof_8_and_a_wall_15_and_half_that_against_a_brute() {
    for (letter, seconds) in [('o', 2), ('+', 5), ('D', 5), ('G', 5), ('T', 5), ('^', 8), ('#', 15)] {
        for (species, frames) in [(Species::Imp, seconds * SECOND), (Species::Brute, seconds * SECOND / 2)] {
            let mut player = skirmish(&yard_of(letter));
            let start = player.frames();
            player.spawn(species, 3, 0);
            assert_eq!(first_broken(&mut player).0, player.at(3, 1));
            let took = player.frames() - start;
            assert!(took.abs_diff(frames) <= SECOND / 4, "{species:?} took {took} frames at {letter}");
        }
    }
}

#[test]
fn a_raider_breaks_what_shuts_in_front_of_it_though_another_way_is_open() {
    let mut player = skirmish("....... ....... ....... .##.##. .#L.L#. .#.F.#. .#L.L#. .##.##. .......");
    let (gap, before_gap) = (player.at(3, 3), player.at(3, 2));
    player.spawn(Species::Imp, 3, 0);
    player.hold_until(NONE, |player| player.monsters()[0].actor.cell == before_gap);
    player.world_mut().grid.set(gap, Block::Gate);
    assert_eq!(first_broken(&mut player), (gap, Block::Gate));
}

#[test]
fn a_golem_tramples_a_fence_at_once_but_has_to_work_at_a_wall() {
    for (letter, breaks) in [('+', true), ('#', false)] {
        let mut player = skirmish(&yard_of(letter));
        player.spawn(Species::Golem, 3, 0);
        assert_eq!(player.wait(SECOND / 2).saw(Event::Smashed), breaks, "{letter}");
    }
}

#[test]
fn raiders_wade_a_moat() {
    let mut player = skirmish(&yard_of('.'));
    let fire = player.world().campfire;
    for cell in fire.square(2).filter(|cell| cell.box_distance(fire) == 2) {
        player.world_mut().grid.lay_ground(cell, Block::Sea);
    }
    player.spawn(Species::Gloom, 3, 0);
    player.hold_until(NONE, |player| player.block(player.monsters()[0].actor.cell) == Block::Sea);
    assert_eq!(first_broken(&mut player).1, Block::Lantern);
}

#[test]
fn a_puffball_bursts_a_fence_but_no_wall_or_bolt_trap() {
    for (letter, breaks) in [('+', true), ('#', false), ('B', false)] {
        let mut player = skirmish(&yard_of(letter));
        player.spawn(Species::Puffball, 3, 0);
        player.spawn_dozing(Species::Gloom, 3, 6).wait(3 * SECOND);
        assert_eq!((player.saw(Event::Burst), player.saw(Event::Smashed)), (breaks, breaks), "{letter}");
    }
}

#[test]
fn no_raider_stands_idle_unless_it_waits_behind_another() {
    for raid in [Raid::Second, Raid::Last] {
        let mut player = eager(camp_before(raid, Block::Wall, &[3, 4])).play_on_host();
        kindle(&mut player, Event::Kindled);
        let mut stands = [((player.hero().cell, 0, 0), 0); MOST_CREATURES];
        while player.wait(1).world().is_in_raid() {
            let world = player.world();
            for (raider, stand) in CreatureId::all().map(|id| world.creatures.at(id)).zip(&mut stands) {
                let (cell, state) = (raider.actor.cell, (raider.actor.cell, raider.effort, raider.fuse));
                let is_queuing = cell.neighbours().any(|next| world.is_occupied(next));
                *stand = (state, if raider.is_monster() && !is_queuing && stand.0 == state { stand.1 + 1 } else { 0 });
                assert!(stand.1 < 3 * SECOND, "{raid:?}: a {:?} is idle at {cell:?}", raider.species);
            }
        }
        assert!(player.saw(Event::Doused));
    }
}

#[test]
fn each_raid_brings_its_number_of_its_kinds_from_its_sides_and_none_inside_the_walls() {
    for raid in Raid::all() {
        let mut player = eager(camp_before(raid, Block::Wall, &[3, 10])).play_on_host();
        let (fire, info, mut came) = (player.world().campfire, raid.info(), Vec::new());
        kindle(&mut player, Event::Kindled);
        while player.world().is_in_raid() {
            came.extend(player.monsters());
            player.world_mut().creatures.dismiss_monsters();
            player.wait(1);
        }
        let mut sides: Vec<_> = came.iter().map(|raider| fire.toward(raider.actor.cell) as u8).collect();
        sides.sort_unstable();
        sides.dedup();
        assert_eq!((came.len(), sides.len()), (info.count.into(), info.sides.into()), "{raid:?}");
        assert!(came.iter().all(|raider| raider.actor.cell.box_distance(fire) > 3));
        assert!(info.kinds.iter().all(|&kind| came.iter().any(|raider| raider.species == kind)));
    }
}
