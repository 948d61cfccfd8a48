//! The world, seen from above or, in the well, from the side. `scene.rs` lists the layers.

pub mod camera;
pub mod effects;
mod figures;
mod frog;
mod room;
mod scene;
pub mod sky;
mod tile;
pub mod tiles;

use crate::assets::Sprite;
use crate::console::SCREEN;
use crate::view::paint::canvas::{Canvas, Color, Style};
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

    /// A square outline, `inset` pixels inside the tile's edge.
    pub fn frame(&mut self, cell: Cell, inset: i32, color: Color) {
        let (x, y, side) = (cell.x() * TILE - self.x, cell.y() * TILE - self.y, TILE - 2 * inset);
        self.canvas.frame(x + inset, y + inset, side, side, color);
    }

    pub fn on_cell(&mut self, cell: Cell, sprite: Sprite) {
        self.sprite(cell.x() * TILE, cell.y() * TILE, sprite, Style::empty());
    }
}
