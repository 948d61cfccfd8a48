//! Draws a `&Game`. What it keeps from frame to frame is only for looks and speed.
//!
//! `paint/` makes pixels, `field/` is the world, `hud/` is what lies over it in play, and `panels/` is every other screen.

pub mod field;
pub mod hud;
pub mod layout;
pub mod paint;
pub mod panels;

pub use paint::canvas::Canvas;

use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct View {
    pub effects: field::effects::Effects,
    pub notices: hud::notices::Notices,
    pub hotbar: hud::hotbar::Hotbar,
    pub eye: field::first_person::Eye,
    discs: paint::light::Discs,
    pub tiles: field::tiles::Tiles,
}

/// Any well mixed bits that depend only on `seed`.
#[inline(never)]
fn scramble(seed: u32) -> u32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}
