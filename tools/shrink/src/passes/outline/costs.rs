//! What code will cost once the later passes have run, and what a call costs in time, both counted in bytes.

use crate::passes::{constants, order};
use crate::wasm::{Function, Heat, Module, Op, SHORT_INDICES, Signature, Type};
use std::collections::BTreeMap;

/// In hundredths of a byte.
pub type Price = i32;

pub const BYTE: Price = 100;
/// A site that saves no more than this is left alone.
pub const LEAST_SAVING: Price = BYTE / 2;
/// A call with a short index, or a use of a local.
pub const SHORT_OP: Price = 2 * BYTE;
/// A function's signature, length, list of locals and `end`.
pub const FUNCTION: Price = 4 * BYTE;
/// A new signature, but for its parameters.
const SIGNATURE: Price = 3 * BYTE;
/// A function with more calls than this gets a short index, and takes it from one with about this many.
pub const CALLS_FOR_SHORT_INDEX: usize = 6;

/// A byte is worth one more call for every so many instructions of a typical frame's budget,
const INSTRUCTIONS_PER_CALL: f32 = 15_000.0;
/// or this many more calls in the worst frame.
const PEAK_CALLS: f32 = 40_000.0;
/// More bytes than any call saves, and few enough to add up.
const PROHIBITIVE: f32 = 10_000.0;

pub struct Costs {
    /// The calls and the constants that will not cost what they do now.
    changed: BTreeMap<Op, Price>,
    /// The index of each function, by all that makes it what it is.
    functions: BTreeMap<(Signature, Vec<Type>, Vec<Op>), usize>,
}

impl Costs {
    pub fn of(module: &Module) -> Self {
        let mut changed = BTreeMap::new();
        let calls = module.call_counts();
        for (rank, function) in order::by_use(module).into_iter().enumerate() {
            let share = BYTE * CALLS_FOR_SHORT_INDEX as Price / calls[function].max(CALLS_FOR_SHORT_INDEX) as Price;
            changed.insert(Op::Call(function as u32), SHORT_OP + if rank < SHORT_INDICES { share } else { BYTE });
        }
        for (constant, uses) in constants::worth_pooling(module) {
            let global = (constant.size() + constants::GLOBAL_BYTES) as Price * BYTE;
            changed.insert(constant, SHORT_OP + global / uses as Price);
        }
        let defined = module.functions.iter().enumerate().filter(|(_, function)| function.import.is_none());
        let functions = defined.map(|(index, function)| (identity(function), index)).collect();
        Self { changed, functions }
    }

    pub fn op(&self, op: &Op) -> Price {
        self.changed.get(op).copied().unwrap_or_else(|| op.size() as Price * BYTE)
    }

    pub fn existing(&self, function: &Function) -> Option<usize> {
        self.functions.get(&identity(function)).copied()
    }

    pub fn function(&self, function: &Function) -> Price {
        let Function { signature, locals, .. } = function;
        let next = self.functions.range((signature.clone(), Vec::new(), Vec::new())..).next();
        let is_known = next.is_some_and(|((known, ..), _)| known == signature);
        let declared = if is_known { 0 } else { SIGNATURE + signature.params.len() as Price * BYTE };
        let locals = locals.chunk_by(Type::eq).count() as Price * SHORT_OP;
        FUNCTION + declared + locals + function.ops().map(|op| self.op(op)).sum::<Price>()
    }

    /// The time of one more call in code that is so hot.
    pub fn time(&self, heat: Heat) -> Price {
        ((heat.share * INSTRUCTIONS_PER_CALL + heat.peak / PEAK_CALLS).min(PROHIBITIVE) * BYTE as f32) as Price
    }
}

fn identity(function: &Function) -> (Signature, Vec<Type>, Vec<Op>) {
    (function.signature.clone(), function.locals.clone(), function.ops().cloned().collect())
}
