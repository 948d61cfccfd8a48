//! The small maps of the cavern and of a floor of the ruins.

use crate::assets::Sprite;
use crate::console::SCREEN;
use crate::view::layout::{LABELS_Y, ROOM_END, VIEW_TOP};
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT, MID};
use crate::world::{Cell, ISLAND, TILE, World};

const KEYS_Y: i32 = 52;
const MAP_X: i32 = ROOM_END + 2;
const MAP_Y: i32 = 24;

/// Only places below have one.
pub fn minimap(canvas: &mut Canvas, world: &World) {
    if world.realm.info().has_rooms {
        floor(canvas, world);
    } else if world.is_below() {
        cavern(canvas, world);
    }
}

/// The cavern in a corner of the view, at a pixel for each two tiles.
fn cavern(canvas: &mut Canvas, world: &World) {
    const SIDE: i32 = ISLAND / 2;
    const X: i32 = SCREEN - SIDE - 2;
    const Y: i32 = 27;
    canvas.panel(X - 2, Y - 2, SIDE + 4, SIDE + 4);
    for y in 0..SIDE {
        for x in 0..SIDE {
            let cell = Cell::new(x * 2, y * 2);
            if world.seen.has(cell) {
                let dug = !world.grid.is_solid(cell) || !world.grid.is_solid(cell.offset(1, 1));
                canvas.rect(X + x, Y + y, 1, 1, if dug { MID } else { DIM });
            }
        }
    }
    canvas.rect(X + world.hero.actor.cell.x() / 2, Y + world.hero.actor.cell.y() / 2, 2, 2, LIGHT);
}

/// Beside the room, with the keys in hand.
fn floor(canvas: &mut Canvas, world: &World) {
    let floor = &world.floor;
    canvas.rect(ROOM_END, 0, SCREEN - ROOM_END, SCREEN, INK);
    // The corner is always wall, and the floor's name needs it.
    canvas.rect(ROOM_END - TILE / 2, 0, TILE / 2, VIEW_TOP, INK);
    canvas.rect(0, LABELS_Y, ROOM_END, SCREEN - LABELS_Y, INK);

    // The minimap has a pixel for each two tiles. A room whose doorway has been seen is dim until it is entered.
    let mut mark = |cell: Cell, size: i32, color| {
        canvas.rect(MAP_X + (cell.x() >> 1) - size / 2, MAP_Y + (cell.y() >> 1) - size / 2, size, size, color)
    };
    for room in floor.rooms() {
        let entered = world.seen.has(room.centre);
        if entered || world.seen.has(room.doorway()) {
            mark(
                room.centre,
                4,
                if room.centre == floor.room.centre {
                    LIGHT
                } else if entered {
                    MID
                } else {
                    DIM
                },
            );
        }
        if world.seen.has(room.doorway()) && room.centre != floor.list[0].centre {
            mark(room.doorway(), 1, if room.doorway() == world.treasure { LIGHT } else { MID });
        }
    }
    for key in 0..floor.keys as i32 {
        canvas.sprite(MAP_X + key * TILE, KEYS_Y, Sprite::ICON_KEY);
    }
}
