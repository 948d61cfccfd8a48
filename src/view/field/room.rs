//! What is drawn over a room of the ruins.

use super::Field;
use crate::assets::Sprite;
use crate::catalog::{Block, Form};
use crate::play::ruins::traps;
use crate::world::{ROOM_RADIUS, World};

pub fn room(field: &mut Field, world: &World) {
    for cell in world.floor.room.centre.square(ROOM_RADIUS) {
        if world.grid.block(cell) == Block::Trap && traps::are_about_to_fire(world) {
            field.on_cell(cell, Sprite::BOLT_TRAP.plus(1), Form::Thing);
        }
    }
}
