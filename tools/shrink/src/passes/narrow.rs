//! Tests flags and bytes in fewer instructions.
//!
//! A value that `bits` shows to be 0 or 1 needs no comparison, and `eqz` turns it over. A byte that is only compared
//! with a small number is sign-extended, in one byte, rather than masked, in four. That is safe because both leave
//! 0 to 127 alone, and make all else a larger unsigned number.

use crate::bits::{self, Bits};
use crate::wasm::{Module, Op, code::*};

pub fn run(module: &mut Module) {
    for (Bits { flow, results, .. }, function) in bits::analyse(module).iter().zip(&mut module.functions) {
        let code = &function.code;
        // For `value OPCODE constant`.
        let parts = |at: usize| match (&code[at].op, &flow[at].operands[..]) {
            (&Op::Numeric(opcode), &[value, right]) => match code[right].op {
                Op::I32(constant) => Some((value, opcode, constant)),
                _ => None,
            },
            _ => None,
        };
        let mut edits = Vec::new();
        let mut replace = |at: usize, with: Option<u8>| {
            edits.extend([(flow[at].operands[1], Vec::new()), (at, with.map(Op::Numeric).into_iter().collect())]);
        };
        for (at, op) in function.ops().enumerate() {
            let (tested, largest) = match (op, parts(at)) {
                (_, Some((flag, NE | GT_U, 0) | (flag, EQ, 1))) if results[flag] <= 1 => {
                    replace(at, None);
                    continue;
                }
                (_, Some((flag, XOR | NE, 1))) if results[flag] <= 1 => {
                    replace(at, Some(EQZ));
                    continue;
                }
                (_, Some((value, EQ | NE | LT_U | GT_U | LE_U | GE_U, constant))) => (Some(value), constant as u32),
                (Op::Numeric(EQZ) | Op::If(_) | Op::BrIf(_) | Op::Select, _) => (flow[at].operands.last().copied(), 0),
                _ => continue,
            };
            match tested.map(|tested| (tested, parts(tested))) {
                Some((mask, Some((_, AND, 0xff)))) if largest <= 0x7f => replace(mask, Some(EXTEND8_S)),
                Some((mask, Some((_, AND, 0xffff)))) if largest <= 0x7fff => replace(mask, Some(EXTEND16_S)),
                _ => {}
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
    fn a_flag_needs_no_comparison() {
        assert_rewrites(run, "local.get 0 i32.eqz i32.const 1 i32.eq", "local.get 0 i32.eqz");
        assert_rewrites(run, "local.get 0 i32.eqz i32.const 1 i32.xor", "local.get 0 i32.eqz i32.eqz");
        let code = "local.get 0 i32.const 1 i32.xor";
        assert_rewrites(run, code, code);
    }

    #[test]
    fn a_byte_is_extended_only_before_a_small_unsigned_comparison() {
        assert_rewrites(
            run,
            "local.get 0 i32.const 255 i32.and i32.const 127 i32.gt_u",
            "local.get 0 i32.extend8_s i32.const 127 i32.gt_u",
        );
        let code = "local.get 0 i32.const 255 i32.and i32.const 200 i32.eq";
        assert_rewrites(run, code, code);
        let code = "local.get 0 i32.const 255 i32.and i32.const 5 i32.lt_s";
        assert_rewrites(run, code, code);
    }
}
