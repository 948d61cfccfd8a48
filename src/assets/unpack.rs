//! The arithmetic decoder. The shrinker's `pack/encode.rs` is its mirror image.

use super::model::{Plan, code, split};
use core::cell::Cell;

/// Fills `bytes` from their start. The packed bytes lie at their end, and may be written over once they are read.
pub fn unpack(plan: &Plan, weights: &mut [i16], bytes: &mut [u8]) {
    let bytes = Cell::from_mut(bytes).as_slice_of_cells();
    let mut next = plan.packed_at as usize;
    // `position` is how far the packed number lies above the low end of the range.
    let (mut range, mut position) = (1, 0);
    code(&plan.sections, weights, bytes, |chance| {
        let ones = split(&mut range, chance, || {
            position = position << 8 | u32::from(bytes.get(next).map_or(0, Cell::get));
            next += 1;
        });
        let bit = position < ones;
        if bit {
            range = ones;
        } else {
            range -= ones;
            position -= ones;
        }
        bit
    });
}
