//! What code will cost once the later passes have run, and what a call costs in time, both counted in bytes.

use crate::passes::{constants, order};
use crate::wasm::{Heat, Module, Op, SHORT_INDICES};
use std::collections::BTreeMap;

/// In hundredths of a byte.
pub type Price = i32;

pub const BYTE: Price = 100;
/// A call with a short index, or a use of a local.
pub const SHORT_OP: Price = 2 * BYTE;
/// A function's signature, length, list of locals and `end`.
pub const FUNCTION: Price = 4 * BYTE;
/// A function with more calls than this gets a short index, and takes it from one with about this many.
pub const CALLS_FOR_SHORT_INDEX: usize = 8;

/// A byte is worth one more call for every so many instructions of a typical frame,
const INSTRUCTIONS_PER_CALL: f32 = 15_000.0;
/// or this many more calls in the worst frame.
const PEAK_CALLS: f32 = 1000.0;

pub struct Costs {
    /// The calls and the constants that will not cost what they do now.
    changed: BTreeMap<Op, Price>,
    rates: (f32, f32),
    pub rare: usize,
}

impl Costs {
    pub fn of(module: &Module) -> Self {
        let mut changed = BTreeMap::new();
        let calls = module.call_counts();
        let rare = CALLS_FOR_SHORT_INDEX;
        for (rank, function) in order::by_use(module).into_iter().enumerate() {
            let share = BYTE * rare as Price / calls[function].max(rare) as Price;
            changed.insert(Op::Call(function as u32), SHORT_OP + if rank < SHORT_INDICES { share } else { BYTE });
        }
        for (constant, uses) in constants::worth_pooling(module) {
            let global = (constant.size() + 3) as Price * BYTE;
            changed.insert(constant, SHORT_OP + global / uses as Price);
        }
        let rates = (INSTRUCTIONS_PER_CALL, PEAK_CALLS);
        Self { changed, rates, rare }
    }

    pub fn op(&self, op: &Op) -> Price {
        self.changed.get(op).copied().unwrap_or_else(|| op.size() as Price * BYTE)
    }

    /// The time of one more call in code that is so hot.
    pub fn time(&self, heat: Heat) -> Price {
        ((heat.share * self.rates.0 + heat.peak / self.rates.1).min(10_000.0) * BYTE as f32) as Price
    }
}
