//! What is drawn over a room of the ruins.

use super::Field;
use crate::assets::Sprite;
use crate::catalog::{Action, Block, Form};
use crate::play::ruins::TRAP_BEAT;
use crate::world::{ROOM_RADIUS, World};

/// A trap glows for this long before it fires.
const WARNING_FRAMES: u32 = 40;

pub fn room(field: &mut Field, world: &World) {
    let floor = &world.floor;
    for cell in floor.room.centre.square(ROOM_RADIUS) {
        match world.grid.block(cell) {
            Block::Trap if world.clock % TRAP_BEAT >= TRAP_BEAT - WARNING_FRAMES => {
                field.on_cell(cell, Sprite::BOLT_TRAP.plus(1), Form::Thing)
            }
            // What can be used catches the torch from anywhere in the room.
            block
                if (block.info().action != Action::Nothing || block == Block::Key) && cell != world.hero.actor.cell =>
            {
                field.on_cell(cell, block.info().sprite, Form::Thing)
            }
            _ => {}
        }
    }
}
