//! The ruins' drawn rooms and the floors that are grown from them, on the host.

use crate::common::tick;
use bytemuck::Zeroable;
use campcraft::assets::{Map, Paint};
use campcraft::catalog::{Block, Item, Realm, Traits};
use campcraft::generate::{FIRST_PUZZLE, drawn, paint_room, ruins};
use campcraft::input::Input;
use campcraft::play::Game;
use campcraft::world::{Cell, Dir, LAIR, ROOM_RING, Room, STRIDE, World};
use campcraft_tools::arrow;
use campcraft_tools::input::{Buttons, NONE, X};
use campcraft_tools::solver::{Move, solve};
use std::collections::HashSet;

const ROOMS: u8 = Map::ROOMS.height / Map::ROOMS.width;
const CENTRE: Cell = Cell::new(24, 24);
/// Time for a step to end, or for an arrow to cross the room.
const MOVE_FRAMES: u32 = 40;

fn flips(map: u8) -> impl Iterator<Item = Room> {
    Dir::all().flat_map(move |heading| {
        [false, true].map(|mirrored| Room { centre: CENTRE, heading, mirrored, map, theme: 0 })
    })
}

fn puzzles() -> impl Iterator<Item = Room> {
    (FIRST_PUZZLE..ROOMS).flat_map(flips)
}

fn find(room: &Room, paints: &[Paint]) -> Vec<Cell> {
    room.centre.square(ROOM_RING).filter(|&cell| paints.contains(&drawn(room, cell))).collect()
}

fn entry(room: &Room) -> Cell {
    room.toward(room.heading, -ROOM_RING)
}

/// The sides on which it can have a doorway, the entry's too.
fn sides(room: &Room) -> impl Iterator<Item = Dir> {
    Dir::all().filter(|&dir| drawn(room, room.toward(dir, ROOM_RING)) == Paint::Grass)
}

fn doorways(room: &Room) -> Vec<Cell> {
    sides(room).map(|dir| room.toward(dir, ROOM_RING + 1)).collect()
}

fn exits(room: &Room) -> Vec<Cell> {
    doorways(room).into_iter().filter(|&doorway| doorway != room.doorway()).collect()
}

/// A hero with an empty bag, in one room that has no monsters.
struct Visit {
    game: Box<Game>,
    input: Input,
}

impl Visit {
    fn new(room: Room, treasure: Block) -> Self {
        let mut game: Box<Game> = bytemuck::zeroed_box();
        let world = &mut game.world;
        world.go_below(Realm::Ruins, Block::CryptFloor, Block::CryptWall);
        (world.floor.room, world.floor.list[0], world.floor.count) = (room, room, 1);
        paint_room(world, &room, Some(treasure));
        doorways(&room).into_iter().for_each(|doorway| world.grid.clear(doorway));
        world.creatures.dismiss_monsters();
        (world.hero.cell, world.hero.facing) = (entry(&room), room.heading);
        game.begin();
        Self { game, input: Input::zeroed() }
    }

    fn tap(&mut self, buttons: Buttons) {
        for frame in 0..MOVE_FRAMES {
            // Traps and shrines wait for a beat that never comes.
            self.game.world.clock = 1;
            tick(&mut self.game, &mut self.input, if frame == 0 { buttons } else { NONE }.into());
        }
    }

    /// Plays the solver's plan with the pad, and checks where it ends.
    #[track_caller]
    fn go(&mut self, target: Cell) -> &mut Self {
        let (room, from) = (self.game.world.floor.room, self.game.world.hero.cell);
        let name = format!("from {:?} to {:?} in {room:?}", (from.x(), from.y()), (target.x(), target.y()));
        let plan = solve(&self.game.world, target).unwrap_or_else(|| panic!("no way {name}"));
        for &made in &plan {
            let (Move::Step(dir) | Move::Shoot(dir) | Move::Use(dir)) = made;
            if self.game.world.hero.facing != dir {
                self.tap(arrow(dir));
            }
            self.game.world.held = if made == Move::Shoot(dir) { Item::Bow } else { Item::Pickaxe };
            self.tap(if made == Move::Step(dir) { arrow(dir) } else { X });
        }
        let world = &self.game.world;
        assert_eq!(world.hero.cell.distance(target), i32::from(world.grid.is_solid(target)), "{plan:?} {name}");
        self
    }
}

#[test]
fn every_room_can_be_crossed_between_any_two_doors_in_every_flip() {
    for room in flips(0).chain(puzzles()) {
        for exit in exits(&room) {
            for other in doorways(&room).into_iter().filter(|&other| other != exit) {
                Visit::new(room, Block::Chest).go(exit).go(other).go(room.doorway());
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
                    let mut visit = Visit::new(room, block);
                    visit.go(first).go(second).go(room.doorway());
                    assert_eq!(visit.game.world.floor.keys, keys, "{room:?}");
                }
            }
        }
    }
}

#[test]
fn a_solved_room_that_is_reset_can_be_solved_again() {
    for room in puzzles() {
        for exit in exits(&room) {
            let mut visit = Visit::new(room, Block::Chest);
            visit.go(exit).game.reset_room();
            visit.game.world.bag[Item::Arrow] = 0;
            visit.go(exit).go(room.doorway());
        }
    }
}

#[test]
fn the_first_chest_the_stairs_and_the_lairs_quivers_can_be_reached() {
    for (map, paint) in [(0, Paint::Chest), (1, Paint::Stairs), (1, Paint::Treasure), (2, Paint::Quiver)] {
        for room in flips(map) {
            let cells = find(&room, &[paint]);
            assert!(!cells.is_empty(), "{room:?} has no {paint:?}");
            cells.into_iter().for_each(|cell| _ = Visit::new(room, Block::Chest).go(cell));
        }
    }
    assert!(flips(0).all(|start| doorways(&start).len() == 4));
}

