//! The ruins' drawn rooms and the floors that are grown from them, on the host.

use campcraft::assets::{Map, Paint};
use campcraft::catalog::{Block, Item, Traits};
use campcraft::generate::{FIRST_PUZZLE, drawn, paint_room, ruins};
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, Dir, LAIR, ROOM_RADIUS, Room, STRIDE, World};
use campcraft_tools::input::{Buttons, NONE, X};
use campcraft_tools::solver::{Move, solve};
use campcraft_tools::{Player, Stage, arrow, reachable};
use std::collections::HashSet;

const ROOMS: u8 = (Map::ROOMS.height / Map::ROOMS.width as u16) as u8;
/// The answer, on leaving the ruins, that resets the room.
const RESET: i32 = 2;
const CENTRE: Cell = Cell::new(24, 24);

fn flips(map: u8) -> impl Iterator<Item = Room> {
    Dir::all().flat_map(move |heading| [false, true].map(|mirrored| Room { centre: CENTRE, heading, mirrored, map }))
}

fn puzzles() -> impl Iterator<Item = Room> {
    (FIRST_PUZZLE..ROOMS).flat_map(flips)
}

fn find(room: &Room, paints: &[Paint]) -> Vec<Cell> {
    room.centre.square(ROOM_RADIUS).filter(|&cell| paints.contains(&drawn(room, cell))).collect()
}

fn entry(room: &Room) -> Cell {
    room.toward(room.heading, -ROOM_RADIUS)
}

/// The sides on which it can have a doorway, the entry's too.
fn sides(room: &Room) -> impl Iterator<Item = Dir> {
    Dir::all().filter(|&dir| drawn(room, room.toward(dir, ROOM_RADIUS)) == Paint::Grass)
}

fn doorways(room: &Room) -> Vec<Cell> {
    sides(room).map(|dir| room.toward(dir, ROOM_RADIUS + 1)).collect()
}

fn exits(room: &Room) -> Vec<Cell> {
    doorways(room).into_iter().filter(|&doorway| doorway != room.doorway()).collect()
}

/// A hero with an empty bag, in one room that has no monsters.
fn visit(room: Room, treasure: Block) -> Player {
    let mut stage = Stage::ruins("");
    let world = &mut stage.world;
    world.floor.list[0] = room;
    world.floor.count = 1;
    world.floor.room = room;
    paint_room(world, &room, Some(treasure));
    doorways(&room).into_iter().for_each(|doorway| world.grid.clear(doorway));
    world.creatures.dismiss_monsters();
    world.hero.actor.cell = entry(&room);
    world.hero.actor.facing = room.heading;
    stage.play()
}

/// One press, and time for its arrow to land.
fn make_move(player: &mut Player, buttons: Buttons) {
    // Traps and shrines wait for a beat that never comes.
    player.world_mut().clock = 1;
    player.press(buttons).hold_until(NONE, |player| player.world().creatures.living().next().is_none());
}

/// Plays the solver's plan to each of `targets` with the pad, and checks where it ends.
#[track_caller]
fn go<'a>(player: &'a mut Player, targets: &[Cell]) -> &'a mut Player {
    for &target in targets {
        let (room, from) = (player.world().floor.room, player.hero().cell);
        let name = format!("from {:?} to {:?} in {room:?}", (from.x(), from.y()), (target.x(), target.y()));
        let plan = solve(player.world(), target).unwrap_or_else(|| panic!("no way {name}"));
        for &made in &plan {
            let (Move::Step(dir) | Move::Shoot(dir) | Move::Use(dir)) = made;
            player.face(dir).world_mut().hero.held = if made == Move::Shoot(dir) { Item::Bow } else { Item::Pickaxe };
            make_move(player, if made == Move::Step(dir) { arrow(dir) } else { X });
        }
        let is_solid = player.world().grid.is_solid(target);
        assert_eq!(player.hero().cell.steps_to(target), i32::from(is_solid), "{plan:?} {name}");
    }
    player
}

#[test]
fn every_room_can_be_crossed_between_any_two_doors_in_every_flip() {
    for room in flips(0).chain(puzzles()) {
        for exit in exits(&room) {
            for other in doorways(&room).into_iter().filter(|&other| other != exit) {
                go(&mut visit(room, Block::Chest), &[exit, other, room.doorway()]);
            }
        }
    }
}

#[test]
fn the_treasure_can_be_fetched_before_or_after_any_exit() {
    for room in puzzles() {
        let treasure = find(&room, &[Paint::Treasure])[0];
        for (block, keys) in [(Block::Chest, 0), (Block::Key, 1)] {
            for exit in exits(&room) {
                for [first, second] in [[treasure, exit], [exit, treasure]] {
                    let mut player = visit(room, block);
                    go(&mut player, &[first, second, room.doorway()]);
                    assert_eq!(player.world().floor.keys, keys, "{room:?}");
                }
            }
        }
    }
}

#[test]
fn a_solved_room_that_is_reset_can_be_solved_again() {
    for room in puzzles() {
        for exit in exits(&room) {
            let mut player = visit(room, Block::Chest);
            go(&mut player, &[exit]).open_tab(Tab::Quit).choose(RESET);
            player.world_mut().hero.bag[Item::Arrow] = 0;
            go(&mut player, &[exit, room.doorway()]);
        }
    }
}

