//! Inputs, recorded compactly to be played again.

use crate::console::Devices;
use bytemuck::Zeroable;

/// All the memory that is left. A busy player fills about three a second.
const ENTRIES: usize = 1100;
/// The gamepad leaves two bits free, which hold the mouse's left and right buttons.
const MOUSE_SHIFT: u32 = 2;
const MOUSE_BITS: u8 = 0b11 << MOUSE_SHIFT;
const MIDDLE_BUTTON: u8 = 4;
/// An entry of this many frames holds the middle button, and says that the next is the place of the pointer.
const POINTER: u8 = 0;
const OFF_SCREEN: u8 = u8::MAX;
const LONGEST_RUN: u8 = 250;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Tape {
    /// More than `ENTRIES` once some input did not fit.
    length: usize,
    /// While playing: the entry that is up, and how many of its frames have gone.
    cursor: usize,
    played: u8,
    middle: u8,
    pointer: [u8; 2],
    /// Buttons and for how many frames they stay so, or a pointer's x and y.
    entries: [[u8; 2]; ENTRIES],
}

impl Tape {
    pub fn erase(&mut self) {
        self.length = 0;
        self.rewind();
    }

    pub fn rewind(&mut self) {
        (self.cursor, self.played, self.middle, self.pointer) = (0, 0, 0, [OFF_SCREEN; 2]);
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn has_overflowed(&self) -> bool {
        self.length > ENTRIES
    }

    /// Adds a frame. Unless `hover_counts`, a pointer that moves with no button down is noted only at the next change.
    pub fn record(&mut self, devices: Devices, hover_counts: bool) {
        let buttons = devices.pad & !MOUSE_BITS | devices.mouse << MOUSE_SHIFT & MOUSE_BITS;
        let pointer = [devices.x, devices.y].map(|at| u8::try_from(at).unwrap_or(OFF_SCREEN));
        let middle = devices.mouse & MIDDLE_BUTTON;
        let moved = pointer != self.pointer || middle != self.middle;
        match self.entries.get_mut(self.length.wrapping_sub(1)) {
            Some([last, frames @ ..LONGEST_RUN])
                if *last == buttons && !(moved && (hover_counts || devices.mouse | self.middle != 0)) =>
            {
                *frames += 1
            }
            _ => {
                if moved {
                    (self.middle, self.pointer) = (middle, pointer);
                    self.push([middle, POINTER]);
                    self.push(pointer);
                }
                self.push([buttons, 1]);
            }
        }
    }

    fn push(&mut self, entry: [u8; 2]) {
        if let Some(place) = self.entries.get_mut(self.length) {
            *place = entry;
        }
        self.length += 1;
    }

    /// The next frame, until there are no more.
    pub fn play(&mut self) -> Option<Devices> {
        let recorded = self.entries.get(..self.length)?;
        if let [middle, POINTER] = *recorded.get(self.cursor)? {
            (self.middle, self.pointer) = (middle, *recorded.get(self.cursor + 1)?);
            self.cursor += 2;
        }
        let ([buttons, frames], [x, y]) = (*recorded.get(self.cursor)?, self.pointer);
        self.played += 1;
        if self.played == frames {
            (self.cursor, self.played) = (self.cursor + 1, 0);
        }
        Some(Devices {
            pad: buttons & !MOUSE_BITS,
            mouse: (buttons & MOUSE_BITS) >> MOUSE_SHIFT | self.middle,
            x: x.into(),
            y: y.into(),
        })
    }
}
