//! A WASM-4 console without a window. The game runs on it as the cart, on `wasmi`, or as Rust, against its `Drive`.

pub mod drive;
pub mod input;

#[cfg(feature = "cart")]
mod host;
#[cfg(feature = "cart")]
mod machine;
#[cfg(feature = "cart")]
pub mod node;
#[cfg(feature = "cart")]
mod picture;
#[cfg(feature = "cart")]
mod playing;
#[cfg(feature = "cart")]
mod screen;

pub use drive::{Drive, Tone};
#[cfg(feature = "cart")]
pub use {
    machine::{Console, Snapshot},
    picture::Picture,
    screen::{SCREEN_SIZE, Screen},
};
