//! Doors, gates, lanterns, levers and the signals between them.

use super::assert_told;
use campcraft::catalog::{Block, Event, Item, Refusal, Species};
use campcraft::world::{Cell, Dir, MOST_FIXTURES};
use campcraft_tools::input::{LEFT, MOUSE_LEFT, NONE, RIGHT, X};
use campcraft_tools::{Player, Stage};

fn fixtures(player: &Player) -> usize {
    player.island().iter().filter(|block| block.is_fixture()).count()
}

#[test]
fn doors_and_gates_let_you_through_and_are_shut_behind_you() {
    let stage = Stage::island("@D.G.");
    let mut player = stage.play();
    assert_eq!(player.walk(Dir::Right, 4, NONE).times(Event::Opened), 2);
    assert_eq!([1, 3].map(|x| player.block(stage.at(x, 0))), [Block::Door, Block::Gate]);
}

#[test]
fn holding_x_at_a_lever_throws_it_once() {
    let stage = Stage::island("@/").holding(Item::Wall, 5);
    let mut player = stage.play();
    assert_eq!(player.hold(X, 120).wait(1).times(Event::PulledLever), 1);
    assert_eq!(player.block(stage.at(1, 0)), Block::LeverThrown);
    assert_eq!(player.press(X).block(stage.at(1, 0)), Block::Lever);
}

#[test]
fn the_pickaxe_takes_a_lever_and_its_signal_ends() {
    let stage = Stage::island("@/D").holding(Item::Wall, 1);
    let mut player = stage.play();
    assert_eq!(player.press(X).block(stage.at(2, 0)), Block::DoorHeld);
    player.hold_item(Item::Pickaxe).press(X);
    assert_eq!((player.count(Item::Lever), player.block(stage.at(2, 0))), (1, Block::Door));
}

#[test]
fn fences_carry_a_signal_that_holds_doors_and_gates_and_puts_lanterns_out() {
    use Block::*;
    let stage = Stage::island(".D.L... @/++G+D .#...#. .L..L.L").holding(Item::Wall, 1);
    let mut player = stage.play();
    let wired = [(1, 0), (3, 0), (4, 1), (6, 1)].map(|(x, y)| stage.at(x, y));
    let unwired = [(1, 3), (4, 3), (6, 3)].map(|(x, y)| stage.at(x, y));
    player.press(X);
    assert_eq!(wired.map(|cell| player.block(cell)), [DoorHeld, LanternOut, GateHeld, DoorHeld]);
    assert_eq!(unwired.map(|cell| player.block(cell)), [Lantern; 3]);
    player.press(X);
    assert_eq!(wired.map(|cell| player.block(cell)), [Door, Lantern, Gate, Door]);
}

#[test]
fn a_gap_in_the_fence_cuts_the_signal_and_the_light_comes_back() {
    let stage = Stage::island("@/++L").holding(Item::Fence, 1);
    let (mut player, lantern) = (stage.play(), stage.at(4, 0));
    let is_lit = |player: &Player| player.world().fixtures.is_lit(&player.world().grid, lantern);
    assert!(!is_lit(player.press(X)));
    assert!(is_lit(player.hold_item(Item::Pickaxe).click_on(stage.at(3, 0))));
    assert!(!is_lit(player.hold_item(Item::Fence).click_on(stage.at(3, 0))));
}

#[test]
fn a_bridge_carries_a_signal() {
    let stage = Stage::island("@/~ ..L").holding(Item::Fence, 1);
    let mut player = stage.play();
    assert_eq!(player.press(X).block(stage.at(2, 1)), Block::Lantern);
    assert_eq!(player.click_on(stage.at(2, 0)).block(stage.at(2, 1)), Block::LanternOut);
}

#[test]
fn a_door_does_not_close_on_you() {
    let stage = Stage::island("@/ .D").holding(Item::Wall, 1);
    let (mut player, door) = (stage.play(), stage.at(1, 1));
    player.press(X).walk_to(door).face(Dir::Up).press(X);
    assert_eq!([stage.at(1, 0), door].map(|cell| player.block(cell)), [Block::Lever, Block::DoorHeld]);
    assert_eq!(player.walk(Dir::Left, 1, NONE).block(door), Block::Door);
}

