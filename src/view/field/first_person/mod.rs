//! The island through the hero's eyes: the sky and the ground line by line, then what stands on it from far to near.
//!
//! It shares the rest with the view from above. The ground is read from the same backdrop of tiles and lit by the same
//! discs, and the same code says which figures there are: `Field` hands them to the `Eye` in place of drawing them.

mod blocks;
mod eye;
mod ground;
mod lens;

pub use eye::{Eye, HEAD, WAIST};

use crate::catalog::Form;
use crate::view::field::tiles::Tiles;
use crate::view::paint::canvas::Canvas;
use crate::view::paint::light::Discs;
use crate::world::World;

/// The backdrop is sure to hold the tiles within this many of the hero.
const BACKDROP_REACH: i32 = 5;

/// What one picture is drawn from, and on.
struct Sight<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    eye: &'a mut Eye,
    world: &'a World,
    tiles: &'a Tiles,
    lights: &'a mut Discs,
}

pub fn draw(canvas: &mut Canvas, eye: &mut Eye, world: &World, tiles: &mut Tiles, lights: &mut Discs) {
    for figure in eye.figures() {
        if figure.form == Form::Flat && figure.cell().box_distance(world.hero.cell()) <= BACKDROP_REACH {
            tiles.stamp(figure.cell(), figure.sprite);
        }
    }
    let mut sight = Sight { canvas, eye, world, tiles, lights };
    sight.sky_and_ground();
    sight.lights.focus_on_all();
    sight.blocks();
    eye.forget_figures();
    lights.clear();
}
