//! Keeps bytes in the cart's code, where they take none of its memory.
//!
//! All of a module's data must fit in memory, but a constant in its code need not. An `f64.const` is the densest, with
//! eight bytes in nine. Nothing does arithmetic on them, so wasm keeps every bit, even of a NaN.

use crate::wasm::{Function, Instruction, Op, Signature, Type, code};

pub const PAGE_BYTES: usize = 256;
const WORD_BYTES: usize = size_of::<f64>();
/// Few enough parameters for any runtime.
const WORDS_A_CALL: usize = 16;
const CALL_BYTES: usize = WORDS_A_CALL * WORD_BYTES;
/// A page, after the last word of the one before it.
pub const WINDOW_BYTES: u32 = (WORD_BYTES + PAGE_BYTES) as u32;

/// The function that slides the window along, and puts its parameters at the end.
pub fn slider(window: u32) -> Function {
    let kept = WINDOW_BYTES - CALL_BYTES as u32;
    let place = WORDS_A_CALL as u32;
    let mut ops = [window, window + CALL_BYTES as u32, kept].map(|it| Op::I32(it as i32)).to_vec();
    ops.extend([Op::Copy, Op::I32((window + kept) as i32), Op::Set(place)]);
    for word in 0..WORDS_A_CALL as u32 {
        ops.extend([Op::Get(place), Op::Get(word), Op::Store(code::STORE_F64, word * WORD_BYTES as u32)]);
    }
    function(vec![Type::F64; WORDS_A_CALL], Type::I32, ops)
}

/// The function that slides in the page with a given number. A page that isn't there does nothing.
pub fn pager(bytes: &[u8], slider: u32) -> Function {
    let pages = bytes.chunks(PAGE_BYTES);
    let mut ops = vec![Op::Block(None); pages.len()];
    ops.extend([Op::Get(0), Op::BrTable((0..=pages.len() as u32).collect())]);
    for page in pages {
        ops.push(Op::End);
        let mut words = page.chunks(WORD_BYTES).map(|word| word.iter().rfold(0, |bits, &it| bits << 8 | u64::from(it)));
        for _ in 0..PAGE_BYTES / CALL_BYTES {
            // The local is the shortest thing to fill the last page with.
            ops.extend((0..WORDS_A_CALL).map(|_| words.next().map_or(Op::Get(1), Op::F64)));
            ops.push(Op::Call(slider));
        }
        ops.push(Op::Return);
    }
    function(vec![Type::I32], Type::F64, ops)
}

fn function(params: Vec<Type>, local: Type, ops: Vec<Op>) -> Function {
    let code = ops.into_iter().map(Instruction::from).collect();
    Function { signature: Signature { params, result: None }, locals: vec![local], code, ..Function::default() }
}
