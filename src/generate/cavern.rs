//! The well's cavern, from the bottom up.

use super::noise::Noise;
use crate::catalog::{Block, Realm};
use crate::world::{Body, Cell, Dir, ISLAND, World};

/// It fills the island's square, less this many columns of bedrock on each side.
const RIM: i32 = 4;
const WIDTH: i32 = ISLAND - 2 * RIM;
/// The hills' mean depth, and how many rows of mud lie on them.
const HILLS: i32 = 10;
const MUD_ROWS: i32 = 2;
/// No iron lies this near the hills, where the frog has no pick for it.
const BARREN_ROWS: i32 = 5;
/// Shelves of bedrock with gaps in them cross the cavern above the chest, so that the way down is a search.
const SHELF_EVERY: i32 = 9;
const GAP_EVERY: i32 = 21;
const GAP: i32 = 3;
const WORMS: u32 = 9;
const WORM_STEPS: u32 = 70;
/// The chest lies in the deepest rows, in a shell of iron.
const CHEST_TOP: i32 = 39;
const ROPE: Cell = Cell::new(ISLAND / 2, 0);
const ROPE_LENGTH: i32 = 3;

pub fn cavern(world: &mut World) {
    world.go_below(Realm::Well, Block::Cave, Block::Bedrock);
    world.treasure =
        Cell::new(RIM + 2 + world.random.below(WIDTH - 4), CHEST_TOP + world.random.below(ISLAND - 2 - CHEST_TOP));
    raise_hills(world);
    for _ in 0..WORMS {
        carve_worm(world);
    }
    furnish(world);
    world.hero.actor.cell = ROPE.offset(0, ROPE_LENGTH);
    world.frog.body = Body::resting_in(world.hero.actor.cell);
}

fn raise_hills(world: &mut World) {
    let noise = Noise::new(&mut world.random);
    for x in RIM..RIM + WIDTH {
        let top = HILLS + noise.at(x, 0, 2, 0) / 48;
        // Every third column has a plant, so there are always leaves enough for a pick.
        let plant = if x % 3 == 0 { 1 + world.random.below(3) } else { 0 };
        for y in 0..ISLAND {
            let block = match y - top {
                depth if depth < -plant => Block::Cave,
                ..0 => Block::Leaves,
                0..MUD_ROWS => Block::Mud,
                _ if y % SHELF_EVERY == 0
                    && y > SHELF_EVERY
                    && y < CHEST_TOP
                    && (x + noise.at(0, y, 0, 2) + 128) % GAP_EVERY >= GAP =>
                {
                    Block::Bedrock
                }
                _ if noise.at(x, y, 2, 1) > 64 => Block::Mud,
                depth if world.random.below(250) < depth - BARREN_ROWS => Block::Ore,
                _ => Block::Stone,
            };
            world.grid.set(Cell::new(x, y), block);
        }
    }
}

/// It starts under the mud, keeps its way for a while, and turns down more often than up.
fn carve_worm(world: &mut World) {
    let random = &mut world.random;
    let (mut cell, mut way) = (Cell::new(RIM + random.below(WIDTH), HILLS + 4 + random.below(30)), Dir::Down);
    for _ in 0..WORM_STEPS {
        way = match random.below(12) {
            turn @ ..4 => Dir::nth(turn as usize),
            4 => Dir::Down,
            _ => way,
        };
        let next = cell.step(way);
        if world.grid.block(next) != Block::Bedrock && next.y() > HILLS + MUD_ROWS {
            cell = next;
            world.grid.clear(cell);
            if world.grid.block(cell.offset(0, -1)) != Block::Bedrock {
                world.grid.clear(cell.offset(0, -1));
            }
        }
    }
}

/// The chest, the rope, and roots that hang from roofs.
fn furnish(world: &mut World) {
    for cell in Cell::all() {
        let above = world.grid.block(cell.offset(0, -1));
        let odds = if above == Block::Root { 2 } else { 5 };
        let block = match cell.box_distance(world.treasure) {
            0 => Block::Chest,
            1 => Block::Ore,
            _ if cell.x() == ROPE.x() && (0..ROPE_LENGTH).contains(&cell.y()) => Block::Rope,
            _ if world.grid.block(cell) != Block::Cave || matches!(above, Block::Cave | Block::Rope) => continue,
            // A root leaves the floor clear, so that it never catches a lash along it.
            _ if world.random.below(odds) == 0 && world.grid.block(cell.offset(0, 1)) == Block::Cave => Block::Root,
            _ => continue,
        };
        world.grid.set(cell, block);
    }
}
