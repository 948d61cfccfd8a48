//! As much of WASM-4 as it takes to run a cart while it is being shrunk.

use crate::wasm::Module;
use anyhow::{Context, Result};
use std::ops::Range;
use wasmi::{Caller, Engine, Error, ExternType, Linker, Memory, MemoryType, Store, TypedFunc};

pub const PAGE: usize = 65_536;
pub const FRAMEBUFFER: Range<u32> = 160..6560;
const GAMEPAD: usize = 0x16;
const DISK_BYTES: usize = 1024;

pub struct Console {
    /// It holds the disk.
    store: Store<Vec<u8>>,
    memory: Memory,
    update: TypedFunc<(), ()>,
    /// The console's own page, as `start` left it.
    started: Vec<u8>,
}

impl Console {
    pub fn boot(module: &Module) -> Result<Self> {
        let engine = Engine::default();
        let mut store = Store::new(&engine, Vec::new());
        let memory = Memory::new(&mut store, MemoryType::new(module.pages as u32, None))?;
        let cart = wasmi::Module::new(&engine, module.write())?;
        let instance = link(&cart, memory)?.instantiate_and_start(&mut store, &cart).context("the cart won't load")?;
        if let Some(start) = instance.get_func(&store, "start") {
            start.call(&mut store, &[], &mut []).context("the cart trapped in `start`")?;
        }
        let update = instance.get_typed_func(&store, "update").context("the cart exports no `update`")?;
        let started = memory.data(&store).get(..PAGE).context("the cart does not import its memory")?.to_vec();
        Ok(Self { store, memory, update, started })
    }

    /// Goes back to just after `start`, with another disk.
    pub fn restart(&mut self, disk: &[u8]) -> Result<()> {
        *self.store.data_mut() = disk.to_vec();
        Ok(self.memory.write(&mut self.store, 0, &self.started)?)
    }

    pub fn update(&mut self, pad: u8) -> Result<()> {
        self.memory()[GAMEPAD] = pad;
        self.memory()[FRAMEBUFFER.start as usize..FRAMEBUFFER.end as usize].fill(0);
        Ok(self.update.call(&mut self.store, ())?)
    }

    pub fn memory(&mut self) -> &mut [u8] {
        self.memory.data_mut(&mut self.store)
    }
}

/// The disk works. Drawing and sound do nothing.
fn link(cart: &wasmi::Module, memory: Memory) -> Result<Linker<Vec<u8>>, Error> {
    let mut linker = Linker::new(cart.engine());
    for import in cart.imports() {
        if let ExternType::Func(signature) = import.ty() {
            linker.func_new(import.module(), import.name(), signature.clone(), |_, _, _| Ok(()))?;
        }
    }
    linker.allow_shadowing(true);
    linker.define("env", "memory", memory)?;
    linker.func_wrap("env", "diskr", move |mut caller: Caller<Vec<u8>>, address: u32, size: u32| {
        let bytes: Vec<_> = caller.data().iter().copied().take(size as usize).collect();
        memory.write(&mut caller, address as usize, &bytes)?;
        Ok::<_, Error>(bytes.len() as u32)
    })?;
    linker.func_wrap("env", "diskw", move |mut caller: Caller<Vec<u8>>, address: u32, size: u32| {
        let mut bytes = vec![0; DISK_BYTES.min(size as usize)];
        memory.read(&caller, address as usize, &mut bytes)?;
        *caller.data_mut() = bytes;
        Ok::<_, Error>(caller.data().len() as u32)
    })?;
    Ok(linker)
}
