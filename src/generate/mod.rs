//! From a seed or a drawn map to a world.

mod cavern;
mod classic;
mod farm;
mod island;
mod noise;
mod ruins;
mod stamp;

pub use cavern::{FIRST_SHELF, LAST_SHELF, ROPE_END, SHELF_EVERY, cavern, furnish};
pub use classic::{classic, scatter_patches};
pub use farm::farm;
pub use island::island;
pub use ruins::{FIRST_PUZZLE, drawn, paint_room, ruins};
