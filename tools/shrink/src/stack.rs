//! Proves that the stack stays in its memory, whatever the cart is fed.
//!
//! The stack grows down towards the framebuffer. One function, the borrower, runs before anything is drawn, so it and
//! all that it calls may use the framebuffer too. The proof follows every chain of calls, taken or not.

use crate::wasm::{Function, Module, Op, code};
use anyhow::{Result, bail, ensure};
use std::ops::Range;

pub const FRAMEBUFFER: Range<u32> = 160..6560;
/// The linker makes it the first global.
pub const POINTER: u32 = 0;
/// A function with a frame starts with `global.get`, `i32.const` and `i32.sub`.
pub const PROLOGUE: usize = 3;

pub struct Stack {
    pub top: u32,
    /// The bytes of each function's frame.
    pub frames: Vec<u32>,
    pub borrower: Option<usize>,
}

/// The most bytes that are ever in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    pub drawing: u32,
    pub borrowing: u32,
}

impl Stack {
    /// `borrower` is the start of a function's name.
    pub fn of(module: &Module, borrower: Option<&str>) -> Result<Self> {
        let top = match module.globals.first() {
            Some(global) if let (true, Op::I32(top)) = (global.mutable, &global.initial) => *top as u32,
            _ => bail!("the first global is not a stack pointer"),
        };
        ensure!(top >= FRAMEBUFFER.end, "the stack's top, {top}, is not above the framebuffer");
        let frames = module.functions.iter().map(frame).collect::<Result<_>>()?;
        let find = |name: &str| {
            let is_named = |&index: &usize| module.functions[index].name == name;
            match (0..module.functions.len()).filter(is_named).collect::<Vec<_>>()[..] {
                [index] => Ok(index),
                ref found => bail!("{} functions are named `{name}`, and one must borrow the framebuffer", found.len()),
            }
        };
        Ok(Self { top, frames, borrower: borrower.map(find).transpose()? })
    }

    /// Fails with the chain of calls that goes too deep.
    pub fn prove(&self, module: &Module) -> Result<Depths> {
        let drawing = self.deepest(module, self.borrower, FRAMEBUFFER.end, "runs into the picture being drawn")?;
        let borrowing = self.deepest(module, None, FRAMEBUFFER.start, "outgrows the framebuffer that it borrows")?;
        Ok(Depths { drawing, borrowing })
    }

    fn deepest(&self, module: &Module, barred: Option<usize>, floor: u32, fault: &str) -> Result<u32> {
        let reached = module.reachable(module.entries(), barred);
        let callees: Vec<Vec<_>> = (0..self.frames.len()).map(|caller| module.callees(caller).collect()).collect();
        for function in reached.ones().filter(|&function| self.frames[function] > 0) {
            let recurs = module.reachable(callees[function].iter().copied(), None).contains(function);
            let name = &module.functions[function].name;
            ensure!(!recurs, "`{name}` has a stack frame and can call itself, so the stack has no bound");
        }

        // For each function, the most that it and its callees need, and the callee that needs most.
        let mut needs: Vec<_> = self.frames.iter().map(|&frame| (frame, None)).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for caller in reached.ones() {
                for &callee in callees[caller].iter().filter(|&&callee| reached.contains(callee)) {
                    let need = self.frames[caller].saturating_add(needs[callee].0);
                    if need > needs[caller].0 {
                        needs[caller] = (need, Some(callee));
                        changed = true;
                    }
                }
            }
        }

        let entry = module.entries().max_by_key(|&entry| needs[entry].0);
        let (depth, room) = (entry.map_or(0, |entry| needs[entry].0), self.top - floor);
        let chain = std::iter::successors(entry, |&caller| needs[caller].1);
        let chain: String =
            chain.map(|it| format!("\n{:>8}  {}", self.frames[it], module.functions[it].name)).collect();
        ensure!(depth <= room, "the stack {fault}: it needs {depth} bytes and has {room}{chain}");
        Ok(depth)
    }
}

/// Accepts only what LLVM writes for a frame of a fixed size, since anything else could move the pointer anywhere.
fn frame(function: &Function) -> Result<u32> {
    let ops: Vec<_> = function.ops().collect();
    let uses = |op: &Op| matches!(op, Op::GlobalGet(POINTER) | Op::GlobalSet(POINTER));
    let Some(first) = ops.iter().position(|op| uses(op)) else { return Ok(0) };
    if let [&Op::GlobalGet(_), &Op::I32(size @ 1..), &Op::Numeric(code::SUB), ref rest @ ..] = ops[first..] {
        let base = rest.first().and_then(|op| op.written());
        let is_usual = |at: usize| match rest[..=at] {
            [&Op::Tee(_), &Op::GlobalSet(_)] => true,
            [.., &Op::Get(local), &Op::I32(added), &Op::Numeric(code::ADD), &Op::GlobalSet(_)] => {
                Some(local) == base && added == size
            }
            _ => false,
        };
        if (0..rest.len()).all(|at| !uses(rest[at]) || is_usual(at)) {
            return Ok(size as u32);
        }
    }
    bail!("`{}` uses the stack pointer for something other than one frame of a fixed size", function.name)
}
