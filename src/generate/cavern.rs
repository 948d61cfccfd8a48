//! The well's cavern: hills to dig in, and under them three galleries that are crossed to and fro.
//!
//! ```text
//! #####..#############################  a shelf of bedrock, with a gap at one end
//! ..r...r...r...r...r...r.##r...r...r.  roots
//! ..r...r...r...r...r...r.##r...r...r.
//! ............##..........##..........  too high to jump: swing over it, or build
//! ............##..........##..........
//! ............##..........##..........
//! sss..sssssss##ssss....ss##sssss..sss
//! ssssssssssss##ssssssssssssssssssssss  too low to pass: dig under it
//! ssssssssssss##ssssssssssssssssssssss
//! ```

use super::noise::Noise;
use crate::catalog::{Block, Goal, Realm, Species};
use crate::world::{Cell, ISLAND, World};

/// The hills' mean depth, and how many rows of mud lie on them.
const HILLS: i32 = 10;
const MUD_ROWS: i32 = 2;
/// No iron lies this near the hills, where the frog has no pick for it.
const BARREN_ROWS: i32 = 5;
/// The rows of the shelves are multiples of this.
pub const SHELF_EVERY: i32 = 9;
pub const FIRST_SHELF: i32 = 2 * SHELF_EVERY;
pub const LAST_SHELF: i32 = 4 * SHELF_EVERY;
/// Counted from a gallery's shelf.
const ROOT_ROWS: i32 = 2;
const HIGHEST_FLOOR: i32 = 6;
const ROOT_EVERY: i32 = 4;
/// Walls cross a gallery at these columns, give or take two. The middle one always stands on the floor.
const WALL_EVERY: i32 = 12;
const WALL_WIDTH: i32 = 2;
/// The gaps and the chest lie outside the walls, within this many columns of either side.
const END: i32 = 10;
const GAP: i32 = 3;
const ROPE: Cell = Cell::new(ISLAND / 2, 0);
const ROPE_LENGTH: i32 = 3;
/// Nothing can be built here, so the frog always fits.
pub const ROPE_END: Cell = ROPE.offset(0, ROPE_LENGTH - 1);

/// `realm` is the well or Frog.
pub fn cavern(world: &mut World, realm: Realm) {
    world.go_below(realm, Block::Cave, Block::Bedrock);
    let noise = Noise::new(&mut world.random);
    let is_mirrored = world.random.below(2) == 0;
    let cell_at = |x: i32, y| Cell::new(if is_mirrored { ISLAND - 1 - x } else { x }, y);
    world.treasure = cell_at(ISLAND - 2 - world.random.below(END - 3), ISLAND - 2 - world.random.below(3));
    for x in 0..ISLAND {
        let top = HILLS + noise.at(x, 0, 2, 0) / 48;
        // Every third column has a plant, so there are always leaves enough for a pick.
        let plant = if x % 3 == 0 { 1 + world.random.below(3) } else { 0 };
        for y in 0..ISLAND {
            let (cell, depth) = (cell_at(x, y), y - top);
            let earth = match depth {
                _ if depth < -plant => Block::Cave,
                ..0 => Block::Leaves,
                _ if cell.box_distance(world.treasure) <= 1 => Block::Ore,
                _ if depth < MUD_ROWS || noise.at(x, y, 2, 1) > 48 => Block::Mud,
                _ if world.random.below(200) < depth - BARREN_ROWS => Block::Ore,
                _ => Block::Stone,
            };
            let block = if y < FIRST_SHELF { earth } else { gallery(&noise, x, y, earth) };
            world.grid.set(cell, block);
            // One hangs between each two walls, and in the last gallery beside the chest too.
            let is_roost = x % WALL_EVERY == WALL_EVERY / 2 + 1 && x > END && (x < ISLAND - END || y > LAST_SHELF);
            if is_roost && y > FIRST_SHELF && y % SHELF_EVERY == ROOT_ROWS + 1 && y < ISLAND - 2 && realm == Realm::Well
            {
                world.creatures.spawn(Species::Bat, cell);
            }
        }
    }
    furnish(world);
    world.put_player(ROPE_END);
}

/// What takes the place of `earth`, from the first shelf down.
fn gallery(noise: &Noise, x: i32, y: i32, earth: Block) -> Block {
    let shelf = (y / SHELF_EVERY * SHELF_EVERY).min(LAST_SHELF);
    let (row, luck) = (y - shelf, |layer| (noise.at(layer, shelf, 0, 2) + 128) as u32);
    let is_under_gap = |shelf: i32| {
        let from_side = if shelf / SHELF_EVERY % 2 == 0 { x } else { ISLAND - 1 - x };
        (0..GAP).contains(&(from_side - (noise.at(0, shelf, 0, 2) + 128) % (END - GAP)))
    };
    let (wall, across) = ((x + 2 - luck(1) as i32 % 5) / WALL_EVERY, (x + 2 - luck(1) as i32 % 5) % WALL_EVERY);
    let is_wall = (1..=3).contains(&wall) && across < WALL_WIDTH;
    let hangs = wall != 2 && luck(wall) % 2 == 0;
    match row {
        0 if is_under_gap(shelf) => Block::Cave,
        0 => Block::Bedrock,
        _ if is_wall && if hangs { row <= HIGHEST_FLOOR } else { row > ROOT_ROWS } => Block::Bedrock,
        _ if row <= ROOT_ROWS && across % ROOT_EVERY == ROOT_EVERY - 1 - i32::from(across < ROOT_EVERY) => Block::Root,
        _ if row < HIGHEST_FLOOR + i32::from(noise.at(x, shelf, 1, 3) > 32) => Block::Cave,
        _ if shelf < LAST_SHELF && is_under_gap(shelf + SHELF_EVERY) => Block::Cave,
        _ => earth,
    }
}

/// The rope, and the chest unless Frog's has been opened.
pub fn furnish(world: &mut World) {
    if world.realm == Realm::Well || !world.story.has(Goal::Treasure) {
        world.grid.set(world.treasure, Block::Chest);
    }
    for y in 0..ROPE_LENGTH {
        world.grid.set(ROPE.offset(0, y), Block::Rope);
    }
}
