//! The world, seen from above, through the hero's eyes or, in the well, from the side. `scene.rs` lists the
//! layers.

pub mod camera;
pub mod effects;
mod figures;
pub mod first_person;
mod frog;
mod room;
mod scene;
pub mod sky;
mod tile;
pub mod tiles;

use crate::assets::Sprite;
use crate::catalog::Form;
use crate::console::SCREEN;
use crate::input::Point;
use crate::view::paint::canvas::{Canvas, Style};
use crate::world::{Cell, TILE, World};
use first_person::Eye;

/// A canvas that is told places in the world's pixels.
pub struct Field<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    /// The world's pixel at the screen's top left, when it is seen from above.
    pub x: i32,
    pub y: i32,
    /// In the first person, this collects the sprites, to draw each among the blocks at its distance.
    pub eye: Option<&'a mut Eye>,
}

impl<'a, 'b> Field<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, world: &World, eye: Option<&'a mut Eye>) -> Self {
        Self { canvas, x: camera::left(world), y: camera::top(world), eye }
    }

    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite, form: Form, style: Style) {
        if let Some(eye) = &mut self.eye {
            return eye.add_figure(x, y, sprite, form);
        }
        let (x, y) = (x - self.x, y - self.y - i32::from(form.info().rise));
        if (-TILE..SCREEN).contains(&x) && (-TILE..SCREEN).contains(&y) {
            self.canvas.styled(x, y, sprite, style);
        }
    }

    pub fn on_cell(&mut self, cell: Cell, sprite: Sprite, form: Form) {
        self.sprite(cell.x() * TILE, cell.y() * TILE, sprite, form, Style::empty());
    }

    /// Where on the screen a sprite goes, to be over the tile at (`x`, `y`). Only the first person sees `height`.
    pub fn on_screen(&mut self, x: i32, y: i32, height: i32) -> Point {
        match &mut self.eye {
            Some(eye) => eye.project(x, y, height),
            None => Point { x: x - self.x, y: y - self.y },
        }
    }
}
