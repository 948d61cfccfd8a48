//! The functions that a cart imports.

use super::{Drive, Tone};
use campcraft::console::DISK_BYTES;
use wasmi::{Caller, Error, ExternType, Linker, Memory, Module};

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
