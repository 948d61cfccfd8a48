//! Draws a `&Game`. What it keeps from frame to frame is only for looks and speed.

mod canvas;
mod effects;
mod field;
pub mod hud;
pub mod layout;
pub mod map;
pub mod menus;
pub mod panels;
mod text;
mod tiles;
pub mod title;
mod widgets;

pub use canvas::Canvas;

use bytemuck::Zeroable;

#[derive(Zeroable)]
#[repr(C)]
pub struct View {
    pub effects: effects::Effects,
    pub tiles: tiles::Tiles,
}
