//! Plays the scenes on the very code that is being shrunk, and marks each instruction with how often it runs.

use crate::scene::Scene;
use crate::stack::FRAMEBUFFER;
use crate::wasm::{Heat, Module, Op, code};
use anyhow::{Context, Result};
use std::ops::Range;
use wasmi::{Caller, Engine, Error, ExternType, Linker, Memory, MemoryType, Store};

const PAGE: usize = 65_536;
const GAMEPAD: usize = 0x16;
const DISK_BYTES: usize = 1024;
/// `start` runs once, so it may be this many times slower than the worst frame.
const START_ALLOWANCE: f32 = 4.0;

/// A straight run of instructions in a function.
struct Run {
    function: usize,
    code: Range<usize>,
}

pub fn take(module: &mut Module, scenes: &[Scene]) -> Result<()> {
    let (counting, runs) = with_counters(module);
    let mut player = Player::boot(&counting, runs.len()).context("the cart does not start")?;
    let at_start = player.take_counts().into_iter();
    let mut heats: Vec<_> = at_start.map(|count| Heat { share: 0.0, peak: count as f32 / START_ALLOWANCE }).collect();
    let started = player.memory.data(&player.store).to_vec();
    for scene in scenes {
        let frames = player.play(&started, scene).with_context(|| format!("the cart trapped in {}", scene.name))?;
        let spreads: Vec<_> = (0..runs.len()).map(|run| typical_and_most(frames.iter().map(|it| it[run]))).collect();
        let total: f32 = spreads.iter().zip(&runs).map(|((typical, _), run)| typical * run.code.len() as f32).sum();
        for (heat, (typical, most)) in heats.iter_mut().zip(spreads) {
            *heat = Heat { share: heat.share.max(typical / total.max(1.0)), peak: heat.peak.max(most) };
        }
    }
    for (run, heat) in runs.into_iter().zip(heats) {
        module.functions[run.function].code[run.code].iter_mut().for_each(|instruction| instruction.heat = heat);
    }
    Ok(())
}

/// The upper quartile is typical: it leaves out the few frames that lead to the scene, and keeps what is merely common.
fn typical_and_most(counts: impl Iterator<Item = u32>) -> (f32, f32) {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_unstable();
    (counts[counts.len() * 3 / 4] as f32, counts[counts.len() - 1] as f32)
}

/// A copy in which each run adds one to a counter of its own, in memory beyond the console's.
fn with_counters(module: &Module) -> (Module, Vec<Run>) {
    let (mut copy, mut runs) = (module.clone(), Vec::new());
    for (index, function) in copy.functions.iter_mut().enumerate() {
        let (mut edits, mut at) = (Vec::new(), 0);
        for run in function.code.split_inclusive(|instruction| instruction.op.is_control()) {
            let counter = (PAGE + runs.len() * size_of::<u32>()) as u32;
            let (load, store) = (Op::Load(code::LOAD, counter), Op::Store(code::STORE, counter));
            let add = Op::Numeric(code::ADD);
            edits.push((at, vec![Op::I32(0), Op::I32(0), load, Op::I32(1), add, store, run[0].op.clone()]));
            runs.push(Run { function: index, code: at..at + run.len() });
            at += run.len();
        }
        function.edit(edits);
    }
    copy.pages = (PAGE + runs.len() * size_of::<u32>()).div_ceil(PAGE) as u64;
    (copy, runs)
}

/// As much of WASM-4 as a profile needs. The store holds the disk.
struct Player {
    store: Store<Vec<u8>>,
    memory: Memory,
    update: wasmi::TypedFunc<(), ()>,
    counters: Range<usize>,
}

impl Player {
    fn boot(module: &Module, counters: usize) -> Result<Self> {
        let engine = Engine::default();
        let mut store = Store::new(&engine, Vec::new());
        let memory = Memory::new(&mut store, MemoryType::new(module.pages as u32, None))?;
        let cart = wasmi::Module::new(&engine, module.write())?;
        let instance = link(&cart, memory)?.instantiate_and_start(&mut store, &cart)?;
        if let Some(start) = instance.get_func(&store, "start") {
            start.call(&mut store, &[], &mut [])?;
        }
        let update = instance.get_typed_func(&store, "update").context("it exports no `update`")?;
        Ok(Self { store, memory, update, counters: PAGE..PAGE + counters * size_of::<u32>() })
    }

    /// The counts of each frame.
    fn play(&mut self, started: &[u8], scene: &Scene) -> Result<Vec<Vec<u32>>> {
        self.memory.write(&mut self.store, 0, started)?;
        self.store.data_mut().clone_from(&scene.disk);
        let frame = |&pad: &u8| {
            let memory = self.memory.data_mut(&mut self.store);
            memory[GAMEPAD] = pad;
            memory[FRAMEBUFFER.start as usize..FRAMEBUFFER.end as usize].fill(0);
            self.update.call(&mut self.store, ())?;
            Ok(self.take_counts())
        };
        scene.pads.iter().map(frame).collect()
    }

    fn take_counts(&mut self) -> Vec<u32> {
        let (counters, _) = self.memory.data_mut(&mut self.store)[self.counters.clone()].as_chunks_mut();
        counters.iter_mut().map(|counter| u32::from_le_bytes(std::mem::take(counter))).collect()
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
