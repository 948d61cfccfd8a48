//! Numbers the functions so that those with the most calls get the indices of one byte.
//!
//! This is safe because an index means nothing outside the module, and every use of one is renumbered.

use crate::wasm::Module;
use std::cmp::Reverse;

pub fn run(module: &mut Module) {
    module.renumber(&by_use(module));
}

/// The functions in their best order. Imports have to come first.
pub fn by_use(module: &Module) -> Vec<usize> {
    let calls = module.call_counts();
    let mut order: Vec<_> = (0..calls.len()).collect();
    order.sort_by_key(|&function| (module.functions[function].import.is_none(), Reverse(calls[function])));
    order
}
