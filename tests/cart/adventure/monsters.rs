//! Where monsters appear, and where they can go.

use super::{HUT, see_dawn};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Item, Species};
use campcraft::console::SCREEN;
use campcraft::view::field::camera;
use campcraft::view::layout::VIEW_HEIGHT;
use campcraft::world::{Cell, DAY, NIGHT, TILE};
use campcraft_tools::input::{NONE, X, Z};
use campcraft_tools::{Player, Stage};

/// Plays a night, and takes away each monster as it appears, so that more can.
fn arrivals(player: &mut Player) -> Vec<(Species, Cell)> {
    let mut arrivals = Vec::new();
    for _ in 0..NIGHT - 1 {
        arrivals.extend(player.wait(1).monsters().iter().map(|monster| (monster.species, monster.actor.origin())));
        player.world_mut().creatures.dismiss_monsters();
    }
    arrivals
}

fn has_company(player: &Player) -> bool {
    player.world().monster_count() > 0
}

#[test]
fn monsters_come_at_night_and_leave_at_dawn() {
    assert_eq!(arrivals(&mut Stage::island("@").time(DAY - NIGHT).play_on_host()), []);
    let mut player = Stage::island(HUT).time(DAY + NIGHT - 600).play();
    assert!(!has_company(see_dawn(player.hold_until(NONE, has_company))));
}

#[test]
fn the_first_night_is_mild_and_later_ones_bring_every_kind() {
    for (nights, kinds) in [(0, 1), (9, Species::nocturnal().count())] {
        let arrivals = arrivals(&mut Stage::island("@").time(DAY).nights(nights).play_on_host());
        let came: Vec<_> = Species::all().filter(|&kind| arrivals.iter().any(|arrival| arrival.0 == kind)).collect();
        assert_eq!(came, Species::nocturnal().take(kinds).collect::<Vec<_>>());
    }
}

#[test]
fn no_monster_appears_in_light_in_view_in_a_block_or_inside_a_shelter() {
    let mut count = 0;
    for seed in 0..6 {
        let mut stage = Stage::generated(seed).time(DAY).nights(9);
        let (hero, grid) = (stage.world.hero.actor.cell, &mut stage.world.grid);
        // Both lie where monsters come from.
        let (pen, lanterns) = (hero.offset(-10, 0), [-6, -2, 2, 6].map(|y| hero.offset(9, y)));
        Cell::all().filter(|cell| cell.box_distance(pen) == 4).for_each(|cell| grid.set(cell, Block::Fence));
        lanterns.iter().for_each(|&cell| grid.set(cell, Block::Lantern));

        let mut player = stage.play_on_host();
        for (_, cell) in arrivals(&mut player) {
            let (x, y) =
                (cell.x() * TILE - camera::left(player.world()), cell.y() * TILE - camera::top(player.world()));
            assert!(x <= -TILE || x >= SCREEN || y <= -TILE || y >= VIEW_HEIGHT, "in view");
            assert!(lanterns.iter().all(|lantern| lantern.steps_to(cell) > 2), "in light");
            assert!(cell.box_distance(pen) > 4, "in the shelter");
            assert!(!player.world().grid.is_solid(cell), "in a block");
            count += 1;
        }
    }
    assert!(count > 100, "only {count} came");
}

#[test]
fn a_monster_finds_its_way_round_a_wall() {
    let mut player = Stage::island("...... .####. ..@#.. .####. ......").play_on_host();
    player.spawn(Species::Brute, 4, 2);
    player.wait_for(Event::Won);
    assert!(player.world().clock > 9 * 32, "it took a short cut");
}

#[test]
fn no_monster_crosses_a_fence_a_door_a_gate_or_a_corner_between_two_walls() {
    for side in ['+', '#', 'D', 'G'] {
        for species in Species::nocturnal() {
            let mut player =
                Stage::island(&"..... ..x.. .x@x. ..x.. .....".replace('x', &side.to_string())).play_on_host();
            for (x, y) in [(1, 1), (3, 3), (4, 2), (2, 0)] {
                player.spawn(species, x, y);
            }
            for _ in 0..400 {
                assert!(player.wait(1).monsters().iter().all(|it| it.actor.cell.steps_to(player.at(2, 2)) > 1));
            }
            assert_eq!((player.monsters().len(), player.take_happenings().pop()), (4, None), "{species:?} at {side}");
        }
    }
}

#[test]
fn a_door_that_is_held_open_lets_a_monster_in() {
    let mut player = Stage::island(".##.. #@/.. #.D.. .##..").holding(Item::Wall, 1).play_on_host();
    player.spawn(Species::Brute, 3, 2);
    assert!(!player.wait(300).saw(Event::Won));
    player.press(X).wait_for(Event::Won);
}

#[test]
fn light_keeps_the_lesser_monsters_away() {
    for (species, comes) in [(Species::Gloom, false), (Species::Imp, false), (Species::Brute, true)] {
        let mut player = Stage::island("F......").play_on_host();
        player.spawn(species, 6, 0);
        assert_eq!(player.wait(600).saw(Event::Won), comes, "{species:?}");
    }
}

#[test]
fn open_panels_pause_the_world() {
    let mut player = Stage::island("@").holding(Item::Map, 1).time(DAY).play();
    player.hold_until(NONE, has_company);
    let state = |player: &Player| {
        let world = player.world();
        format!("{:?}", (world.story, world.hero.vitals, world.creatures.living().collect::<Vec<_>>()))
    };
    for (button, screen) in [(X, Screen::Map), (Z, Screen::Play), (Z, Screen::Bag), (Z, Screen::Craft)] {
        let before = state(player.press(button).expect(screen));
        assert_eq!(state(player.wait(40)) == before, screen != Screen::Play, "{screen:?}");
    }
}
