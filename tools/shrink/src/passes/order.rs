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

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::{ops, rewritten};
    use crate::wasm::Op;

    #[test]
    fn the_most_called_function_comes_first_and_every_reference_follows() {
        let module = rewritten(
            r#"(table funcref (elem $rare $common))
        (func (export "f") (param i32) (result i32)
            (i32.add (i32.add (call $common) (call $common)) (call_indirect (result i32) (local.get 0))))
        (func $rare (result i32) (i32.const 1))
        (func $common (result i32) (i32.const 20))"#,
            run,
        );
        assert_eq!(ops(&module, 0), [Op::I32(20)]);
    }
}
