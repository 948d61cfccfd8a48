//! A cursor over a disk's bits that either reads or writes, so that one list of fields serves both.

use super::{COUNTS, TAIL};
use crate::console::DISK_BYTES;

pub struct Bits<'a> {
    bytes: &'a mut [u8; DISK_BYTES],
    /// In bits from the start of the disk.
    position: usize,
    writing: bool,
}

impl<'a> Bits<'a> {
    pub fn reader(bytes: &'a mut [u8; DISK_BYTES]) -> Self {
        Self { bytes, position: 0, writing: false }
    }

    /// `bytes` must be zero wherever it writes.
    pub fn writer(bytes: &'a mut [u8; DISK_BYTES]) -> Self {
        Self { bytes, position: 0, writing: true }
    }

    pub fn seek(&mut self, byte: usize) {
        self.position = byte * 8;
    }

    /// Writes `value` if this is a writer, then returns what the disk holds there. The order is Minicraft's: a value's
    /// lowest bit comes first, and a byte fills from its highest.
    ///
    /// So a map that starts with a fence (code 1), a tree (2) and sand (6) has the bits `100 010 011`: its first byte
    /// is `0b1000_1001`, and the top bit of the second is set.
    pub fn field(&mut self, width: u32, value: u32) -> u32 {
        let mut stored = 0;
        for bit in 0..width {
            // The map's last four bits, which Minicraft drops, go on in the tail.
            if self.position == COUNTS * 8 {
                self.seek(TAIL);
            }
            let (byte, mask) = (&mut self.bytes[self.position / 8 % DISK_BYTES], 0x80 >> (self.position % 8));
            if self.writing && value >> bit & 1 != 0 {
                *byte |= mask;
            }
            stored |= u32::from(*byte & mask != 0) << bit;
            self.position += 1;
        }
        stored
    }

    /// The same for a number that is kept in a variable.
    pub fn number(&mut self, width: u32, value: &mut u32) {
        *value = self.field(width, *value);
    }

    /// The same for a plain byte.
    pub fn byte(&mut self, index: usize, value: u8) -> u8 {
        let byte = &mut self.bytes[index % DISK_BYTES];
        if self.writing {
            *byte = value;
        }
        *byte
    }
}
