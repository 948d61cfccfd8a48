//! Reads one track or effect, a frame at a time.

use crate::assets::assets;
use crate::assets::score::{CALL, CALL_IN_KEY, INSTRUMENT, Instrument, LENGTH, REPEAT, REST, TEMPO};
use bytemuck::Zeroable;

/// A note that starts on this frame.
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch: u8,
    pub frames: u8,
}

#[derive(Clone, Copy, Zeroable)]
#[repr(align(4))] // Copied as one word.
struct Place {
    line: u8,
    offset: u8,
    /// Semitones, wrapping.
    transpose: u8,
}

/// All zero is silent.
#[derive(Clone, Copy, Zeroable)]
pub struct Voice {
    place: Place,
    /// Where to go on when the line ends: the track that called this pattern, or else the empty line zero.
    caller: Place,
    /// Frames until the next note.
    wait: u8,
    instrument: u8,
    step_frames: u8,
    note_steps: u8,
}

impl Voice {
    pub fn start(&mut self, line: u8) {
        *self = Self::zeroed();
        self.place.line = line;
        self.step_frames = 1;
    }

    pub fn tick(&mut self) -> Option<Note> {
        self.wait = self.wait.saturating_sub(1);
        while self.wait == 0 && self.place.line != 0 {
            let Some(command) = self.read() else {
                self.place = core::mem::replace(&mut self.caller, Place::zeroed());
                continue;
            };
            match command {
                INSTRUMENT => self.instrument = self.read()?,
                TEMPO => self.step_frames = self.read()?,
                REPEAT => self.place.offset = 0,
                LENGTH..CALL => self.note_steps = command - LENGTH,
                CALL.. => {
                    let line = self.read()?;
                    self.caller = self.place;
                    self.place = Place { line, offset: 0, transpose: command.wrapping_sub(CALL_IN_KEY) };
                }
                _ => {
                    self.wait = self.note_steps * self.step_frames;
                    if command != REST {
                        let instrument = bytemuck::try_from_bytes(line(self.instrument)?).ok()?;
                        let pitch = command.wrapping_add(self.place.transpose);
                        return Some(Note { instrument, pitch, frames: self.wait });
                    }
                }
            }
        }
        None
    }

    fn read(&mut self) -> Option<u8> {
        let byte = *line(self.place.line)?.get(usize::from(self.place.offset))?;
        self.place.offset += 1;
        Some(byte)
    }
}

/// Hops from length to length, which spares the cart a table of offsets.
fn line(number: u8) -> Option<&'static [u8]> {
    let score = &assets().music;
    let mut start = 0;
    for _ in 0..number {
        start += 1 + usize::from(*score.get(start)?);
    }
    let (&length, rest) = score.get(start..)?.split_first()?;
    rest.get(..length.into())
}
