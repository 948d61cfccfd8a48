//! The arithmetic encoder. `src/assets/unpack.rs` is its mirror image.

use super::model::{Section, code, split};

/// Packs `bytes`. Also returns how long the output was before each byte and at the end.
pub fn encode(bytes: &[u8], sections: &[Section], weights: usize) -> (Vec<u8>, Vec<usize>) {
    let (mut packed, mut progress) = (Vec::new(), Vec::new());
    // The output is the low end of the range, as a fraction in base 256.
    let mut range = 1;
    code(sections, &mut vec![0; weights], |at, chance| {
        let bit = bytes[at / 8] >> (at % 8) & 1 == 1;
        while at / 8 >= progress.len() {
            progress.push(packed.len());
        }
        let ones = split(&mut range, chance, || packed.push(0));
        if bit {
            range = ones;
        } else {
            range -= ones;
            add(&mut packed, ones);
        }
        bit
    });
    progress.push(packed.len());
    (packed, progress)
}

/// Adds to a big-endian number.
fn add(digits: &mut [u8], mut carry: u32) {
    for digit in digits.iter_mut().rev() {
        carry += u32::from(*digit);
        *digit = carry as u8;
        carry >>= 8;
        if carry == 0 {
            break;
        }
    }
}
