//! From a seed or a drawn map to a world.

mod classic;
mod farm;

pub use classic::{classic, scatter_patches};
pub use farm::farm;
