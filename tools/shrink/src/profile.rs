//! Plays the scenes on the very code that is being shrunk, and marks each instruction with how often it runs.

use crate::console::{self, PAGE};
use crate::scene::Scene;
use crate::wasm::{Heat, Module, Op, code};
use anyhow::{Result, bail};
use std::ops::Range;

/// The kinds of row in `profile.ts`.
const START: u32 = 0;
const TYPICAL: u32 = 1;
const MOST: u32 = 2;
const HEAVY: u32 = 3;
/// `start` runs once, so its instructions count for this much less,
const START_ALLOWANCE: f32 = 4.0;
/// and bytecode may add this share to them.
const START_SLACK: f32 = 0.3;

/// It holds until the module next changes.
#[derive(Clone, Default)]
pub struct Profile {
    pub runs: Vec<Run>,
    pub loads: Vec<Load>,
}

/// A straight run of instructions in a function.
#[derive(Clone)]
pub struct Run {
    pub function: usize,
    pub code: Range<usize>,
}

/// A frame that has a budget: the typical one of a scene, or a heavy one.
#[derive(Clone)]
pub struct Load {
    pub budget: f32,
    pub instructions: f32,
    /// How often each run that it reaches is run.
    pub counts: Vec<(usize, f32)>,
}

/// `worst` is the budget of every frame.
pub fn take(module: &mut Module, scenes: &[Scene], worst: u32) -> Result<Profile> {
    let (counting, runs) = with_counters(module);
    let (_, rows) = console::play(&counting, &runs.iter().map(|run| run.code.len()).collect::<Vec<_>>(), scenes)?;
    let spells: Vec<_> = scenes.iter().flat_map(|scene| scene.spells().map(move |_| scene)).collect();
    let (mut heats, mut loads, mut rows) = (vec![Heat::default(); runs.len()], Vec::new(), &rows[..]);
    while let [kind, spell, length, ref rest @ ..] = *rows {
        let pairs;
        (pairs, rows) = rest.split_at(2 * length as usize);
        let counts: Vec<_> = pairs.as_chunks().0.iter().map(|&[run, count]| (run as usize, count as f32)).collect();
        let instructions: f32 = counts.iter().map(|&(run, count)| count * runs[run].code.len() as f32).sum();
        for &(run, count) in &counts {
            heats[run] = heats[run].max(match kind {
                START => Heat { peak: count / START_ALLOWANCE, ..Heat::default() },
                TYPICAL => Heat { share: count / spells[spell as usize].budget as f32, ..Heat::default() },
                MOST | HEAVY => Heat { peak: count, ..Heat::default() },
                _ => bail!("Node has printed a row of no known kind"),
            });
        }
        if kind == START {
            let budget = (instructions * (1.0 + START_SLACK)).max(worst as f32);
            loads.push(Load { budget, instructions, counts });
        } else if kind != MOST {
            let scene = spells[spell as usize];
            let budget = if kind == TYPICAL { scene.budget.min(worst) } else { worst } as f32;
            loads.push(Load { budget, instructions, counts });
        }
    }
    for (run, heat) in runs.iter().zip(heats) {
        module.functions[run.function].code[run.code.clone()]
            .iter_mut()
            .for_each(|instruction| instruction.heat = heat);
    }
    Ok(Profile { runs, loads })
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
        take(&mut module, &[Scene::new("a scene", Vec::new(), replay)?], u32::MAX)?;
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
        assert_eq!(heat_of_the_loop("1 X\n1 Q").unwrap_err().to_string(), "line 2");
    }
}
