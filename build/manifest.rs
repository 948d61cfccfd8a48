//! Reads the TOML files, and words errors about them.

use super::Result;
use serde::de::DeserializeOwned;
use std::{collections::HashSet, fmt::Display, fs, ops::Range, path::Path};

pub struct Manifest {
    path: String,
    pub text: String,
    names: HashSet<String>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        // Without this, a string of several lines would keep the line ends of whichever editor saved it last.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { path: path.display().to_string(), text, names: HashSet::new() })
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| self.syntax_error(&error))
    }

    pub fn syntax_error(&self, error: &toml::de::Error) -> String {
        self.error(error.span().unwrap_or_default(), error.message())
    }

    /// `file:line:column: message`, for the start of `span`.
    pub fn error(&self, span: Range<usize>, message: impl Display) -> String {
        let before = &self.text[..span.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        format!("{}:{line}:{column}: {message}", self.path)
    }

    /// Checks that `name` is new and can name a constant, so that rustc never has to complain about generated code.
    pub fn claim(&mut self, owner: &str, name: &str, span: Range<usize>) -> Result<String> {
        let is_snake_case = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.chars().all(|character| matches!(character, 'a'..='z' | '0'..='9' | '_'));
        if !is_snake_case {
            return Err(self.error(span, format!("the name `{name}` must be a letter a-z, then a-z, 0-9 or _")));
        }
        if !self.names.insert(format!("{owner}::{name}")) {
            return Err(self.error(span, format!("the name `{name}` is already taken")));
        }
        Ok(name.to_uppercase())
    }
}
