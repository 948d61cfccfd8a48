//! Finds the texts' commonest words, and gives each a byte of its own.

use super::font::{BUTTONS, FIRST_BUTTON};
use super::markup::{END, FIRST_WORD, SPRITE, WORD_BYTES};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const _: () = assert!(FIRST_WORD == FIRST_BUTTON + BUTTONS.len() as u8, "the words' codes follow the glyphs'");

/// In the order of their codes.
pub struct Words(Vec<Vec<u8>>);

impl Words {
    /// Those that save the most memory in `texts`.
    pub fn of<'a>(texts: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        texts.flat_map(parts).for_each(|part| *counts.entry(part).or_default() += 1);
        let saving = |(part, count): &(&[u8], usize)| (count * (part.len() - 1)).saturating_sub(WORD_BYTES.into());
        let is_word = |part: &[u8]| part[0] != SPRITE && part.len() < WORD_BYTES.into();
        let mut best: Vec<_> = counts.into_iter().filter(|row| is_word(row.0) && saving(row) > 0).collect();
        best.sort_by_key(|row| Reverse(saving(row)));
        let mut words: Vec<_> = best.iter().zip(FIRST_WORD..=u8::MAX).map(|(row, _)| row.0.to_vec()).collect();
        // Words that start alike pack better side by side.
        words.sort();
        Self(words)
    }

    /// The empty text, and then each word.
    pub fn table(&self) -> Vec<u8> {
        let slot = |word: &Vec<u8>| word.clone().into_iter().chain(std::iter::repeat(END)).take(WORD_BYTES.into());
        std::iter::once(END).chain(self.0.iter().flat_map(slot)).collect()
    }

    pub fn shorten(&self, text: &[u8]) -> Vec<u8> {
        let code = |part: &[u8]| self.0.binary_search_by(|word| word[..].cmp(part)).map(|nth| FIRST_WORD + nth as u8);
        parts(text).flat_map(|part| code(part).map_or(part.to_vec(), |code| vec![code])).collect()
    }
}

/// Runs of small letters, each with the space or the capital before it, and all else a glyph or a sprite at a time.
fn parts(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = match text {
            [SPRITE, ..] => 2,
            [b' ' | b'A'..=b'Z' | b'a'..=b'z', rest @ ..] => {
                1 + rest.iter().take_while(|it| it.is_ascii_lowercase()).count()
            }
            _ => 1,
        };
        text.split_off(..length)
    })
}
