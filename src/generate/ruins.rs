//! A floor of the ruins: the rooms are laid out first, and painted second.

use super::stamp::block_of;
use crate::assets::{Map, Paint};
use crate::catalog::{Block, Realm, Species, Traits, run};
use crate::world::{Cell, Dir, LAIR, MOST_ROOMS, ROOM_RADIUS, Room, STRIDE, World};

/// The squares of `Map::ROOMS`. The puzzles follow in rising order, a third of them for each floor.
const START: u8 = 0;
const STAIRS: u8 = 1;
const KEEPER: u8 = 2;
pub const FIRST_PUZZLE: u8 = 3;
/// Each floor is dealt some of its own, so none comes twice in a quest and no two islands are alike.
const PUZZLES_A_FLOOR: i32 = (Map::ROOMS.height as i32 / Map::ROOMS.width as i32 - FIRST_PUZZLE as i32) / LAIR as i32;
const PUZZLES_DEALT: i32 = MOST_ROOMS as i32 - 2;
const MIDDLE: Cell = Cell::new(2 * STRIDE + ROOM_RADIUS, 2 * STRIDE + ROOM_RADIUS);
/// The start has four free sides, so this many tries find at least five rooms.
const TRIES: u32 = 1000;
/// A floor's monsters are these two from its number on.
const DWELLERS: [Species; 4] = [Species::Gloom, Species::Imp, Species::Brute, Species::Horror];
run! {
    /// What is painted once, and not again by a reset.
    ONCE: Paint = [TallGrass, Lock, Key, Chest, Treasure, Monster, Puffball, Keeper]
}
const TREASURES: [Block; 4] = [Block::Coins, Block::Drink, Block::Chest, Block::Idol];

pub fn ruins(world: &mut World, number: u32) {
    world.go_below(Realm::Ruins, Block::Floor, Block::Masonry);
    let map = if number == LAIR { KEEPER } else { START };
    let start = Room { centre: MIDDLE, heading: Dir::Up, mirrored: false, map };
    let floor = &mut world.floor;
    floor.number = number;
    floor.keys = 0;
    floor.fall_frames = 0;
    floor.room = start;
    floor.count = 1;
    floor.list[0] = start;
    if number < LAIR {
        lay_out(world, number as i32);
    }
    let count = world.floor.count;
    for place in 0..count {
        // The last room joins an earlier one and nothing joins it, so the key in the one before can be reached.
        let has_key = place + 2 == count;
        let treasure = if has_key { Block::Key } else { TREASURES[world.random.below(4) as usize % TREASURES.len()] };
        let room = world.floor.list[place % MOST_ROOMS];
        paint_room(world, &room, Some(treasure));
    }
    for place in 1..count {
        let room = &world.floor.list[place % MOST_ROOMS];
        world.treasure = room.doorway();
        world
            .grid
            .set(world.treasure, if room.map == STAIRS { Block::Lock } else { world.grid.ground(world.treasure) });
    }
    world.hero.actor.cell = start.toward(Dir::Down, ROOM_RADIUS);
    world.hero.actor.facing = Dir::Up;
    world.seen.reveal(MIDDLE, ROOM_RADIUS + 1);
}

fn lay_out(world: &mut World, number: i32) {
    let (floor, random) = (&mut world.floor, &mut world.random);
    let (mut left, mut spare) = (PUZZLES_A_FLOOR, PUZZLES_A_FLOOR - PUZZLES_DEALT);
    for _ in 0..TRIES {
        // The newer of two rooms makes for deeper floors.
        let newer = random.below(floor.count as i32).max(random.below(floor.count as i32));
        let parent = floor.list[newer as usize % MOST_ROOMS];
        let heading = Dir::nth(random.below(4) as usize);
        let centre = parent.toward(heading, STRIDE);
        let is_exit = drawn(&parent, parent.toward(heading, ROOM_RADIUS)) == Paint::Grass;
        if floor.count < MOST_ROOMS
            && is_exit
            && centre.box_distance(MIDDLE) <= 2 * STRIDE
            && floor.room_holding(centre).is_none()
        {
            // Each puzzle is as likely to be passed over as any other.
            while random.below(left) < spare {
                left -= 1;
                spare -= 1;
            }
            let map = FIRST_PUZZLE + ((number + 1) * PUZZLES_A_FLOOR - left) as u8;
            left -= 1;
            floor.list[floor.count % MOST_ROOMS] = Room { centre, heading, mirrored: random.below(2) == 0, map };
            floor.count += 1;
        }
    }
    floor.list[(floor.count - 1) % MOST_ROOMS].map = STAIRS;
}

/// What the room's map has at `cell`.
pub fn drawn(room: &Room, cell: Cell) -> Paint {
    if !room.holds(cell) {
        return Paint::Wall;
    }
    let (x, y, way) = (cell.x() - room.centre.x(), cell.y() - room.centre.y(), room.heading);
    let (along, across) = (x * way.x() + y * way.y(), y * way.x() - x * way.y());
    let row =
        i32::from(room.map) * i32::from(Map::ROOMS.width) + ROOM_RADIUS + if room.mirrored { -across } else { across };
    Map::ROOMS.paint((ROOM_RADIUS + along) as usize, row as usize)
}

/// Paints a room and its walls. With no `treasure` it is a reset, which leaves the walls and brings back only the puzzle.
pub fn paint_room(world: &mut World, room: &Room, treasure: Option<Block>) {
    world.floor.last_push.forget();
    for cell in room.centre.square(ROOM_RADIUS + i32::from(treasure.is_some())) {
        let paint = drawn(room, cell);
        let block = match (paint, treasure) {
            (Paint::Wall, _) => Block::Masonry,
            (Paint::Treasure, Some(treasure)) => treasure,
            (_, None) if ONCE.holds(paint) => {
                Some(world.grid.block(cell)).filter(|&left| left != Block::Boulder).unwrap_or(Block::Grass)
            }
            _ => block_of(paint),
        };
        // A cleared floor's riches don't come back.
        let is_spent = world.floor.number < world.story.floors && matches!(block, Block::Chest | Block::Coins);
        let block = if is_spent { Block::Drink } else { block };
        world.grid.lay_ground(cell, if matches!(block, Block::Sea | Block::Plate) { block } else { Block::Floor });
        if !block.is(Traits::GROUND) {
            world.grid.set(cell, block);
        }
        let species = match paint {
            _ if treasure.is_none() => continue,
            Paint::Monster => DWELLERS[(world.floor.number as usize + world.random.below(2) as usize) % DWELLERS.len()],
            Paint::Puffball => Species::Puffball,
            Paint::Keeper => Species::Keeper,
            _ => continue,
        };
        world.creatures.spawn(species, cell);
    }
}
