//! The arithmetic decoder. The shrinker's `pack/encode.rs` is its mirror image.

use super::model::{Plan, code, split};

/// Fills `bytes` from their start. The packed bytes lie at their end, and may be written over once they are read.
pub fn unpack(plan: &Plan, weights: &mut [i8], bytes: &mut [u8]) {
    let mut next = plan.packed_at as usize;
    // `position` is how far the packed number lies above the low end of the range.
    let (mut range, mut position) = (1, 0);
    code(&plan.sections, weights, |at, chance| {
        let ones = split(&mut range, chance, || {
            position = position << 8 | u32::from(bytes.get(next).copied().unwrap_or(0));
            next += 1;
        });
        let bit = position < ones;
        if bit {
            range = ones;
        } else {
            range -= ones;
            position -= ones;
        }
        if let Some(byte) = bytes.get_mut(at / 8) {
            *byte = *byte & !(1 << (at % 8)) | u8::from(bit) << (at % 8);
        }
        bit
    });
}
