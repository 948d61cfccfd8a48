//! Plays the scenes on the very code that is being shrunk, and marks each instruction with how often it runs.

use crate::console::PAGE;
use crate::scene::Scene;
use crate::wasm::{Heat, Module, Op, code};
use anyhow::{Context, Result, ensure};
use std::io::{Seek, Write};
use std::{ops::Range, process::Command};

const PLAYER: &str = include_str!("play.mjs");
/// `start` runs once, so it may be this many times slower than the worst frame.
const START_ALLOWANCE: f32 = 4.0;
/// A frame that is over its budget counts as having this share of itself to spare.
const LEAST_SLACK: f32 = 0.007;

/// A straight run of instructions in a function.
struct Run {
    function: usize,
    code: Range<usize>,
}

pub fn take(module: &mut Module, scenes: &[Scene]) -> Result<()> {
    let (counting, runs) = with_counters(module);
    let counts = play(&counting, runs.len(), scenes)?;
    let mut rows = counts.chunks(runs.len().max(1));
    let at_start = rows.next().unwrap_or_default().iter();
    let mut heats: Vec<_> = at_start.map(|count| Heat { peak: count / START_ALLOWANCE, ..Heat::default() }).collect();
    for scene in scenes.iter().flat_map(|scene| scene.spells().map(move |_| scene)) {
        let (typical, most) = rows.next().zip(rows.next()).context("Node has left out a scene")?;
        let total = typical.iter().zip(&runs).map(|(count, run)| count * run.code.len() as f32).sum::<f32>().max(1.0);
        let slack = (scene.budget as f32 - total).max(total * LEAST_SLACK);
        for ((heat, &typical), &most) in heats.iter_mut().zip(typical).zip(most) {
            *heat = heat.max(Heat { share: typical / total, strain: typical / slack, peak: most });
        }
    }
    for (run, heat) in runs.into_iter().zip(heats) {
        module.functions[run.function].code[run.code].iter_mut().for_each(|instruction| instruction.heat = heat);
    }
    Ok(())
}

/// The counts that `play.mjs` prints. Node compiles the cart, and so plays a whole game in a second or two.
fn play(module: &Module, runs: usize, scenes: &[Scene]) -> Result<Vec<f32>> {
    let json = |scene: &Scene| {
        let spells: Vec<_> = scene.spells().collect();
        format!(r#"{{"name": {:?}, "disk": {:?}, "spells": {spells:?}}}"#, scene.name, scene.disk)
    };
    let (wasm, pages, scenes) = (module.write(), module.pages, scenes.iter().map(json).collect::<Vec<_>>().join(","));
    let mut input = tempfile::tempfile()?;
    input.write_all(
        format!(r#"{{"wasm": {wasm:?}, "pages": {pages}, "runs": {runs}, "scenes": [{scenes}]}}"#).as_bytes(),
    )?;
    input.rewind()?;
    let output = Command::new("node").args(["--input-type=module", "--eval", PLAYER]).stdin(input).output();
    let output = output.context("can't run node")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(output.stdout.as_chunks().0.iter().map(|&count| u32::from_ne_bytes(count) as f32).collect())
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
        assert_eq!(heat_of_the_loop("1 Z").unwrap_err().to_string(), "the cart trapped in a scene: unreachable");
        assert_eq!(heat_of_the_loop("1 X\n1 Q").unwrap_err().to_string(), "line 2 is not FRAMES BUTTONS");
    }
}
