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
