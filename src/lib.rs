//! Campcraft, a building sandbox for the WASM-4 console.
#![cfg_attr(target_arch = "wasm32", no_std)]

pub mod assets;
pub mod audio;
pub mod console;
