//! Plays the scenes on the very code that is being shrunk, and marks each instruction with how often it runs.

use crate::console::{Console, PAGE};
use crate::scene::Scene;
use crate::wasm::{Heat, Module, Op, code};
use anyhow::{Context, Result};
use std::ops::Range;

/// `start` runs once, so it may be this many times slower than the worst frame.
const START_ALLOWANCE: f32 = 4.0;

/// A straight run of instructions in a function.
struct Run {
    function: usize,
    code: Range<usize>,
}

pub fn take(module: &mut Module, scenes: &[Scene]) -> Result<()> {
    let (counting, runs) = with_counters(module);
    let mut console = Console::boot(&counting)?;
    let at_start = take_counts(&mut console, runs.len()).into_iter();
    let mut heats: Vec<_> = at_start.map(|count| Heat { share: 0.0, peak: count as f32 / START_ALLOWANCE }).collect();
    for scene in scenes {
        console.restart(&scene.disk)?;
        let play = |&pad: &u8| console.update(pad).map(|()| take_counts(&mut console, runs.len()));
        let frames = scene.pads.iter().map(play).collect::<Result<Vec<_>>>();
        let frames = frames.with_context(|| format!("the cart trapped in {}", scene.name))?;
        let spreads: Vec<_> = (0..runs.len()).map(|run| typical_and_most(frames.iter().map(|it| it[run]))).collect();
        let total: f32 = spreads.iter().zip(&runs).map(|((typical, _), run)| typical * run.code.len() as f32).sum();
        for (heat, (typical, most)) in heats.iter_mut().zip(spreads) {
            *heat = heat.max(Heat { share: typical / total.max(1.0), peak: most });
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

/// Reads the counters, and clears them.
fn take_counts(console: &mut Console, runs: usize) -> Vec<u32> {
    let (counters, _) = console.memory()[PAGE..].as_chunks_mut();
    counters[..runs].iter_mut().map(|counter| u32::from_le_bytes(std::mem::take(counter))).collect()
}

#[cfg(test)]
mod tests {
    use super::take;
    use crate::scene::Scene;
    use crate::testing::module;

    /// While a button is down it calls a function that loops 9 times, and for Z it traps.
    const CART: &str = r#"
    (func (local i32) (loop (br_if 0 (i32.ne (local.tee 0 (i32.add (local.get 0) (i32.const 1))) (i32.const 9)))))
    (func (export "update")
        (if (i32.load8_u (i32.const 0x16)) (then (call 0)))
        (if (i32.eq (i32.load8_u (i32.const 0x16)) (i32.const 2)) (then unreachable)))"#;

    fn heat_of_the_loop(replay: &str) -> anyhow::Result<(bool, f32)> {
        let mut module = module(CART);
        take(&mut module, &[Scene::new("a scene", Vec::new(), replay)?])?;
        let heat = module.functions[0].code[1].heat;
        Ok((heat.share > 0.0, heat.peak))
    }

    #[test]
    fn a_loop_is_as_hot_as_the_scene_makes_it() {
        assert_eq!(heat_of_the_loop("20 -").unwrap(), (false, 0.0));
        assert_eq!(heat_of_the_loop("1 X\n20 -").unwrap(), (false, 9.0));
        assert_eq!(heat_of_the_loop("1 -\n20 XR").unwrap(), (true, 9.0));
    }

    #[test]
    fn a_trap_or_a_bad_line_fails_the_profile() {
        assert_eq!(heat_of_the_loop("1 Z").unwrap_err().to_string(), "the cart trapped in a scene");
        assert_eq!(heat_of_the_loop("1 X\n1 Q").unwrap_err().to_string(), "line 2 is not FRAMES BUTTONS");
    }
}
