//! Reads the notes, instrument changes and pattern names that make up a pattern, a track or an effect.

use super::score::{CALL, Instrument, LENGTH};
use super::text::Word;
use std::collections::HashMap;

/// Each instrument's line and settings, by name.
pub type Instruments<'a> = HashMap<&'a str, (u8, Instrument)>;
pub type Phrase<'a> = Vec<(Word<'a>, Item<'a>)>;

#[derive(Clone)]
pub enum Item<'a> {
    /// A rest has no pitch.
    Note {
        pitch: Option<i32>,
        steps: i32,
    },
    Instrument {
        line: u8,
        channel: usize,
    },
    /// A pattern that holds no patterns, since the sequencer remembers only one caller.
    Call {
        pattern: Phrase<'a>,
        transpose: i32,
    },
}

/// What the words of one file can refer to.
pub struct Scope<'a> {
    pub instruments: &'a Instruments<'a>,
    pub patterns: HashMap<&'a str, Phrase<'a>>,
    pub bar_steps: i32,
}

const MOST_STEPS: i32 = (CALL - LENGTH - 1) as i32;

impl<'a> Scope<'a> {
    pub fn new(instruments: &'a Instruments) -> Self {
        Self { instruments, patterns: HashMap::new(), bar_steps: 1 }
    }

    pub fn parse(&self, words: &[Word<'a>]) -> Result<Phrase<'a>, String> {
        let mut phrase = Phrase::new();
        let mut last_steps = None;
        for &word in words {
            let (head, length) = word.text.split_once(':').map_or((word.text, None), |(head, n)| (head, Some(n)));
            if word.text == "|" {
                let over = steps(&phrase) % self.bar_steps;
                if over != 0 {
                    return Err(word.error(format!("this bar line is {over} steps into a bar of {}", self.bar_steps)));
                }
            } else if let Some(name) = word.text.strip_prefix('@') {
                let found = self.instruments.get(name);
                let &(line, instrument) =
                    found.ok_or_else(|| word.error(format!("no instrument is called `{name}`")))?;
                phrase.push((word, Item::Instrument { line, channel: instrument.channel() }));
            } else if head == "-" || pitch(head).is_some() {
                if let Some(digits) = length {
                    last_steps = Some(word.number("length", digits, 1..=MOST_STEPS)?);
                }
                let steps = last_steps.ok_or_else(|| word.error("the first note needs a length, as in `c4:2`"))?;
                phrase.push((word, Item::Note { pitch: pitch(head), steps }));
            } else {
                phrase.extend(self.call(word)?);
            }
        }
        Ok(phrase)
    }

    /// Reads a word such as `name`, `name-5` or `name+2*4`.
    fn call(&self, word: Word<'a>) -> Result<Phrase<'a>, String> {
        let (head, times) = word.text.split_once('*').unwrap_or((word.text, "1"));
        let (name, shift) = head.find(['+', '-']).map_or((head, "0"), |sign| head.split_at(sign));
        let pattern = self.patterns.get(name);
        let pattern =
            pattern.ok_or_else(|| word.error(format!("`{head}` is neither a note nor an earlier pattern")))?;
        let shift = word.number("transposition", shift, -24..=24)?;
        let mut once = pattern.clone();
        if pattern.iter().any(|(_, item)| matches!(item, Item::Call { .. })) {
            for (_, item) in &mut once {
                if let Item::Call { transpose: pitch, .. } | Item::Note { pitch: Some(pitch), .. } = item {
                    *pitch += shift;
                }
            }
        } else {
            once = vec![(word, Item::Call { pattern: once, transpose: shift })];
        }
        let times = word.number("repeat count", times, 1..=64)?;
        // No line could hold more, and repeats of repeats would soon fill the memory.
        if once.len() * times as usize > u8::MAX.into() {
            return Err(word.error("this repeats too much to fit in a track"));
        }
        Ok((0..times).flat_map(|_| once.clone()).collect())
    }
}

pub fn steps(phrase: &Phrase) -> i32 {
    let each = phrase.iter().map(|(_, item)| match item {
        Item::Note { steps, .. } => *steps,
        Item::Instrument { .. } => 0,
        Item::Call { pattern, .. } => steps(pattern),
    });
    each.sum()
}

/// The MIDI number of a note such as `c4`, `f#5` or `bb2`.
pub fn pitch(text: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *text.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"c d ef g a b".iter().position(|&name| name == letter)? as i32;
    Some((char::from(octave).to_digit(10)? as i32 + 1) * 12 + semitone + accidental)
}
