//! Pixels, words, boxes and darkness: what everything else is drawn with.

pub mod canvas;
pub mod light;
pub mod pattern;
mod text;
#[cfg(not(target_arch = "wasm32"))]
pub mod trace;
pub mod widgets;
