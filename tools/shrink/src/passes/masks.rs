//! Drops each `& mask` that changes nothing.
//!
//! LLVM masks a `u8` or a `bool` again in every function that it is passed to. This is safe to undo where no caller
//! can ever set a bit outside the mask, which `bits` works out.

use crate::bits::{self, Bits};
use crate::wasm::{Module, Op, code};

pub fn run(module: &mut Module) {
    for (Bits { flow, results, .. }, function) in bits::analyse(module).iter().zip(&mut module.functions) {
        let mut edits = Vec::new();
        for (at, op) in function.ops().enumerate() {
            if let (Op::Numeric(code::AND), &[value, mask]) = (op, &flow[at].operands[..])
                && let Op::I32(kept) = function.code[mask].op
                && results[value] & !kept as u32 == 0
            {
                edits.extend([(mask, Vec::new()), (at, Vec::new())]);
            }
        }
        function.edit(edits);
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::{count, rewritten};
    use crate::wasm::{Op, code};

    /// The masks that are left, with `$byte` masking its parameter.
    fn masks_left(fields: &str) -> usize {
        let byte = "(func $byte (param i32) (result i32) (i32.and (local.get 0) (i32.const 255)))";
        count(&rewritten(&format!("{byte} {fields}"), run), |op| *op == Op::Numeric(code::AND))
    }

    fn caller(argument: &str) -> String {
        format!(r#"(func (export "f") (param i32) (result i32) (local i32) (call $byte {argument}))"#)
    }

    #[test]
    fn a_mask_goes_if_every_caller_passes_a_byte() {
        assert_eq!(masks_left(&caller("(i32.load8_u (i32.const 0))")), 0);
        assert_eq!(masks_left(&caller("(i32.shr_u (local.get 0) (i32.const 24))")), 0);
    }

    #[test]
    fn a_mask_stays_if_a_sum_or_a_loop_can_outgrow_it() {
        assert_eq!(masks_left(&caller("(i32.add (i32.load8_u (i32.const 0)) (i32.const 1))")), 1);
        let step = "(local.tee 1 (i32.add (local.get 1) (i32.const 1)))";
        let counted = format!("(loop (br_if 0 (i32.lt_u {step} (i32.const 300)))) (local.get 1)");
        assert_eq!(masks_left(&caller(&counted)), 1);
    }

    #[test]
    fn a_mask_stays_if_callers_are_unknown() {
        assert_eq!(masks_left(r#"(export "f" (func $byte))"#), 1);
        assert_eq!(masks_left(&format!("(table funcref (elem $byte)) {}", caller("(i32.const 1)"))), 1);
    }
}
