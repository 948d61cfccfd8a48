//! Turns phrases into the lines of the score, and refuses what the sequencer could not play.

use super::instrument::CHANNELS;
use super::phrase::{Item, Phrase};
use super::score::{CALL, CALL_IN_KEY, INSTRUMENT, LENGTH, REST, TRACKS};
use super::text::Word;
use std::ops::{Range, RangeInclusive};

/// From c1 to b8.
const PITCHES: RangeInclusive<i32> = 24..=119;

pub struct Lines(Vec<Vec<u8>>);

/// A track or an effect that is being written.
pub struct Part {
    channels: Range<usize>,
    step_frames: i32,
    has_instrument: bool,
}

impl Part {
    pub fn new(channels: Range<usize>, step_frames: i32) -> Self {
        Self { channels, step_frames, has_instrument: false }
    }
}

impl Lines {
    pub fn new() -> Self {
        Self(vec![Vec::new(); TRACKS])
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Adds a line and returns its number. An error points at `word`.
    pub fn push(&mut self, word: Word, line: Vec<u8>) -> Result<u8, String> {
        if u8::try_from(line.len()).is_err() {
            return Err(word.error(format!("this takes {} bytes, and 255 fit: move notes into patterns", line.len())));
        }
        if self.count() == usize::from(u8::MAX) {
            return Err(word.error("the score has no room for more instruments, patterns, tracks or effects"));
        }
        self.0.push(line);
        Ok(self.count() as u8 - 1)
    }

    /// The commands for a phrase that will be heard `shift` semitones higher. Its patterns are added as lines.
    pub fn encode(&mut self, phrase: &Phrase, part: &mut Part, shift: i32) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let mut last_steps = None;
        for (word, item) in phrase {
            match *item {
                Item::Instrument { line, channel } => {
                    if !part.channels.contains(&channel) {
                        let allowed = CHANNELS[part.channels.clone()].join(" or ");
                        return Err(word.error(format!("this needs an instrument on {allowed}")));
                    }
                    part.has_instrument = true;
                    bytes.extend([INSTRUMENT, line]);
                }
                Item::Note { pitch, steps } => {
                    if pitch.is_some_and(|pitch| !PITCHES.contains(&pitch) || !PITCHES.contains(&(pitch + shift))) {
                        return Err(word.error("this note, as written or transposed, is not from c1 to b8"));
                    }
                    if pitch.is_some() && !part.has_instrument {
                        return Err(word.error("an instrument, as in `@bell`, must come before this note"));
                    }
                    if u8::try_from(steps * part.step_frames).is_err() {
                        return Err(word.error("at this tempo, this length is over 255 frames"));
                    }
                    if last_steps.replace(steps) != Some(steps) {
                        bytes.push(LENGTH + steps as u8);
                    }
                    bytes.push(pitch.map_or(REST, |pitch| pitch as u8));
                }
                Item::Call { ref pattern, transpose } => {
                    let command = u8::try_from(i32::from(CALL_IN_KEY) + transpose).ok().filter(|&byte| byte >= CALL);
                    let command =
                        command.ok_or_else(|| word.error("the transpositions add up to too many semitones"))?;
                    let line = self.encode(pattern, part, transpose)?;
                    let number = match self.0.iter().position(|known| *known == line) {
                        Some(number) => number as u8,
                        None => self.push(*word, line)?,
                    };
                    bytes.extend([command, number]);
                    last_steps = None;
                }
            }
        }
        Ok(bytes)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_iter().flat_map(|line| [vec![line.len() as u8], line].concat()).collect()
    }
}
