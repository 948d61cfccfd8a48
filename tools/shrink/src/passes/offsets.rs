//! Moves a constant that is added to an address into the offset of the load or the store.
//!
//! An addition wraps and an offset does not, so LLVM seldom dares. This is safe where `bits` shows that the sum can't
//! wrap.

use crate::bits::{self, Bits};
use crate::wasm::{Module, Op, code};

pub fn run(module: &mut Module) {
    for (Bits { flow, results, .. }, function) in bits::analyse(module).iter().zip(&mut module.functions) {
        let mut edits = Vec::new();
        for (at, op) in function.ops().enumerate() {
            let mut access = op.clone();
            let (Op::Load(_, offset) | Op::Store(_, offset)) = &mut access else { continue };
            let sum = flow[at].operands[0];
            if let (Op::Numeric(code::ADD), &[base, added]) = (&function.code[sum].op, &flow[sum].operands[..])
                && let Op::I32(constant @ 0..) = function.code[added].op
                && results[base].checked_add(constant as u32).is_some()
                && let Some(total) = offset.checked_add(constant as u32)
            {
                *offset = total;
                edits.extend([(added, Vec::new()), (sum, Vec::new()), (at, vec![access])]);
            }
        }
        function.edit(edits);
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::assert_rewrites;

    #[test]
    fn a_sum_that_cannot_wrap_becomes_an_offset() {
        assert_rewrites(
            run,
            "local.get 0 i32.eqz i32.const 500 i32.add i32.load offset=4",
            "local.get 0 i32.eqz i32.load offset=504",
        );
    }

    #[test]
    fn a_sum_that_may_wrap_stays() {
        let code = "local.get 0 i32.const 500 i32.add i32.load";
        assert_rewrites(run, code, code);
        let code = "local.get 0 i32.eqz i32.const -1 i32.add i32.load";
        assert_rewrites(run, code, code);
    }
}
