//! Keeps bytes in the cart's code, where they take none of its memory.
//!
//! All of a module's data must fit in memory, but a constant in its code need not. An `f64.const` is the densest, with
//! eight bytes in nine. Nothing does arithmetic on them, so wasm keeps every bit, even of a NaN.

use crate::wasm::{Function, Global, Instruction, Module, Op, Signature, Type, code};

pub const PAGE_BYTES: usize = 256;
const WORD_BYTES: usize = size_of::<f64>();
/// A page takes two calls. These are few enough parameters for any runtime.
const WORDS_A_CALL: usize = PAGE_BYTES / 2 / WORD_BYTES;
const CALL_BYTES: usize = WORDS_A_CALL * WORD_BYTES;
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
pub fn pager(bytes: &[u8], storer: u32) -> Function {
    let pages = bytes.chunks(PAGE_BYTES);
    let mut ops = vec![Op::Block(None); pages.len()];
    ops.extend([Op::Get(0), Op::BrTable((0..=pages.len() as u32).collect())]);
    for page in pages {
        ops.push(Op::End);
        let mut words = page.chunks(WORD_BYTES).map(|word| word.iter().rfold(0, |bits, &it| bits << 8 | u64::from(it)));
        for _ in 0..PAGE_BYTES / CALL_BYTES {
            // The local is the shortest thing to fill the last page with.
            ops.extend((0..WORDS_A_CALL).map(|_| words.next().map_or(Op::Get(1), Op::F64)));
            ops.push(Op::Call(storer));
        }
        ops.push(Op::Return);
    }
    function(vec![Type::I32], vec![Type::F64], ops)
}

fn function(params: Vec<Type>, locals: Vec<Type>, ops: Vec<Op>) -> Function {
    let code = ops.into_iter().map(Instruction::from).collect();
    Function { signature: Signature { params, result: None }, locals, code, ..Function::default() }
}