/// The lever has just let go of the door at (3, 0), where `species` stands.
fn monster_in_the_doorway(species: Species) -> (Player, Cell) {
    let mut player = Stage::island("@/+D ....").holding(Item::Wall, 1).play_on_host();
    let door = player.at(3, 0);
    player.press(X).spawn_dozing(species, 3, 0).press(X);
    assert_eq!(player.block(door), Block::DoorHeld);
    (player, door)
}

#[test]
fn a_door_does_not_close_on_a_monster() {
    let (mut player, door) = monster_in_the_doorway(Species::Brute);
    player.hold_until(NONE, |player| player.monsters()[0].actor.cell != door).wait(1);
    assert_eq!(player.block(door), Block::Door);
}

#[test]
fn a_door_shuts_when_the_monster_in_it_gives_up() {
    let (mut player, door) = monster_in_the_doorway(Species::Brute);
    let world = player.world_mut();
    world.hero.actor.cell =
        world.grid.nearest(door, |grid, cell| cell.box_distance(door) > 16 && grid.is_vacant(cell)).unwrap();
    player.hold_until(NONE, |player| player.monsters().is_empty()).wait(1);
    assert_eq!(player.block(door), Block::Door);
}

#[test]
fn a_door_shuts_when_the_puffball_in_it_bursts() {
    let (mut player, door) = monster_in_the_doorway(Species::Puffball);
    let (near, puffball) = (player.at(3, 1), player.world().creatures.monster_on(door).unwrap());
    let world = player.world_mut();
    // With no room in the bag, the blast changes no tile.
    (world.hero.actor.cell, world.hero.bag[Item::Fence], world.hero.bag[Item::Lever]) = (near, u8::MAX, u8::MAX);
    world.creatures.get(puffball).fuse = 1;
    // The hit holds everything still for six frames.
    assert_eq!(player.wait_for(Event::Burst).wait(6).block(door), Block::Door);
}

#[test]
fn no_monster_slips_in_behind_you() {
    for picture in [".####.. .#..D@. .####..", ".++++.. .+..G@. .++++.."] {
        let mut player = Stage::island(picture).play_on_host();
        player.spawn(Species::Horror, 6, 1);
        // It can't end the chase with a fight.
        player.app.game.world.hero.grace = u8::MAX;
        let (door, far_end) = (player.at(4, 1), player.at(2, 1));
        player.hold_until(LEFT, |player| player.hero().cell == far_end);
        for _ in 0..300 {
            let cell = player.wait(1).monsters()[0].actor.cell;
            assert!(cell.y() != door.y() || !(far_end.x()..=door.x()).contains(&cell.x()));
        }
    }
}

/// Has room for one more fixture.
fn crowded() -> Stage {
    let stage =
        Stage::island("@...... ....... LLLLLLL DDDDDDD GGGGGGG /////// LLLLLLL LLLL...").holding(Item::Lantern, 9);
    assert_eq!(Cell::all().filter(|&cell| stage.world.grid.block(cell).is_fixture()).count(), MOST_FIXTURES - 1);
    stage
}

#[test]
fn the_fixture_past_the_limit_is_refused_until_one_is_taken() {
    let stage = crowded();
    let mut player = stage.play();
    player.press(X).click_on(stage.at(3, 0));
    assert_told(&mut player, Refusal::TooManyFixtures);
    assert_eq!((fixtures(&player), player.count(Item::Lantern)), (MOST_FIXTURES, 8));

    player.hold_item(Item::Pickaxe).press(X).press(RIGHT).hold_item(Item::Lantern).click_on(stage.at(3, 0));
    assert_eq!(player.block(stage.at(3, 0)), Block::Lantern);
}

#[test]
fn a_fast_drag_stops_at_the_limit() {
    let stage = crowded();
    let mut player = stage.play();
    player.hold_item(Item::Pickaxe).click_on(stage.at(0, 2)).hold_item(Item::Lantern);
    player.point_at(stage.at(1, 0)).hold(MOUSE_LEFT, 6).point_at(stage.at(5, 0)).hold(MOUSE_LEFT, 2).wait(1);
    assert_told(&mut player, Refusal::TooManyFixtures);
    assert_eq!(fixtures(&player), MOST_FIXTURES);
}
