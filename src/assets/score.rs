//! The music's bytes, as the song compiler writes them and the sequencer reads them. Both include this file.
//!
//! The music is a list of numbered lines, each a length and then that many bytes. A line is an [`Instrument`], or
//! commands: a track, a pattern or an effect. The first [`TRACKS`] lines are empty, so song and sound zero are silent.

use bytemuck::{Pod, Zeroable};

/// A song is this many lines in a row, one for each of the console's channels.
pub const TRACKS: usize = 4;

/// Waits for as long as a note. Every byte below [`LENGTH`] that has no name here plays that MIDI note.
pub const REST: u8 = 0;
/// The next byte is the line of the instrument to play.
pub const INSTRUMENT: u8 = 1;
/// The next byte is the frames in a step.
pub const TEMPO: u8 = 2;
/// Plus the steps that each note lasts from here on.
pub const LENGTH: u8 = 128;
/// From here up, the next byte is the line of a pattern to play, moved by this byte minus [`CALL_IN_KEY`] semitones.
/// A track loops by ending with a call to itself.
pub const CALL: u8 = 192;
pub const CALL_IN_KEY: u8 = 224;

/// Times are in frames, and levels go up to 100.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Instrument {
    /// The longest that a note is held. A short note is held for less, so that its release fits.
    pub sustain: u8,
    pub release: u8,
    pub decay: u8,
    pub attack: u8,
    pub volume: u8,
    pub peak: u8,
    /// The flags of the console's `tone`: channel, duty cycle and note mode.
    pub flags: u8,
    /// Semitones from the note's start to its end.
    pub slide: i8,
}

impl Instrument {
    pub fn channel(&self) -> usize {
        usize::from(self.flags) % TRACKS
    }
}
