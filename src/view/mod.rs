//! Draws a `&Game`. What it keeps from frame to frame is only for looks and speed.

mod canvas;
pub mod dice;
mod effects;
mod field;
mod figures;
mod frog;
pub mod goal;
pub mod hud;
pub mod layout;
mod light;
pub mod map;
pub mod menus;
pub mod notices;
pub mod panels;
pub mod room;
mod scene;
pub mod sky;
pub mod tale;
mod text;
mod tile;
mod tiles;
pub mod title;
#[cfg(not(target_arch = "wasm32"))]
pub mod trace;
mod widgets;

pub use canvas::Canvas;

use bytemuck::Zeroable;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct View {
    pub effects: effects::Effects,
    pub notices: notices::Notices,
    discs: light::Discs,
    pub tiles: tiles::Tiles,
}

/// Any well mixed bits that depend only on `seed`.
fn scramble(seed: u32) -> u32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}