#[test]
fn no_exit_can_be_strolled_to() {
    for room in puzzles() {
        let world = &Visit::new(room, Block::Coins).game.world;
        let has_traps = !find(&room, &[Paint::Trap]).is_empty();
        let only_traps = has_traps && find(&room, &[Paint::Boulder, Paint::Teleporter, Paint::Bars]).is_empty();
        let open = walk(entry(&room), |cell| !world.grid.is_solid(cell));
        assert!(exits(&room).iter().all(|exit| open.contains(exit) == only_traps), "{room:?}");
    }
}

#[test]
fn a_moat_cannot_be_bridged_or_sanded_over() {
    for item in [Item::Fence, Item::Sand] {
        let room = flips(FIRST_PUZZLE).next().unwrap();
        let mut visit = Visit::new(room, Block::Coins);
        let moat = find(&room, &[Paint::Water])[0];
        let world = &mut visit.game.world;
        (world.hero.cell, world.hero.facing, world.held, world.bag[item]) = (moat.step(Dir::Left), Dir::Right, item, 1);
        visit.tap(X);
        assert_eq!((visit.game.world.grid.block(moat), visit.game.world.bag[item]), (Block::Sea, 1));
    }
}

#[test]
fn every_puzzle_keeps_to_the_drawing_rules() {
    assert_eq!(u32::from(ROOMS - FIRST_PUZZLE) % LAIR, 0);
    for room in puzzles() {
        assert_eq!(drawn(&room, entry(&room)), Paint::Grass, "{room:?}");
        assert!(!exits(&room).is_empty(), "{room:?}");
        assert_eq!(find(&room, &[Paint::Treasure]).len(), 1, "{room:?}");
        assert_eq!(find(&room, &[Paint::Key]).len(), find(&room, &[Paint::Lock]).len(), "{room:?}");
        let (monsters, traps) = (find(&room, &[Paint::Monster, Paint::Puffball]), find(&room, &[Paint::Trap]));
        assert!(monsters.len() <= 3 && traps.len() <= 3, "{room:?}");
        assert!(monsters.iter().chain(&traps).all(|cell| cell.ring(entry(&room)) > 2), "{room:?}");

        let doors: Vec<_> = sides(&room).map(|dir| room.toward(dir, ROOM_RING)).collect();
        for (trap, dir) in traps.iter().flat_map(|&trap| Dir::all().map(move |dir| (trap, dir))) {
            let line = std::iter::successors(Some(trap), |cell| Some(cell.step(dir)));
            let mut lane = line.take_while(|&cell| !matches!(drawn(&room, cell), Paint::Wall | Paint::DeadTree));
            assert!(lane.all(|cell| !doors.contains(&cell)), "a trap fires at a door of {room:?}");
        }
    }
}

#[test]
fn in_ten_thousand_floors_every_room_is_reached_and_the_key_lies_before_the_lock() {
    let mut world: Box<World> = bytemuck::zeroed_box();
    let (mut used, mut joins, mut kept) = (HashSet::new(), 0, 0);
    for seed in 0..10_000 {
        world.story.seed = seed;
        ruins(&mut world, seed % LAIR);
        let rooms = world.floor.rooms();
        assert!((5..=20).contains(&rooms.len()), "seed {seed}");
        for (index, room) in rooms.iter().enumerate() {
            used.insert(room.map);
            assert!(room.centre.square(ROOM_RING).all(Cell::is_on_island), "seed {seed}");
            assert!(rooms[..index].iter().all(|other| other.centre.ring(room.centre) >= STRIDE), "seed {seed}");
            if index > 0 {
                let behind = room.doorway().offset(-room.heading.x(), -room.heading.y());
                let parent = rooms[..index].iter().find(|other| other.holds(behind)).expect("it joins an earlier room");
                assert!(exits(parent).contains(&room.doorway()) || parent.map == 0, "seed {seed}");
                (joins, kept) = (joins + 1, kept + u32::from(parent.theme == room.theme));
            }
        }

        // Each room can be crossed, so only what stands in the doorways matters here.
        let inside = |cell: Cell| world.floor.room_holding(cell).is_some();
        let open = walk(world.hero.cell, |cell| world.grid.block(cell).is(Traits::GROUND) || inside(cell));
        let (stairs, before) = rooms.split_last().unwrap();
        assert!(before.iter().all(|room| open.contains(&room.centre)), "seed {seed}");
        assert!(!open.contains(&stairs.centre) && !find(stairs, &[Paint::Stairs]).is_empty(), "seed {seed}");
        assert_eq!(world.grid.block(stairs.doorway()), Block::Lock, "seed {seed}");
        let treasures = before.iter().flat_map(|room| find(room, &[Paint::Treasure]));
        assert_eq!(treasures.filter(|&cell| world.grid.block(cell) == Block::Key).count(), 1, "seed {seed}");
    }
    assert!((48..=52).contains(&(kept * 100 / joins)), "{kept} of {joins} rooms kept their theme");
    ruins(&mut world, LAIR);
    used.insert(world.floor.room.map);
    assert_eq!(used, (0..ROOMS).collect());
}

/// The cells that steps over `open` ones lead to.
fn walk(from: Cell, open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut cells, mut seen, mut next) = (vec![from], [false; Cell::COUNT], 0);
    while let Some(&cell) = cells.get(next) {
        cells.extend(cell.neighbours().filter(|&side| !std::mem::replace(&mut seen[side.index()], true) && open(side)));
        next += 1;
    }
    cells
}
