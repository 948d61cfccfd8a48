//! The functions that a cart imports.

use crate::Drive;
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

pub fn link(module: &Module, memory: Memory) -> Result<Linker<Drive>, Error> {
    let mut linker = Linker::new(module.engine());
    // Campcraft draws its own pixels. Another cart's `blit` or `text` does nothing, which is enough to test its disk.
    for import in module.imports() {
        if let ExternType::Func(signature) = import.ty() {
            linker.func_new(import.module(), import.name(), signature.clone(), |_, _, _| Ok(()))?;
        }
    }
    linker.allow_shadowing(true);
    linker.define("env", "memory", memory)?;
    linker.func_wrap("env", "diskr", move |mut caller: Caller<Drive>, address: u32, size: u32| {
        caller.data_mut().disk_reads += 1;
        let mut bytes = caller.data().disk.clone();
        bytes.truncate(size as usize);
        memory.write(&mut caller, address as usize, &bytes)?;
        Ok::<_, Error>(bytes.len() as u32)
    })?;
    linker.func_wrap("env", "diskw", move |mut caller: Caller<Drive>, address: u32, size: u32| {
        let mut bytes = vec![0; DISK_BYTES.min(size as usize)];
        memory.read(&caller, address as usize, &mut bytes)?;
        let drive = caller.data_mut();
        drive.disk_writes += 1;
        if drive.disk_fails {
            return Ok(0);
        }
        drive.disk = bytes;
        Ok::<_, Error>(drive.disk.len() as u32)
    })?;
    linker.func_wrap("env", "tone", |mut caller: Caller<Drive>, frequency, duration, volume, flags| {
        let drive = caller.data_mut();
        drive.tones.push(Tone { frame: drive.frame, frequency, duration, volume, flags });
    })?;
    Ok(linker)
}
