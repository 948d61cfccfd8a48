//! Makes a linked WASM-4 cart smaller without changing a frame of it.

mod bits;
mod passes;
mod profile;
mod scene;
mod stack;
mod wasm;

use anyhow::{Context, Result};
use passes::*;
pub use scene::Scene;
use stack::Stack;
use std::path::PathBuf;
use wasm::Module;

pub struct Options {
    pub wasm_opt: PathBuf,
    pub scenes: Vec<Scene>,
    /// The function that may use the framebuffer as stack.
    pub borrower: Option<String>,
}

pub fn shrink(linked: &[u8], options: &Options) -> Result<Vec<u8>> {
    let module = &mut Module::read(linked)?;
    let stack = Stack::of(module, options.borrower.as_deref())?;
    stack.prove(module)?;
    frames::run(module, &stack)?;
    binaryen::run(module, &options.wasm_opt, binaryen::THOROUGH)?;
    masks::run(module);
    offsets::run(module);
    binaryen::run(module, &options.wasm_opt, binaryen::THOROUGH)?;
    profile::take(module, &options.scenes)?;
    outline::run(module);
    order::run(module);
    addresses::run(module);
    constants::run(module);
    let cart = module.write();
    Module::read(&cart).context("a pass has broken the cart")?;
    Ok(cart)
}
