//! Reads an instrument's settings.

use super::score::{Instrument, TRACKS};
use super::text::Word;
use bytemuck::Zeroable;

pub const CHANNELS: [&str; TRACKS] = ["pulse1", "pulse2", "triangle", "noise"];
const DUTY_CYCLES: [&str; 4] = ["12", "25", "50", "75"];
const DUTY_SHIFT: u8 = 2;
const NOTE_MODE: u8 = 0x40;
/// The lowest note still has a pitch after sliding down this far.
const WIDEST_SLIDE: i32 = 12;

pub fn parse(name: Word, words: &[Word]) -> Result<Instrument, String> {
    let (channel, settings) = words.split_first().ok_or_else(|| name.error("a channel must follow"))?;
    let mut instrument =
        Instrument { flags: NOTE_MODE | choice(channel, channel.text, CHANNELS)?, ..Zeroable::zeroed() };
    let mut duty = 0;
    for word in settings {
        let (key, value) = word.text.split_once('=').unwrap_or((word.text, ""));
        let up_to = |most| word.number(key, value, 0..=most).map(|number| number as u8);
        match key {
            "attack" => instrument.attack = up_to(255)?,
            "decay" => instrument.decay = up_to(255)?,
            "sustain" => instrument.sustain = up_to(255)?,
            "release" => instrument.release = up_to(255)?,
            "peak" => instrument.peak = up_to(100)?,
            "volume" => instrument.volume = up_to(100)?,
            "slide" => instrument.slide = word.number(key, value, -WIDEST_SLIDE..=WIDEST_SLIDE)? as i8,
            "duty" => duty = choice(word, value, DUTY_CYCLES)?,
            _ => return Err(word.error(format!("no setting is called `{key}`"))),
        }
    }
    instrument.flags |= duty << DUTY_SHIFT;
    // The console would take a missing peak for full volume.
    instrument.peak = instrument.peak.max(instrument.volume);
    if instrument.peak == 0 {
        return Err(name.error("an instrument needs a `peak` or a `volume`"));
    }
    Ok(instrument)
}

fn choice(word: &Word, text: &str, choices: [&str; 4]) -> Result<u8, String> {
    let index = choices.iter().position(|&choice| choice == text);
    index.map(|index| index as u8).ok_or_else(|| word.error(format!("`{text}` is not one of {}", choices.join(", "))))
}
