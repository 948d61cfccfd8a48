//! Guesses how often the loops that no scene reaches would run, so that a long one isn't taken for cold code.

use crate::wasm::{Flow, Function, Module, Op, code};

/// For a loop that doesn't say.
const USUAL_TURNS: f32 = 6.0;
/// A larger constant is an address or a mask, and no count.
const MOST_TURNS: i32 = 4096;
/// A guess is handed down through this many calls.
const CALL_DEPTH: usize = 6;

/// For each instruction of each function, the most times that it runs in a frame, measured or guessed.
pub fn peaks(module: &Module, flows: &[Flow]) -> Vec<Vec<f32>> {
    let turns: Vec<_> = module.functions.iter().zip(flows).map(|(function, flow)| turns(function, flow)).collect();
    let mut calls = vec![1.0_f32; module.functions.len()];
    for _ in 0..CALL_DEPTH {
        for (caller, function) in module.functions.iter().enumerate() {
            for (instruction, turns) in function.code.iter().zip(&turns[caller]) {
                if let Op::Call(callee) = instruction.op {
                    calls[callee as usize] = calls[callee as usize].max(calls[caller] * turns);
                }
            }
        }
    }
    let peaks = |((function, turns), calls): ((&Function, Vec<f32>), f32)| {
        function.code.iter().zip(turns).map(|(instruction, turns)| instruction.heat.peak.max(calls * turns)).collect()
    };
    module.functions.iter().zip(turns).zip(calls).map(peaks).collect()
}

/// For each instruction, the product of the turns of the unreached loops around it.
fn turns(function: &Function, flow: &Flow) -> Vec<f32> {
    let mut turns = vec![1.0; function.code.len()];
    for (at, instruction) in function.code.iter().enumerate() {
        if matches!(instruction.op, Op::Loop(_)) && instruction.heat.peak == 0.0 {
            let count = bound(function, flow, at).map_or(USUAL_TURNS, |count| count as f32);
            turns[at + 1..flow[at].end].iter_mut().for_each(|turns| *turns *= count);
        }
    }
    turns
}

/// The constant in the loop's first test or its last, where a counted loop has its count.
fn bound(function: &Function, flow: &Flow, start: usize) -> Option<i32> {
    let op = |at: usize| &function.code[at].op;
    let mut tests = (start..flow[start].end).filter(|&at| matches!(op(at), Op::If(_) | Op::BrIf(_)));
    let last = tests.clone().next_back().filter(|&at| flow[at].blocks == [Some(start)]);
    let count = |test: usize| match (op(test - 1), op(test.checked_sub(2)?)) {
        (Op::Numeric(code::EQ..=code::GE_U) | Op::Call(_), &Op::I32(count @ 2..=MOST_TURNS)) => Some(count),
        _ => None,
    };
    tests.next().into_iter().chain(last).filter_map(count).max()
}

#[cfg(test)]
mod tests {
    use super::peaks;
    use crate::testing::module;
    use crate::wasm::Flow;

    #[test]
    fn what_a_counted_loop_calls_is_taken_to_run_as_often() {
        let module = module(
            "(func (drop (i32.const 0)))
            (func (local i32)
                (loop (call 0) (br_if 0 (i32.ne (local.tee 0 (i32.add (local.get 0) (i32.const 1))) (i32.const 2500)))))",
        );
        let flows: Vec<_> = module.functions.iter().map(|function| Flow::of(&module, function)).collect();
        assert_eq!(peaks(&module, &flows)[0], [2500.0; 2]);
    }
}
