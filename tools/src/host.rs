//! The functions that a cart imports, and the disk and speaker behind them.

use wasmi::{Caller, Error, ExternType, Linker, Memory, Module};

pub const DISK_BYTES: usize = 1024;

/// One call of WASM-4's `tone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// How many frames had been played before the call.
    pub frame: u32,
    pub frequency: u32,
    pub duration: u32,
    pub volume: u32,
    pub flags: u32,
}

/// Everything outside the cart's memory.
#[derive(Clone, Default)]
pub struct Host {
    pub frame: u32,
    pub disk: Vec<u8>,
    pub disk_writes: usize,
    pub disk_fails: bool,
    pub tones: Vec<Tone>,
}

pub fn link(module: &Module, memory: Memory) -> Result<Linker<Host>, Error> {
    let mut linker = Linker::new(module.engine());
    // Campcraft draws its own pixels. Another cart's `blit` or `text` does nothing, which is enough to test its disk.
    for import in module.imports() {
        if let ExternType::Func(signature) = import.ty() {
            linker.func_new(import.module(), import.name(), signature.clone(), |_, _, _| Ok(()))?;
        }
    }
    linker.allow_shadowing(true);
    linker.define("env", "memory", memory)?;
    linker.func_wrap("env", "diskr", move |mut caller: Caller<Host>, address: u32, size: u32| {
        let mut bytes = caller.data().disk.clone();
        bytes.truncate(size as usize);
        memory.write(&mut caller, address as usize, &bytes)?;
        Ok::<_, Error>(bytes.len() as u32)
    })?;
    linker.func_wrap("env", "diskw", move |mut caller: Caller<Host>, address: u32, size: u32| {
        let mut bytes = vec![0; DISK_BYTES.min(size as usize)];
        memory.read(&caller, address as usize, &mut bytes)?;
        let host = caller.data_mut();
        host.disk_writes += 1;
        if host.disk_fails {
            return Ok(0);
        }
        host.disk = bytes;
        Ok::<_, Error>(host.disk.len() as u32)
    })?;
    linker.func_wrap("env", "tone", |mut caller: Caller<Host>, frequency, duration, volume, flags| {
        let host = caller.data_mut();
        host.tones.push(Tone { frame: host.frame, frequency, duration, volume, flags });
    })?;
    Ok(linker)
}
