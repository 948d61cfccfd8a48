//! Reads one track or effect, a frame at a time.

use crate::assets::assets;
use crate::assets::score::{CALL, CALL_IN_KEY, INSTRUMENT, Instrument, LENGTH, REST, TEMPO};
use bytemuck::Zeroable;

/// A note that starts on this frame.
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: u8,
    pub frames: u8,
}

/// What is left of a line.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(4))] // Copied as one word.
struct Place {
    next: u16,
    bytes_left: u8,
    /// Semitones, wrapping.
    transpose: u8,
}

/// All zero is silent.
#[derive(Clone, Copy, Zeroable)]
pub struct Voice {
    place: Place,
    /// Where to go on when a pattern ends. Nothing is left of it otherwise.
    caller: Place,
    /// Frames until the next note.
    wait: u8,
    instrument: u8,
    step_frames: u8,
    note_steps: u8,
}

impl Voice {
    pub fn start(&mut self, line: u8) {
        self.enter(line, 0);
        self.caller = Place::zeroed();
        self.wait = 0;
        self.step_frames = 1;
    }

    pub fn tick(&mut self) -> Option<Note> {
        if self.wait > 1 {
            self.wait -= 1;
            return None;
        }
        loop {
            if self.place.bytes_left == 0 {
                self.place = core::mem::replace(&mut self.caller, Place::zeroed());
                if self.place.bytes_left == 0 {
                    return None;
                }
            }
            match self.read() {
                command @ CALL.. => {
                    let line = self.read();
                    self.caller = self.place;
                    self.enter(line, command.wrapping_sub(CALL_IN_KEY));
                }
                command @ LENGTH.. => self.note_steps = command - LENGTH,
                INSTRUMENT => self.instrument = self.read(),
                TEMPO => self.step_frames = self.read(),
                command => {
                    self.wait = self.note_steps * self.step_frames;
                    if command == REST {
                        return None;
                    }
                    let start = find_line(self.instrument) + 1;
                    let instrument = assets().music.get(start..)?.first_chunk::<{ size_of::<Instrument>() }>()?;
                    let pitch = command.wrapping_add(self.place.transpose);
                    return Some(Note { instrument: bytemuck::cast_ref(instrument), pitch, frames: self.wait });
                }
            }
        }
    }

    fn enter(&mut self, line: u8, transpose: u8) {
        let start = find_line(line);
        self.place = Place { next: start as u16 + 1, bytes_left: byte(start), transpose };
    }

    fn read(&mut self) -> u8 {
        let at = self.place.next;
        self.place.next += 1;
        self.place.bytes_left -= 1;
        byte(at.into())
    }
}

/// Where a line's length is. Hopping from one to the next spares the cart a table of offsets.
fn find_line(line: u8) -> usize {
    let mut at = 0;
    for _ in 0..usize::from(line) {
        at += 1 + usize::from(byte(at));
    }
    at
}

#[inline(never)] // A call is smaller than the bounds check.
fn byte(at: usize) -> u8 {
    assets().music.get(at).copied().unwrap_or(0)
}
