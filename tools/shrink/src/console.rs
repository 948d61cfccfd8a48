//! As much of WASM-4 as it takes to boot a cart while it is being shrunk.

use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::ops::Range;
use wasmi::{Engine, ExternType, Linker, Memory, MemoryType, Store};

pub const PAGE: usize = 65_536;
pub const FRAMEBUFFER: Range<u32> = 160..6560;

/// The memory once `start` has run. Every import does nothing.
pub fn memory_after_start(module: &Module) -> Result<Vec<u8>> {
    ensure!(module.pages > 0, "the cart does not import its memory");
    ensure!(module.export("update").is_some(), "the cart exports no `update`");
    let engine = Engine::default();
    let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
    let memory = Memory::new(&mut store, MemoryType::new(module.pages as u32, None))?;
    linker.define("env", "memory", memory)?;
    let cart = wasmi::Module::new(&engine, module.write())?;
    for import in cart.imports() {
        if let ExternType::Func(signature) = import.ty() {
            linker.func_new(import.module(), import.name(), signature.clone(), |_, _, _| Ok(()))?;
        }
    }
    let instance = linker.instantiate_and_start(&mut store, &cart).context("the cart won't load")?;
    if let Some(start) = instance.get_func(&store, "start") {
        start.call(&mut store, &[], &mut []).context("the cart trapped in `start`")?;
    }
    Ok(memory.data(&store).to_vec())
}
