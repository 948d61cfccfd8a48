//! Where the eye is, which way it looks, and which figures it has been shown.

use crate::assets::Sprite;
use crate::catalog::Form;
use crate::console::SCREEN;
use crate::input::Point;
use crate::world::{Actor, Cell, TILE, World};
use bytemuck::Zeroable;

/// Lengths are in parts of a pixel of the world.
pub const TEXEL: i32 = 16;
pub const ONE: i32 = TILE * TEXEL;
pub const HALF: i32 = ONE / 2;
/// Heights above the ground.
pub const WAIST: i32 = HALF;
pub const EYE: i32 = ONE * 11 / 16;
pub const HEAD: i32 = ONE * 13 / 16;
/// The length of a direction. Places seen from the eye are multiplied by it too.
pub const UNIT: i32 = 256;
/// How many pixels wide a tile is, one tile away.
pub const FOCUS: i32 = 100;
pub const HORIZON: i32 = 64;
/// The eye is at the back of the hero's tile, so that the whole of the next one is in view.
pub const SETBACK: i32 = HALF - 4;
/// Angles are in 256ths of a turn, clockwise from the north.
const QUARTER: u8 = 64;
/// More than a raid brings into view.
const MOST_FIGURES: usize = 64;

/// A sprite that is no part of the grid, with its tile's top left in pixels of the world.
#[derive(Clone, Copy, Zeroable)]
pub struct Figure {
    pub x: i16,
    pub y: i16,
    pub sprite: Sprite,
    pub form: Form,
}

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Eye {
    /// The player has asked for this view.
    pub is_open: bool,
    pub(super) angle: u8,
    /// The hero's pixel of the world.
    pub(super) x: i32,
    pub(super) y: i32,
    /// The way that it looks.
    pub(super) east: i32,
    pub(super) south: i32,
    /// How far the middle of the tile last located is to its right, and ahead of it.
    pub(super) aside: i32,
    pub(super) ahead: i32,
    count: usize,
    figures: [Figure; MOST_FIGURES],
}

impl Figure {
    /// The tile that most of it is on.
    pub fn cell(&self) -> Cell {
        Cell::at_pixel(i32::from(self.x) + TILE / 2, i32::from(self.y) + TILE / 2)
    }
}

impl Eye {
    /// Places below are always seen in their own way.
    pub fn is_used_in(&self, world: &World) -> bool {
        self.is_open && !world.is_below()
    }

    /// Turns after the hero: in a swing that slows as it ends, or else at once.
    pub fn follow(&mut self, hero: &Actor, swings: bool) {
        let to_go = i32::from((hero.facing.quarters() * QUARTER).wrapping_sub(self.angle) as i8);
        self.angle = self.angle.wrapping_add(if swings { to_go / 4 + to_go.signum() } else { to_go } as u8);
    }

    /// Gets ready for a picture.
    pub fn look(&mut self, hero: &Actor, shake: i32) {
        let angle = self.angle.wrapping_add(shake as u8);
        self.x = hero.x();
        self.y = hero.y();
        self.east = sine(angle);
        self.south = sine(angle.wrapping_sub(QUARTER));
    }

    /// How much of an offset on the ground is to the right, and how much ahead.
    pub(super) fn rightward(&self, x: i32, y: i32) -> i32 {
        y * self.east - x * self.south
    }

    pub(super) fn onward(&self, x: i32, y: i32) -> i32 {
        x * self.east + y * self.south
    }

    /// Finds the tile whose corner is at a pixel of the world, and tells whether any of it can be in view.
    #[inline(never)]
    pub(super) fn locate(&mut self, x: i32, y: i32) -> bool {
        let (x, y) = ((x - self.x) * TEXEL, (y - self.y) * TEXEL);
        self.aside = self.rightward(x, y);
        self.ahead = self.onward(x, y) + SETBACK * UNIT;
        self.aside.abs() < self.ahead * (SCREEN / 2) / FOCUS + ONE * UNIT
    }

    /// Where on the screen a sprite goes, to be over that tile at `height`. What is behind the eye is far off it.
    pub fn project(&mut self, x: i32, y: i32, height: i32) -> Point {
        self.locate(x, y);
        let depth = (self.ahead / UNIT).max(1);
        Point {
            x: self.aside / UNIT * FOCUS / depth + (SCREEN - TILE) / 2,
            y: (EYE - height) * FOCUS / depth + HORIZON - TILE / 2,
        }
    }

    pub fn add_figure(&mut self, x: i32, y: i32, sprite: Sprite, form: Form) {
        if self.locate(x, y)
            && let Some(figure) = self.figures.get_mut(self.count)
        {
            *figure = Figure { x: x as i16, y: y as i16, sprite, form };
            self.count += 1;
        }
    }

    pub(super) fn figures(&self) -> &[Figure] {
        self.figures.get(..self.count).unwrap_or_default()
    }

    pub(super) fn forget_figures(&mut self) {
        self.count = 0;
    }
}

/// Bhaskara's approximation, times `UNIT`.
#[inline(never)]
fn sine(angle: u8) -> i32 {
    let arch = u32::from(angle % 128) * u32::from(128 - angle % 128);
    let size = (4 * UNIT as u32 * arch).checked_div(20480 - arch).unwrap_or(0) as i32;
    if angle < 128 { size } else { -size }
}
