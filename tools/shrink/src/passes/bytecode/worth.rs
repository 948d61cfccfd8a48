//! What each instruction saves as bytecode, less the time that it then takes, both counted in bytes.

use super::border::carries_value;
use super::token::MOST_PARAMETERS;
use crate::passes::outline::costs::{BYTE, Costs, Price};
use crate::wasm::{Flow, Function, Heat, Module, Op, Type};
use std::collections::BTreeMap;

/// The price of a bit that `Scales` foresees. It is below an eighth because the real codes know the stack's height.
const BIT: f32 = 0.11 * BYTE as f32;
const JUMP_BITS: f32 = 12.0;
/// The number of slots, the `return`, and the bits up to a whole byte.
pub const BODY: Price = 2 * BYTE;
/// Entering a body takes as long as so many tokens.
pub const ENTRY_TOKENS: Price = 3;

/// Beside what the budgets ask, a byte is worth this many more tokens in a frame. That guards the frames of no scene.
const PEAK_TOKENS: f32 = 1000.0;
/// More bytes than any stretch saves, and few enough to add up.
const PROHIBITIVE: f32 = 10_000.0;

#[derive(Clone, Copy)]
pub struct Worth {
    pub saving: Price,
    /// The time of entering a body here.
    pub entry: Price,
}

pub struct Scales {
    costs: Costs,
    /// A token's code is as long as the token is rare.
    bits: BTreeMap<Op, f32>,
}

impl Scales {
    pub fn of(module: &Module) -> Self {
        let mut counts = BTreeMap::new();
        module.instructions().for_each(|instruction| *counts.entry(&instruction.op).or_insert(0.0) += 1.0);
        let total: f32 = counts.values().sum();
        let bits = counts.into_iter().map(|(op, count)| (op.clone(), (total / count).log2().round())).collect();
        Self { costs: Costs::of(module), bits }
    }

    /// For each instruction. `None` is one that bytecode can't do.
    pub fn weigh(&self, function: &Function, flow: &Flow, peaks: &[f32]) -> Vec<Option<Worth>> {
        let weigh = |at: usize| {
            let (op, heat) = (&function.code[at].op, Heat { peak: peaks[at], ..function.code[at].heat });
            let tokens = tokens(op);
            let bits = if op.is_control() || op.opens_block() { JUMP_BITS * tokens as f32 } else { self.bits[op] };
            let saving = self.costs.op(op) - (bits * BIT) as Price - tokens * time(heat);
            Worth { saving, entry: ENTRY_TOKENS * time(heat) }
        };
        (0..function.code.len()).map(|at| self.is_possible(function, flow, at).then(|| weigh(at))).collect()
    }

    fn is_possible(&self, function: &Function, flow: &Flow, at: usize) -> bool {
        let (op, step) = (&function.code[at].op, &flow[at]);
        let mut types = step.operands.iter().map(|&operand| flow[operand].result).chain([step.result]).flatten();
        // A jump in wasm drops what its block has left on the stack, and one in bytecode doesn't.
        let is_level = |&target: &Option<usize>| {
            let Some(block) = target else { return true };
            let popped = usize::from(!matches!(op, Op::Br(_)));
            let carried = usize::from(carries_value(function, target));
            step.height - popped == flow[block].height - flow[block].operands.len() + carried
        };
        let is_jump = matches!(op, Op::Br(_) | Op::BrIf(_) | Op::BrTable(_));
        types.all(|kind| kind == Type::I32)
            && step.operands.len() <= MOST_PARAMETERS
            && (!is_jump || step.blocks.iter().all(is_level))
    }
}

/// About how many tokens it becomes.
pub fn tokens(op: &Op) -> Price {
    match op {
        Op::Block(_) | Op::Loop(_) | Op::End => 0,
        Op::BrTable(depths) => depths.len() as Price,
        _ => 1,
    }
}

/// The bytes that one token is worth, where it is so hot.
pub fn price(heat: Heat) -> f32 {
    (heat.price + heat.peak / PEAK_TOKENS).min(PROHIBITIVE)
}

fn time(heat: Heat) -> Price {
    (price(heat) * BYTE as f32) as Price
}
