//! Each pass is one rewrite, and says why it is safe.

pub mod addresses;
pub mod binaryen;
pub mod constants;
pub mod frames;
pub mod masks;
pub mod offsets;
pub mod order;
pub mod outline;
