//! Predicts each bit of the assets from the bytes before it. The build and the cart share this file.

const CHANCE_BITS: u32 = 12;
const CERTAIN: i32 = 1 << CHANCE_BITS;
const WEIGHTS: usize = 7001;
const CONTEXTS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Sprites,
    Font,
    Text,
    Maps,
    Music,
}

pub struct Section {
    end: u16,
    contexts: [[u8; 3]; CONTEXTS],
}

impl Section {
    pub const fn new(kind: Kind, end: usize) -> Self {
        let contexts = match kind {
            Kind::Sprites => [[0, 0, 0], [6, 0, 0], [3, 0, 0], [1, 0, 0], [6, 3, 0], [12, 0, 0]],
            Kind::Maps => [[0, 0, 0], [1, 0, 0], [50, 0, 0], [1, 50, 0], [1, 50, 51], [1, 50, 49]],
            Kind::Font | Kind::Text | Kind::Music => [[0, 0, 0], [1, 0, 0], [1, 2, 0], [1, 2, 3], [2, 0, 0], [3, 0, 0]],
        };
        Self { end: end as u16, contexts }
    }
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Model {
    weights: [i16; WEIGHTS],
}

impl Model {
    pub fn code(&mut self, sections: &[Section], bytes: &mut [u8], mut code_bit: impl FnMut(u32) -> bool) {
        let mut at = 0;
        for section in sections {
            while at < usize::from(section.end) {
                let mut hashes = [0u32; CONTEXTS];
                for (hash, context) in hashes.iter_mut().zip(&section.contexts) {
                    *hash = section.end.into();
                    for &distance in context {
                        let byte = *bytes.get(at.wrapping_sub(distance.into())).unwrap_or(&0);
                        *hash = (*hash + (u32::from(distance) << 8) + u32::from(byte)) * 773 % WEIGHTS as u32;
                    }
                }
                let mut partial = 1u32;
                while partial < 256 {
                    let slot = |hash: u32| (hash + partial * 97) as usize % WEIGHTS;
                    let sum: i32 = hashes.iter().map(|&hash| i32::from(self.weights[slot(hash)])).sum();
                    let chance = CERTAIN / 2 + sum * (CERTAIN / 2 - 1) / (sum.abs() + 512);
                    let bit = code_bit(chance as u32);
                    let step = ((i32::from(bit) * CERTAIN - chance) / 24) as i16;
                    for &hash in &hashes {
                        self.weights[slot(hash)] = self.weights[slot(hash)].wrapping_add(step);
                    }
                    partial = partial * 2 + u32::from(bit);
                }
                if let Some(byte) = bytes.get_mut(at) {
                    *byte = partial as u8;
                }
                at += 1;
            }
        }
    }
}

/// The part of the coder's range that stands for a 1. A range too narrow to divide well first grows, a byte at a time.
pub fn split(range: &mut u32, chance: u32, mut next_byte: impl FnMut()) -> u32 {
    while *range < 1 << 23 {
        *range <<= 8;
        next_byte();
    }
    (*range >> CHANCE_BITS) * chance
}
