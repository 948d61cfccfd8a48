//! Keeps the long constants that are used most in globals, which take two bytes to read.
//!
//! This is safe because nothing in the cart writes them. They are mutable all the same: the web runtime writes every
//! global when it restores a state. Hot code keeps its constants, which an engine can fold.

use crate::wasm::{Global, Heat, Instruction, Module, Op, SHORT_INDICES};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const READ_BYTES: usize = 2;
/// A global's type, its mutability and the `end` of its value.
pub const GLOBAL_BYTES: usize = 3;
/// A constant stays if it is hotter than this in either way.
const HOT: Heat = Heat { share: 0.001, peak: 5000.0, ..Heat::HOTTEST };

pub fn run(module: &mut Module) {
    let mut globals = BTreeMap::new();
    for (constant, _) in worth_pooling(module) {
        globals.insert(constant.clone(), module.globals.len() as u32);
        module.globals.push(Global { mutable: true, initial: constant });
    }
    for instruction in module.instructions_mut().filter(|it| may_pool(it)) {
        if let Some(&global) = globals.get(&instruction.op) {
            instruction.op = Op::GlobalGet(global);
        }
    }
}

/// The constants that would go into globals, and how often each is used.
pub fn worth_pooling(module: &Module) -> Vec<(Op, usize)> {
    let mut uses = BTreeMap::new();
    for instruction in module.instructions().filter(|it| may_pool(it)) {
        *uses.entry(instruction.op.clone()).or_insert(0) += 1;
    }
    let saving = |(op, uses): &(Op, usize)| (uses * (op.size() - READ_BYTES)).saturating_sub(op.size() + GLOBAL_BYTES);
    let mut pooled: Vec<_> = uses.into_iter().filter(|it| saving(it) > 0).collect();
    pooled.sort_by_key(|it| Reverse(saving(it)));
    pooled.truncate(SHORT_INDICES.saturating_sub(module.globals.len()));
    pooled
}

fn may_pool(instruction: &Instruction) -> bool {
    matches!(instruction.op.arithmetic(), Some((0, _))) && instruction.heat.max(HOT) == HOT
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::{count, rewritten};
    use crate::wasm::Op;

    fn sum(constant: i32, uses: usize) -> String {
        let terms = format!("i32.const {constant} i32.add ").repeat(uses);
        format!(r#"(func (export "f") (param i32) (result i32) local.get 0 {terms})"#)
    }

    #[test]
    fn a_long_constant_that_is_common_becomes_a_mutable_global() {
        let module = rewritten(&sum(70_000, 4), run);
        assert_eq!(count(&module, |op| *op == Op::GlobalGet(0)), 4);
        assert!(module.globals[0].mutable);
    }

    #[test]
    fn a_rare_a_short_or_a_hot_constant_stays() {
        assert!(rewritten(&sum(70_000, 3), run).globals.is_empty());
        assert!(rewritten(&sum(63, 50), run).globals.is_empty());
        let hot = rewritten(&sum(70_000, 50), |module| {
            module.instructions_mut().for_each(|instruction| instruction.heat.share = 0.01);
            run(module);
        });
        assert!(hot.globals.is_empty());
    }
}
