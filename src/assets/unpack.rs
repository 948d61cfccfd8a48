//! The arithmetic decoder. `build/pack.rs` is its mirror image.

use super::model::{Model, Section, split};

/// Fills `bytes`, which are laid out as `sections`, from `packed`.
pub fn decode(packed: &[u8], sections: &[Section], model: &mut Model, bytes: &mut [u8]) {
    let mut packed = packed.iter();
    // `position` is how far the packed number lies above the low end of the range.
    let (mut range, mut position) = (1, 0);
    model.code(sections, bytes, |chance| {
        let ones = split(&mut range, chance, || position = position << 8 | u32::from(*packed.next().unwrap_or(&0)));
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
