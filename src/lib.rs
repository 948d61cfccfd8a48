//! Campcraft, a building sandbox for the WASM-4 console.
//!
//! A frame flows one way, `console -> input -> app -> play -> events -> audio and view -> console`, and each module
//! imports only those that `docs/architecture.md` lists below it.
#![cfg_attr(cart, no_std)]

pub mod app;
pub mod assets;
pub mod audio;
pub mod catalog;
pub mod console;
pub mod generate;
pub mod input;
pub mod play;
pub mod save;
pub mod view;
pub mod world;

#[cfg(cart)]
console::export_cart!(app::App);
