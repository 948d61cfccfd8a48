//! Drawing at places in the world.

use super::canvas::{Canvas, Style};
use crate::assets::Sprite;
use crate::console::SCREEN;
use crate::world::{Cell, TILE};

/// A canvas that is told places in the world's pixels.
pub struct Field<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    /// The world's pixel at the screen's top left.
    pub x: i32,
    pub y: i32,
}

impl Field<'_, '_> {
    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite, style: Style) {
        let (x, y) = (x - self.x, y - self.y);
        if (-TILE..SCREEN).contains(&x) && (-TILE..SCREEN).contains(&y) {
            self.canvas.styled(x, y, sprite, style);
        }
    }

    pub fn on_cell(&mut self, cell: Cell, sprite: Sprite) {
        self.sprite(cell.x() * TILE, cell.y() * TILE, sprite, Style::empty());
    }
}
