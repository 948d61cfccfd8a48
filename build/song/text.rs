//! Splits a music file into statements, whose words know where they stand.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub struct File {
    pub path: PathBuf,
    text: String,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    path: &'a Path,
    line: usize,
    column: usize,
}

/// A keyword at the start of a line, and the words up to the next one.
pub struct Statement<'a> {
    pub keyword: Word<'a>,
    pub words: Vec<Word<'a>>,
}

impl File {
    pub fn read(path: PathBuf) -> Result<Self, String> {
        let text = std::fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        // `lines` doesn't end a line at a lone CR, so a comment would swallow the rest of the file.
        Ok(Self { text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"), path })
    }

    /// Stands for the whole file in an error.
    pub fn start(&self) -> Word<'_> {
        Word { text: "", path: &self.path, line: 1, column: 1 }
    }

    pub fn statements(&self) -> Result<Vec<Statement<'_>>, String> {
        let mut statements: Vec<Statement> = Vec::new();
        for (line, source) in (1..).zip(self.text.lines()) {
            let mut column = 1;
            for text in source.split(char::is_whitespace).take_while(|text| !text.starts_with('#')) {
                let word = Word { text, path: &self.path, line, column };
                column += text.chars().count() + 1;
                match statements.last_mut() {
                    _ if text.is_empty() => {}
                    _ if word.column == 1 => statements.push(Statement { keyword: word, words: Vec::new() }),
                    Some(statement) => statement.words.push(word),
                    None => return Err(word.error("an indented line needs a statement above it")),
                }
            }
        }
        Ok(statements)
    }
}

impl<'a> Statement<'a> {
    /// The name that the statement defines, and the words after it.
    pub fn named(&self) -> Result<(Word<'a>, &[Word<'a>]), String> {
        let (name, rest) = self.words.split_first().ok_or_else(|| self.keyword.error("a name must follow"))?;
        name.check_name(name.text)?;
        Ok((*name, rest))
    }

    pub fn only_number(&self, range: RangeInclusive<i32>) -> Result<i32, String> {
        match self.words[..] {
            [word] => word.number(self.keyword.text, word.text, range),
            _ => Err(self.keyword.error("one number must follow")),
        }
    }
}

impl Word<'_> {
    pub fn error(&self, message: impl Display) -> String {
        format!("{}:{}:{}: {message}", self.path.display(), self.line, self.column)
    }

    /// Reads `digits`, a part of this word.
    pub fn number(&self, what: &str, digits: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
        let number = digits.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.error(format!("{what} `{digits}` is not from {} to {}", range.start(), range.end())))
    }

    /// Names become Rust constants.
    pub fn check_name(&self, name: &str) -> Result<(), String> {
        let is_name = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'));
        if is_name { Ok(()) } else { Err(self.error(format!("`{name}` is not a name like `night_2`"))) }
    }
}
