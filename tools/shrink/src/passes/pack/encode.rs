//! The arithmetic encoder. `src/assets/unpack.rs` is its mirror image.

use super::model::{Section, code, split};
use std::cell::Cell;

/// Packs `bytes`. Also returns how long the output was before each byte and at the end.
pub fn encode(bytes: &[u8], sections: &[Section], weights: usize) -> (Vec<u8>, Vec<usize>) {
    let (mut packed, mut progress) = (Vec::new(), Vec::new());
    // The output is the low end of the range, as a fraction in base 256.
    let mut range = 1;
    let mut bits = bytes.iter().flat_map(|byte| (0..8).rev().map(move |place| byte >> place & 1 == 1)).enumerate();
    code(sections, &mut vec![0; weights], &vec![Cell::new(0); bytes.len()], |chance| {
        let (index, bit) = bits.next().expect("the model asks for each bit once");
        if index % 8 == 0 {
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
