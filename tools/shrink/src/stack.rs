//! Proves that the stack stays in its memory, whatever the cart is fed.
//!
//! The stack grows down towards the framebuffer. One function, the borrower, runs before anything is drawn, so it and
//! all that it calls may use the framebuffer too. The proof follows every chain of calls, taken or not.

use crate::console::FRAMEBUFFER;
use crate::wasm::{Function, Module, Op, code};
use anyhow::{Result, bail, ensure};

/// The linker makes it the first global.
pub const POINTER: u32 = 0;
/// A function with a frame starts with `global.get`, `i32.const` and `i32.sub`.
pub const PROLOGUE: usize = 3;

#[derive(Clone)]
pub struct Stack {
    pub top: u32,
    /// The bytes of each function's frame.
    pub frames: Vec<u32>,
    pub borrower: Option<usize>,
}

/// The most bytes that are ever in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    /// The address from which they are counted down.
    pub top: u32,
    pub drawing: u32,
    pub borrowing: u32,
}

impl Stack {
    /// `borrower` is a function's name.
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

    /// What it needs, whether or not it has that.
    pub fn measure(&self, module: &Module) -> Result<Depths> {
        Ok(Depths { top: self.top, ..Self { top: u32::MAX, ..self.clone() }.prove(module)? })
    }

    /// Fails with the chain of calls that goes too deep.
    pub fn prove(&self, module: &Module) -> Result<Depths> {
        let drawing = self.deepest(module, self.borrower, FRAMEBUFFER.end, "runs into the picture being drawn")?;
        let borrowing = self.deepest(module, None, FRAMEBUFFER.start, "outgrows the framebuffer that it borrows")?;
        Ok(Depths { top: self.top, drawing, borrowing })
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

#[cfg(test)]
mod tests {
    use super::Depths;
    use crate::testing::{STACK, framed, linked};
    use crate::{Options, prove as prove_linked};

    /// `update` calls the borrower `play`, and then `draw`. Either may call `flood`, `refill` or `shared`.
    fn prove(play: &str, draw: &str) -> Result<Depths, String> {
        let functions = [
            framed("update", 16, "(call $play) (call $draw)"),
            framed("play", 32, play),
            framed("draw", 48, draw),
            framed("flood", 5120, "(call $shared)"),
            framed("refill", 5120, "(call $flood)"),
            framed("shared", 64, ""),
        ];
        let fields =
            format!(r#"{STACK} (table funcref (elem $flood)) (export "update" (func $update)) {}"#, functions.concat());
        let options = Options { borrower: Some("play".into()), ..Options::default() };
        prove_linked(&linked(&fields), &options).map_err(|error| error.to_string())
    }

    #[test]
    fn the_borrower_may_go_into_the_framebuffer() {
        assert_eq!(prove("(call $flood)", "(call $shared)"), Ok(Depths { top: 7072, drawing: 128, borrowing: 5232 }));
    }

    #[test]
    fn two_floods_at_once_fail_with_the_chain_of_calls() {
        let message = prove("(call $refill)", "").unwrap_err();
        let (reason, chain) = message.split_once('\n').unwrap();
        assert_eq!(reason, "the stack outgrows the framebuffer that it borrows: it needs 10352 bytes and has 6912");
        let chain: Vec<_> = chain.lines().map(str::trim).collect();
        assert_eq!(chain, ["16  update", "32  play", "5120  refill", "5120  flood", "64  shared"]);
    }

    #[test]
    fn drawing_may_not_flood_even_through_a_pointer() {
        for draw in ["(call $flood)", "(call_indirect (i32.const 0))"] {
            assert!(prove("", draw).unwrap_err().starts_with("the stack runs into the picture being drawn"));
        }
    }

    #[test]
    fn a_stack_without_a_bound_is_refused() {
        assert!(prove("", "(call $draw)").unwrap_err().starts_with("`draw` has a stack frame and can call itself"));
        let moved = prove("(global.set 0 (i32.load (i32.const 0)))", "").unwrap_err();
        assert!(moved.starts_with("`play` uses the stack pointer for something other than one frame"));
    }
}
