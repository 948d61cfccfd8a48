//! Predicts each bit of the assets from the bytes before it. The build and the cart share this file, so that the
//! packer and the unpacker always make the same prediction.
//!
//! A context is a few earlier bytes together with the bits of this byte so far. Each context hashes to a weight, the
//! sum of the weights is the evidence for a 1, and every weight is then nudged towards the bit that really came.

/// Chances are fractions of `CERTAIN`.
const CHANCE_BITS: u32 = 12;
const CERTAIN: i32 = 1 << CHANCE_BITS;
/// A prime, so that every bit of a hash counts. Contexts that collide just share a weight.
const WEIGHTS: usize = 6997;
const CONTEXTS: usize = 4;
/// The evidence at which the odds are about 30 to 1.
const STRONG_EVIDENCE: u32 = 9600;
/// A weight moves by the error of the prediction divided by this.
const INERTIA: i32 = 6;
/// Half of all bits are predicted this well. Learning nothing from them is faster and costs next to nothing.
const NEGLIGIBLE_ERROR: i32 = 24;

/// How far back up to three bytes are, one distance in each byte.
type Context = u32;

/// What a stretch of bytes holds, which decides where to look for clues.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Sprites,
    Font,
    Text,
    Maps,
    Music,
}

/// A stretch of bytes of one kind. It starts where the one before it ends.
pub struct Section {
    end: u16,
    contexts: [Context; CONTEXTS],
}

impl Section {
    pub const fn new(kind: Kind, end: u16) -> Self {
        let contexts = match kind {
            // The row above is 3 bytes back, and the pair above it 9.
            Kind::Sprites => [back(&[]), back(&[1]), back(&[3]), back(&[9])],
            // The glyph before is 11 bytes back.
            Kind::Font => [back(&[]), back(&[1]), back(&[11]), back(&[4, 6])],
            Kind::Text => [back(&[]), back(&[1]), back(&[1, 2]), back(&[1, 2, 3])],
            // The row above is 50 bytes back in a whole world.
            Kind::Maps => [back(&[]), back(&[1]), back(&[50]), back(&[1, 51, 100])],
            Kind::Music => [back(&[]), back(&[1]), back(&[2]), back(&[1, 2])],
        };
        Self { end, contexts }
    }
}

const fn back(distances: &[u8]) -> Context {
    match distances {
        [] => 0,
        [nearest, rest @ ..] => back(rest) << 8 | *nearest as u32,
    }
}

/// What has been learnt so far. It is needed only while unpacking.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Model {
    weights: [i16; WEIGHTS],
}

impl Model {
    /// Fills `bytes`, highest bit first. `code_bit` is told the chance of a 1 and answers with the bit.
    pub fn code(&mut self, sections: &[Section], bytes: &mut [u8], mut code_bit: impl FnMut(u32) -> bool) {
        let mut at = 0;
        for section in sections {
            // What sprites taught would only be noise to text.
            self.weights = [0; WEIGHTS];
            while at < usize::from(section.end) {
                let mut hashes = [0; CONTEXTS];
                for (hash, context) in hashes.iter_mut().zip(&section.contexts) {
                    *hash = hash_of(*context, bytes, at);
                }
                let byte = self.code_byte(&hashes, &mut code_bit);
                if let Some(place) = bytes.get_mut(at) {
                    *place = byte;
                }
                at += 1;
            }
        }
    }

    fn code_byte(&mut self, hashes: &[u32; CONTEXTS], code_bit: &mut impl FnMut(u32) -> bool) -> u8 {
        // The bits so far, behind a leading 1 that tells how many they are.
        let mut so_far = 1;
        while so_far <= u8::MAX.into() {
            let slot = |hash: u32| (hash ^ so_far) as usize % WEIGHTS;
            let mut evidence = 0;
            for &hash in hashes {
                evidence += i32::from(self.weights[slot(hash)]);
            }
            let chance = chance_of_one(evidence);
            let bit = code_bit(chance as u32);
            let error = i32::from(bit) * CERTAIN - chance;
            if error.abs() > NEGLIGIBLE_ERROR {
                for &hash in hashes {
                    let weight = &mut self.weights[slot(hash)];
                    *weight = weight.wrapping_add((error / INERTIA) as i16);
                }
            }
            so_far = so_far << 1 | u32::from(bit);
        }
        so_far as u8
    }
}

/// Hashes which bytes a context looks at, and what they hold when the byte at `at` is next.
fn hash_of(context: Context, bytes: &[u8], at: usize) -> u32 {
    /// Any large odd number with well mixed bits would do.
    const SCRAMBLE: u32 = 0x2f0b_4c47;
    let (mut hash, mut distances) = (context << 8, context);
    while distances != 0 {
        if let Some(&earlier) = bytes.get(at.wrapping_sub(distances as usize & 0xff)) {
            hash ^= u32::from(earlier);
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
