//! The sequencer: shares the console's four channels between a song and the effects.

mod voice;

use crate::assets::score::{Instrument, TRACKS};
use crate::assets::{Song, Sound};
use crate::console::Console;
use bytemuck::Zeroable;
use voice::{Note, Voice};

// The voices in order of rank: no note cuts off one from a voice that comes earlier.
const EFFECT: usize = 0;
const FIRST_TRACK: usize = 1;
const QUIET_EFFECT: usize = FIRST_TRACK + TRACKS;

/// The note that a channel is sounding.
#[derive(Clone, Copy, Zeroable)]
struct Channel {
    voice: usize,
    end_frame: u32,
}

/// All zero is silence.
#[derive(Clone, Copy, Zeroable)]
pub struct Audio {
    voices: [Voice; QUIET_EFFECT + 1],
    channels: [Channel; TRACKS],
    song: Song,
    frame: u32,
}

impl Audio {
    /// Starts a song, which loops, unless it is playing already.
    pub fn play(&mut self, song: Song) {
        if self.song != song {
            self.song = song;
            for track in 0..TRACKS {
                self.voices[FIRST_TRACK + track].start(song.line() + track as u8);
            }
        }
    }

    /// Starts an effect in place of the last. A quiet one, such as a footstep, only fills gaps in everything else.
    pub fn effect(&mut self, sound: Sound) {
        if sound != Sound::NONE {
            self.voices[if sound.is_quiet() { QUIET_EFFECT } else { EFFECT }].start(sound.line());
        }
    }

    /// Plays one frame. Whatever is switched off goes on unheard.
    pub fn tick(&mut self, console: &mut impl Console, music: bool, sounds: bool) {
        self.frame += 1;
        for (index, voice) in self.voices.iter_mut().enumerate() {
            let Some(note) = voice.tick() else { continue };
            let switched_on = if matches!(index, FIRST_TRACK..QUIET_EFFECT) { music } else { sounds };
            let channel = &mut self.channels[note.instrument.channel()];
            if switched_on && (channel.end_frame <= self.frame || index <= channel.voice) {
                *channel = Channel { voice: index, end_frame: self.frame + sound_note(console, note) };
            }
        }
    }
}

/// Returns the frames for which the note will be heard.
fn sound_note(console: &mut impl Console, note: Note) -> u32 {
    let Instrument { sustain, release, decay, attack, volume, peak, flags, slide } = *note.instrument;
    let ramps = u32::from(attack) + u32::from(decay) + u32::from(release);
    let frames = (ramps + u32::from(sustain)).min(note.frames.into()).max(ramps);
    console.tone(
        u32::from_le_bytes([note.pitch, 0, note.pitch.wrapping_add_signed(slide), 0]),
        u32::from_le_bytes([0, release, decay, attack]) + frames - ramps,
        u32::from_le_bytes([volume, peak, 0, 0]),
        flags.into(),
    );
    frames
}
