//! What is drawn over and beside a room of the ruins.

use super::canvas::{Canvas, DIM, INK, LIGHT, MID};
use super::field::Field;
use crate::assets::Sprite;
use crate::catalog::{Action, Block};
use crate::console::SCREEN;
use crate::play::TRAP_BEAT;
use crate::world::{Cell, ROOM_RING, STRIDE, TILE, World};

/// A trap glows for this long before it fires.
const WARNING_FRAMES: u32 = 40;
/// The room and its walls end at this pixel across.
const ROOM_END: i32 = (STRIDE + 1) * TILE;
const MAP_X: i32 = ROOM_END + 2;
const MAP_Y: i32 = 28;

pub fn room(field: &mut Field, world: &World) {
    let floor = &world.floor;
    for cell in floor.room.centre.square(ROOM_RING) {
        match world.grid.block(cell) {
            Block::Trap if world.clock % TRAP_BEAT >= TRAP_BEAT - WARNING_FRAMES => {
                field.on_cell(cell, Sprite::BOLT_TRAP.plus(1))
            }
            // What can be used catches the torch from anywhere in the room.
            block if (block.info().action != Action::Nothing || block == Block::Key) && cell != world.hero.cell => {
                field.on_cell(cell, block.info().sprite)
            }
            _ => {}
        }
    }
}

pub fn sidebar(canvas: &mut Canvas, world: &World) {
    let floor = &world.floor;
    canvas.rect(ROOM_END, 0, SCREEN - ROOM_END, SCREEN, INK);
    canvas.rect(0, ROOM_END + TILE / 2, ROOM_END, TILE / 2, INK);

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
        canvas.sprite(MAP_X + 6, MAP_Y + 32 + key * TILE, Sprite::ICON_KEY);
    }
}
