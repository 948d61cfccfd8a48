//! Smooth random fields.

use crate::world::Random;

const SIDE: usize = 16;

/// Random heights at the corners of a lattice that repeats.
pub struct Noise([u8; SIDE * SIDE]);

impl Noise {
    pub fn new(random: &mut Random) -> Self {
        let mut corners = [0; SIDE * SIDE];
        corners.fill_with(|| random.below(256) as u8);
        Self(corners)
    }

    /// From -128 to 127, with hills about `2 << shift` cells apart. Each `layer` is a different field.
    pub fn at(&self, x: i32, y: i32, shift: u32, layer: i32) -> i32 {
        let first = (y >> shift) * SIDE as i32 + (x >> shift) + layer * 53;
        let corner = |offset| i32::from(self.0[usize::from((first + offset) as u8)]);
        let blend = |from: i32, to: i32, at: i32| from + (((to - from) * (at & ((1 << shift) - 1))) >> shift);
        let side = SIDE as i32;
        blend(blend(corner(0), corner(1), x), blend(corner(side), corner(side + 1), x), y) - 128
    }
}
