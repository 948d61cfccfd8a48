//! Plays Campcraft as a player would, for tests and for looking at the game. Each folder's README says what it is for.

#[cfg(feature = "cart")]
pub mod balance;
#[cfg(feature = "cart")]
pub mod bot;
pub mod console;
#[cfg(feature = "cart")]
mod player;
#[cfg(feature = "cart")]
mod recorder;

pub use cart_replay as script;
pub use console::{Drive, Tone, drive, input};
#[cfg(feature = "cart")]
pub use {
    balance::trials,
    bot::{camp, solver},
    console::{Console, Picture, SCREEN_SIZE, Screen, Snapshot, node},
    player::stage::{Stage, at, put_above_chest},
    player::{Facts, Happening, Player, arrow, pixel_of, reachable},
    recorder::{Film, save_wav},
};

/// The checkout's root, wherever a test or tool is started from.
#[cfg(feature = "cart")]
fn root() -> &'static std::path::Path {
    std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
