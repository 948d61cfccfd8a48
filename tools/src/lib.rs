//! A WASM-4 console without a window: it plays a cart as a player would, for tests and for looking at the game.

pub mod bot;
pub mod camp;
mod console;
pub mod drive;
mod facts;
mod film;
mod golden;
mod host;
pub mod input;
mod picture;
mod player;
mod screen;
pub mod script;
pub mod solver;
mod stage;
mod synth;
pub mod trials;

pub use console::{Console, Snapshot};
pub use drive::Drive;
pub use facts::Facts;
pub use film::Film;
pub use host::Tone;
pub use picture::Picture;
pub use player::{Happening, Player, arrow, pixel_of, reachable};
pub use screen::{SCREEN_SIZE, Screen};
pub use stage::{Stage, at, put_above_chest};
pub use synth::save_wav;

/// The checkout's root, wherever a test or tool is started from.
fn root() -> &'static std::path::Path {
    std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
