//! Splits each known address between the constant and the offset in whichever way is shortest.
//!
//! A constant is signed and an offset is not, so an offset holds one bit more in the same bytes. This is safe because
//! the sum stays the same.

use crate::wasm::{Flow, Module, Op};

/// The largest constants of one and of two bytes, after the plainest.
const BASES: [u32; 3] = [0, 63, 8191];

pub fn run(module: &mut Module) {
    for index in 0..module.functions.len() {
        let flow = Flow::of(module, &module.functions[index]);
        let code = &mut module.functions[index].code;
        for at in 0..code.len() {
            let (Op::Load(opcode, offset) | Op::Store(opcode, offset)) = code[at].op else { continue };
            let operand = flow[at].operands[0];
            let Op::I32(old) = code[operand].op else { continue };
            let Some(address) = offset.checked_add(old as u32) else { continue };
            let size = |base: &u32| Op::I32(*base as i32).size() + Op::Load(opcode, address - base).size();
            let bases = [old as u32].into_iter().chain(BASES).filter(|&base| base <= address);
            let base = bases.min_by_key(size).expect("0 is a base");
            code[operand].op = Op::I32(base as i32);
            if let Op::Load(_, offset) | Op::Store(_, offset) = &mut code[at].op {
                *offset = address - base;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::assert_rewrites;

    #[test]
    fn an_address_is_split_where_that_is_shorter() {
        assert_rewrites(run, "i32.const 9000 i32.load", "i32.const 0 i32.load offset=9000");
        assert_rewrites(run, "i32.const 0 i32.load offset=16400", "i32.const 63 i32.load offset=16337");
    }

    #[test]
    fn an_address_that_is_short_already_stays() {
        let code = "i32.const 7000 i32.load";
        assert_rewrites(run, code, code);
    }
}
