//! Predicts each bit of the cart's data from the bytes before it. The shrinker and the cart share this file, so that
//! the packer and the unpacker always make the same prediction.
//!
//! A context is a few earlier bytes together with the bits of this byte so far. Each context hashes to a weight, the
//! sum of the weights is the evidence for a 1, and every weight is then nudged towards the bit that really came.

use bytemuck::{Pod, Zeroable};
use core::cell::Cell;

/// Chances are fractions of `CERTAIN`.
const CHANCE_BITS: u32 = 12;
const CERTAIN: i32 = 1 << CHANCE_BITS;
pub const CONTEXTS: usize = 6;
pub const MOST_SECTIONS: usize = 12;
/// The evidence at which the odds are about 30 to 1.
const STRONG_EVIDENCE: u32 = 9600;
/// A weight moves by the error of the prediction divided by this.
const INERTIA: i32 = 6;
/// Most bits are predicted this well. Learning nothing from them is faster and costs next to nothing.
const NEGLIGIBLE_ERROR: i32 = 64;

/// How far back up to four bytes are, one distance in each byte, from the lowest.
pub type Context = u32;

/// A stretch of bytes of one kind. It starts where the one before it ends.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Section {
    pub end: u32,
    pub contexts: [Context; CONTEXTS],
}

/// What the shrinker leaves for the unpacker. In a plain cart it is all zero, and so unpacks nothing.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Plan {
    pub packed_at: u32,
    pub sections: [Section; MOST_SECTIONS],
}

/// The weights of a context, by the bits so far. Those of different contexts overlap.
pub type Window = [Cell<i16>; 256];

/// Fills `bytes`, highest bit first. `code_bit` is told the chance of a 1 and answers with the bit.
/// Contexts that collide just share a weight, so one window of `weights` will do, and more do better.
pub fn code(sections: &[Section], weights: &mut [i16], bytes: &[Cell<u8>], mut code_bit: impl FnMut(u32) -> bool) {
    let mut at = 0;
    for section in sections {
        // What sprites taught would only be noise to text.
        weights.fill(0);
        let weights = Cell::from_mut(&mut *weights).as_slice_of_cells();
        let Some(first): Option<&Window> = weights.first_chunk() else { return };
        let mut windows = [first; CONTEXTS];
        while at < section.end as usize {
            for (window, context) in windows.iter_mut().zip(&section.contexts) {
                let start = hash_of(*context, bytes, at) as usize % (weights.len() - first.len() + 1);
                *window = weights.get(start..).and_then(<[_]>::first_chunk).unwrap_or(first);
            }
            let byte = code_byte(&windows, &mut code_bit);
            if let Some(place) = bytes.get(at) {
                place.set(byte);
            }
            at += 1;
        }
    }
}

fn code_byte(windows: &[&Window; CONTEXTS], code_bit: &mut impl FnMut(u32) -> bool) -> u8 {
    // The bits so far, behind a leading 1 that tells how many they are.
    let mut so_far = 1;
    while so_far <= u8::MAX.into() {
        let mut evidence = 0;
        for window in windows {
            evidence += i32::from(window[so_far].get());
        }
        let chance = chance_of_one(evidence);
        let bit = code_bit(chance as u32);
        let error = i32::from(bit) * CERTAIN - chance;
        if error.abs() > NEGLIGIBLE_ERROR {
            for window in windows {
                window[so_far].update(|weight| weight.wrapping_add((error / INERTIA) as i16));
            }
        }
        so_far = so_far << 1 | usize::from(bit);
    }
    so_far as u8
}

/// Hashes which bytes a context looks at, and what they hold when the byte at `at` is next.
fn hash_of(context: Context, bytes: &[Cell<u8>], at: usize) -> u32 {
    /// Any large odd number with well mixed bits would do.
    const SCRAMBLE: u32 = 0x2f0b_4c47;
    let (mut hash, mut distances) = (context << 8, context);
    while distances != 0 {
        if let Some(earlier) = bytes.get(at.wrapping_sub(distances as usize & 0xff)) {
            hash ^= u32::from(earlier.get());
        }
        hash = hash.wrapping_mul(SCRAMBLE);
        distances >>= 8;
    }
    hash
}

/// An S-curve close to the logistic function, without a table. It never reaches 0 or `CERTAIN`.
fn chance_of_one(evidence: i32) -> i32 {
    // `doubt` is a fraction of 256, so its fourth power is a fraction of 2^32, which is scaled to half of `CERTAIN`.
    let doubt = (STRONG_EVIDENCE * 256 - 1) / (STRONG_EVIDENCE + evidence.unsigned_abs());
    let square = doubt * doubt;
    let upset = ((square * square) >> (u32::BITS + 1 - CHANCE_BITS)) as i32 + 1;
    if evidence < 0 { upset } else { CERTAIN - upset }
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
