//! Keeps bytes in the cart's code, where they take none of its memory.
//!
//! All of a module's data must fit in memory, but a constant in its code need not. An `f64.const` is the densest, with
//! eight bytes in nine. None is a NaN, since a runtime may change one as it passes it on: wasm3 does on 32-bit x86.

use crate::wasm::{Function, Global, Instruction, Module, Op, Signature, Type, code};

pub const PAGE_BYTES: usize = 256;
const WORD_BYTES: usize = size_of::<f64>();
/// A page takes two calls. These are few enough parameters for any runtime.
const WORDS_A_CALL: usize = PAGE_BYTES / 2 / WORD_BYTES;
const CALL_BYTES: usize = WORDS_A_CALL * WORD_BYTES;
/// Without this bit of its exponent, a NaN is a number.
const NAN_BIT: u64 = 1 << 62;
/// A page, after the last word of the one before it.
pub const WINDOW_BYTES: u32 = (WORD_BYTES + PAGE_BYTES) as u32;

/// The function that stores its parameters in each half of the window's page in turn. It adds a global to say which.
pub fn storer(module: &mut Module, window: u32) -> Function {
    let (half, first) = (module.globals.len() as u32, window as i32 + WORD_BYTES as i32);
    module.globals.push(Global { mutable: true, initial: Op::I32(first) });
    let store = |word: u32| [Op::GlobalGet(half), Op::Get(word), Op::Store(code::STORE_F64, word * WORD_BYTES as u32)];
    let both = Op::I32(first + first + CALL_BYTES as i32);
    let swap = [both, Op::GlobalGet(half), Op::Numeric(code::SUB), Op::GlobalSet(half)];
    function(vec![Type::F64; WORDS_A_CALL], vec![], (0..WORDS_A_CALL as u32).flat_map(store).chain(swap).collect())
}

/// The function that puts the page with a given number into the window. A page that isn't there does nothing.
pub fn pager(bytes: &[u8], storer: u32, window: u32) -> Function {
    let pages = bytes.chunks(PAGE_BYTES);
    let mut ops = vec![Op::Block(None); pages.len()];
    ops.extend([Op::Get(0), Op::BrTable((0..=pages.len() as u32).collect())]);
    for page in pages {
        ops.push(Op::End);
        let words = page.chunks(WORD_BYTES).map(|word| word.iter().rfold(0, |bits, &it| bits << 8 | u64::from(it)));
        let mut numbers = words.clone().map(|word| if is_nan(word) { word ^ NAN_BIT } else { word });
        for _ in 0..PAGE_BYTES / CALL_BYTES {
            // The local is the shortest thing to fill the last page with.
            ops.extend((0..WORDS_A_CALL).map(|_| numbers.next().map_or(Op::Get(1), Op::F64)));
            ops.push(Op::Call(storer));
        }
        // About one word in 2,000 has to have its last byte put right.
        for (nth, word) in words.enumerate().filter(|&(_, word)| is_nan(word)) {
            let (address, [.., last]) = (window as usize + (nth + 2) * WORD_BYTES - 1, word.to_le_bytes());
            ops.extend([Op::I32(address as i32), Op::I32(last.cast_signed().into()), Op::Store(code::STORE8, 0)]);
        }
        ops.push(Op::Return);
    }
    function(vec![Type::I32], vec![Type::F64], ops)
}

fn is_nan(word: u64) -> bool {
    f64::from_bits(word).is_nan()
}

fn function(params: Vec<Type>, locals: Vec<Type>, ops: Vec<Op>) -> Function {
    let code = ops.into_iter().map(Instruction::from).collect();
    Function { signature: Signature { params, result: None }, locals, code, ..Function::default() }
}

#[cfg(test)]
mod tests {
    use super::{PAGE_BYTES, WORD_BYTES, is_nan, pager, storer};
    use crate::console::memory_after_start;
    use crate::testing::{count, module};
    use crate::wasm::Op;

    #[test]
    fn bytes_that_would_be_a_nan_arrive_whole_through_constants_that_are_none() {
        const WINDOW: u32 = 20_000;
        let words = [u64::MAX, 0x7ff0_0000_0000_0001, 0x7ff8 << 48, 0xfff4 << 48, 0x7ff0 << 48, 1, 0, 0x4009 << 48];
        let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).cycle().take(PAGE_BYTES).collect();
        let mut module =
            module(r#"(func (export "start") (export "update") (call 1 (i32.const 0))) (func (param i32))"#);
        let storer = storer(&mut module, WINDOW);
        module.functions.push(storer);
        module.functions[1] = pager(&bytes, 2, WINDOW);
        assert_eq!(count(&module, |op| matches!(*op, Op::F64(word) if is_nan(word))), 0);
        assert_eq!(memory_after_start(&module).unwrap()[WINDOW as usize + WORD_BYTES..][..PAGE_BYTES], bytes);
    }
}