#[test]
fn the_first_chest_the_stairs_and_the_lairs_quivers_can_be_reached() {
    for (map, paint) in [(0, Paint::Chest), (1, Paint::Stairs), (1, Paint::Treasure), (2, Paint::Quiver)] {
        for room in flips(map) {
            let cells = find(&room, &[paint]);
            assert!(!cells.is_empty(), "{room:?} has no {paint:?}");
            cells.into_iter().for_each(|cell| _ = go(&mut visit(room, Block::Chest), &[cell]));
        }
    }
    assert!(flips(0).all(|start| doorways(&start).len() == 4));
}

#[test]
fn no_exit_can_be_strolled_to() {
    for room in puzzles() {
        let player = visit(room, Block::Coins);
        let has_traps = !find(&room, &[Paint::Trap]).is_empty();
        let only_traps = has_traps && find(&room, &[Paint::Boulder, Paint::Teleporter, Paint::Bars]).is_empty();
        let open = reachable(entry(&room), |cell| !player.world().grid.is_solid(cell));
        assert!(exits(&room).iter().all(|exit| open.contains(exit) == only_traps), "{room:?}");
    }
}

#[test]
fn a_moat_cannot_be_bridged_or_sanded_over() {
    for item in [Item::Fence, Item::Sand] {
        let room = flips(FIRST_PUZZLE).next().unwrap();
        let mut player = visit(room, Block::Coins);
        let moat = find(&room, &[Paint::Water])[0];
        let world = player.world_mut();
        (world.hero.actor.cell, world.hero.actor.facing, world.hero.held, world.hero.bag[item]) =
            (moat.step(Dir::Left), Dir::Right, item, 1);
        player.press(X);
        assert_eq!((player.world().grid.block(moat), player.world().hero.bag[item]), (Block::Sea, 1));
    }
}

#[test]
fn every_puzzle_keeps_to_the_drawing_rules() {
    assert_eq!(u32::from(ROOMS - FIRST_PUZZLE), 10 * LAIR);
    for room in puzzles() {
        assert_eq!(drawn(&room, entry(&room)), Paint::Grass, "{room:?}");
        assert!(!exits(&room).is_empty(), "{room:?}");
        assert_eq!(find(&room, &[Paint::Treasure]).len(), 1, "{room:?}");
        assert_eq!(find(&room, &[Paint::Key]).len(), find(&room, &[Paint::Lock]).len(), "{room:?}");
        let (monsters, traps) = (find(&room, &[Paint::Monster, Paint::Puffball]), find(&room, &[Paint::Trap]));
        assert!(monsters.len() <= 3 && traps.len() <= 3, "{room:?}");
        assert!(monsters.iter().chain(&traps).all(|cell| cell.box_distance(entry(&room)) > 2), "{room:?}");

        let doors: Vec<_> = sides(&room).map(|dir| room.toward(dir, ROOM_RADIUS)).collect();
        for (trap, dir) in traps.iter().flat_map(|&trap| Dir::all().map(move |dir| (trap, dir))) {
            let line = std::iter::successors(Some(trap), |cell| Some(cell.step(dir)));
            let mut lane = line.take_while(|&cell| !matches!(drawn(&room, cell), Paint::Wall | Paint::DeadTree));
            assert!(lane.all(|cell| !doors.contains(&cell)), "a trap fires at a door of {room:?}");
        }
    }
}

#[test]
fn in_ten_thousand_floors_no_puzzle_comes_twice_every_room_is_reached_and_the_key_lies_before_the_lock() {
    let mut world: Box<World> = bytemuck::zeroed_box();
    let mut used = HashSet::new();
    for seed in 0..10_000 {
        world.story.seed = seed;
        ruins(&mut world, seed % LAIR);
        let rooms = world.floor.rooms();
        let puzzles: Vec<_> = rooms[1..rooms.len() - 1].iter().map(|room| u32::from(room.map - FIRST_PUZZLE)).collect();
        assert!(puzzles.len() == 6 && puzzles.is_sorted_by(|a, b| a < b), "seed {seed}");
        assert!(puzzles.iter().all(|puzzle| puzzle / 10 == seed % LAIR), "seed {seed} has another floor's puzzle");
        for (index, room) in rooms.iter().enumerate() {
            used.insert(room.map);
            assert!(room.centre.square(ROOM_RADIUS).all(Cell::is_on_island), "seed {seed}");
            assert!(rooms[..index].iter().all(|other| other.centre.box_distance(room.centre) >= STRIDE), "seed {seed}");
            if index > 0 {
                let behind = room.doorway().offset(-room.heading.x(), -room.heading.y());
                let parent = rooms[..index].iter().find(|other| other.holds(behind)).expect("it joins an earlier room");
                assert!(exits(parent).contains(&room.doorway()) || parent.map == 0, "seed {seed}");
            }
        }

        // Each room can be crossed, so only what stands in the doorways matters here.
        let inside = |cell: Cell| world.floor.room_holding(cell).is_some();
        let open = reachable(world.hero.actor.cell, |cell| world.grid.block(cell).is(Traits::GROUND) || inside(cell));
        let (stairs, before) = rooms.split_last().unwrap();
        assert!(before.iter().all(|room| open.contains(&room.centre)), "seed {seed}");
        assert!(!open.contains(&stairs.centre) && !find(stairs, &[Paint::Stairs]).is_empty(), "seed {seed}");
        assert_eq!(world.grid.block(stairs.doorway()), Block::Lock, "seed {seed}");
        let treasures = before.iter().flat_map(|room| find(room, &[Paint::Treasure]));
        assert_eq!(treasures.filter(|&cell| world.grid.block(cell) == Block::Key).count(), 1, "seed {seed}");
    }
    ruins(&mut world, LAIR);
    used.insert(world.floor.room.map);
    assert_eq!(used, (0..ROOMS).collect());
}
