//! Which part of the world is on the screen.

use crate::console::SCREEN;
use crate::play::rules::items::FLASK_RANGE;
use crate::view::layout::{LABELS_Y, VIEW_HEIGHT, VIEW_TOP};
use crate::world::{ROOM_RADIUS, SIGHT, TILE, World};

// Monsters come from beyond the hero's sight, and a flask ends only those that the player can see.
const _: () = assert!(SIGHT * TILE >= SCREEN / 2);
const _: () = assert!(FLASK_RANGE[0] < SCREEN / 2 && FLASK_RANGE[1] < VIEW_HEIGHT / 2 - VIEW_TOP);

/// The pixel of the world at the screen's left edge.
pub fn left(world: &World) -> i32 {
    if world.realm.info().has_rooms {
        (world.floor.room.centre.x() - ROOM_RADIUS - 1) * TILE
    } else {
        world.player_x() - (SCREEN - TILE) / 2
    }
}

/// A room ends where the labels begin, so that they cover none of it.
pub fn top(world: &World) -> i32 {
    if world.realm.info().has_rooms {
        (world.floor.room.centre.y() + ROOM_RADIUS + 2) * TILE - LABELS_Y
    } else {
        world.player_y() - (VIEW_HEIGHT - TILE) / 2
    }
}
