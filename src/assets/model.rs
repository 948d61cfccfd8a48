//! Predicts each bit of the cart's data from what came before it. The shrinker and the cart share this file, so that
//! the packer and the unpacker always make the same prediction.
//!
//! The data is read as symbols: bytes, or the pixels of a picture. A context is a few clues, such as the symbol above,
//! together with the bits of this symbol so far. Each context hashes to a weight, the sum of the weights is the
//! evidence for a 1, and every weight is then nudged towards the bit that really came.

use bytemuck::{Pod, Zeroable};
use core::cell::Cell;

/// Chances are fractions of `CERTAIN`.
const CHANCE_BITS: u32 = 12;
const CERTAIN: i32 = 1 << CHANCE_BITS;
pub const CONTEXTS: usize = 8;
pub const MOST_SECTIONS: usize = 12;
/// So much more evidence doubles the odds.
const DOUBLING_EVIDENCE: i32 = 28;
/// A weight moves by one for so much error in the predictions.
const INERTIA: i32 = 512;

/// Clue 0 is nothing, and each up to this is the symbol so far back.
pub const FARTHEST: u8 = 60;
/// Which row of its record the symbol is in.
pub const ROW: u8 = 61;
/// Its place in its record.
pub const PLACE: u8 = 62;
/// The letters of the word so far.
pub const WORD: u8 = 63;
const CLUES: usize = 64;

/// The numbers of its clues.
pub type Context = [u8; 4];

/// How a kind of data is laid out, and where to look for clues in it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Kind {
    pub symbol_bits: u8,
    pub row_symbols: u8,
    pub record_symbols: u8,
    pub contexts: [Context; CONTEXTS],
}

/// A stretch of one kind. It starts where the one before it ends.
#[repr(C, packed)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Section {
    pub symbols: u32,
    pub kind: Kind,
}

/// What the shrinker leaves for the unpacker. In a plain cart it is all zero, and so unpacks nothing.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Plan {
    pub packed_at: u32,
    pub sections: [Section; MOST_SECTIONS],
}

/// The weights of a context, by the bits so far. Those of different contexts overlap. Collisions cost more than
/// coarseness does, so a weight is only a byte.
pub type Window = [Cell<i8>; 256];

/// Goes through the data. `code_bit` is told which bit is next and the chance of a 1, and answers with the bit.
/// Bits are numbered from the lowest of the first byte. One window of `weights` will do, and more do better.
pub fn code(sections: &[Section], weights: &mut [i8], mut code_bit: impl FnMut(usize, u32) -> bool) {
    let (mut next_bit, mut debt) = (0, 0);
    for section in sections {
        // What sprites taught would only be noise to text.
        weights.fill(0);
        let weights = Cell::from_mut(&mut *weights).as_slice_of_cells();
        let Some(first): Option<&Window> = weights.first_chunk() else { return };
        let (kind, mut windows, mut clues) = (&section.kind, [first; CONTEXTS], [0; CLUES]);
        for _ in 0..section.symbols {
            for (window, context) in windows.iter_mut().zip(&kind.contexts) {
                let start = hash_of(context, &clues) as usize % (weights.len() - first.len() + 1);
                *window = weights.get(start..).and_then(<[_]>::first_chunk).unwrap_or(first);
            }
            // The bits so far, behind a leading 1 that tells how many they are.
            let mut so_far = 1_u8;
            for place in (0..usize::from(kind.symbol_bits)).rev() {
                let bit = code_one(&windows, so_far, &mut debt, |chance| code_bit(next_bit + place, chance));
                so_far = so_far << 1 | u8::from(bit);
            }
            next_bit += usize::from(kind.symbol_bits);
            note(so_far, kind, &mut clues);
        }
    }
}

/// `debt` is error that was too small to move a weight, and is carried over to the next bit.
fn code_one(windows: &[&Window; CONTEXTS], so_far: u8, debt: &mut i32, code_bit: impl FnOnce(u32) -> bool) -> bool {
    let mut evidence = 0;
    for window in windows {
        evidence += i32::from(window[usize::from(so_far)].get());
    }
    let chance = chance_of_one(evidence);
    let bit = code_bit(chance as u32);
    *debt += i32::from(bit) * CERTAIN - chance;
    let step = debt.div_euclid(INERTIA);
    *debt = debt.rem_euclid(INERTIA);
    if step != 0 {
        for window in windows {
            // Each step also draws the weight towards zero, so that it forgets, and never outgrows its byte.
            let nudge = |weight: i32| weight + step - weight * step.abs() / i32::from(i8::MAX);
            window[usize::from(so_far)].update(|weight| nudge(weight.into()) as i8);
        }
    }
    bit
}

/// Moves the clues on past `symbol`.
fn note(symbol: u8, kind: &Kind, clues: &mut [u16; CLUES]) {
    clues.copy_within(1..FARTHEST.into(), 2);
    clues[1] = symbol.into();
    let [.., row, place, word] = clues;
    *place = (*place + 1).checked_rem(kind.record_symbols.into()).unwrap_or(0);
    *row = place.checked_div(kind.row_symbols.into()).unwrap_or(0);
    // Capitals differ from small letters only in the bit that a space has.
    *word = if symbol < b'A' { 0 } else { word.wrapping_mul(773).wrapping_add((symbol | b' ').into()) };
}

/// Hashes which clues a context looks at, and what they say.
fn hash_of(context: &Context, clues: &[u16; CLUES]) -> u32 {
    /// Any large odd number with well mixed bits would do.
    const SCRAMBLE: u32 = 0x2f0b_4c47;
    let mut numbers = u32::from_le_bytes(*context);
    let mut hash = numbers;
    while numbers != 0 {
        hash = (hash.rotate_left(15) ^ u32::from(clues[numbers as usize % CLUES])).wrapping_mul(SCRAMBLE);
        numbers >>= 8;
    }
    hash
}

/// The logistic function, kept off 0 and `CERTAIN`.
fn chance_of_one(evidence: i32) -> i32 {
    // Adding to a float's exponent doubles it, and adding less comes close to the powers between.
    const DOUBLING: i32 = 1 << (f32::MANTISSA_DIGITS - 1);
    let odds_against = f32::from_bits(1_f32.to_bits().wrapping_add_signed(evidence * -(DOUBLING / DOUBLING_EVIDENCE)));
    ((CERTAIN - 2) as f32 / (1.0 + odds_against)) as i32 + 1
}

/// The part of the coder's range that stands for a 1. A range too narrow to divide well first grows, a byte at a time.
pub fn split(range: &mut u32, chance: u32, mut next_byte: impl FnMut()) -> u32 {
    const NARROWEST: u32 = 1 << 23;
    while *range < NARROWEST {
        *range <<= 8;
        next_byte();
    }
    (*range >> CHANCE_BITS) * chance
}
