//! Turns the strings of `text.toml` into glyph codes and markup bytes.

use super::{
    Field, Piece, Result,
    font::{BUTTONS, FIRST_BUTTON, Font},
    kind::Kind,
    manifest::Manifest,
    markup, sprites,
};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use std::path::Path;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

const FILE: &str = "text.toml";
/// The screen less a margin of 2 pixels on each side.
const WIDEST_LINE: usize = 156;
const GLYPH_GAP: usize = 1;

struct Compiler<'a> {
    manifest: Manifest,
    font: &'a Font,
    sprites: &'a sprites::Numbers,
    store: Vec<u8>,
    constants: TokenStream,
}

pub fn compile(dir: &Path, font: &Font, sprites: &sprites::Numbers) -> Result<Field> {
    let mut manifest = Manifest::read(&dir.join(FILE))?;
    manifest.claim("Text", "none", 0..0)?;
    let source = manifest.text.clone();
    let table = DeTable::parse(&source).map_err(|error| manifest.syntax_error(&error))?;
    // The store starts with the end of `Text::NONE`.
    let mut compiler = Compiler { manifest, font, sprites, store: vec![markup::END], constants: TokenStream::new() };
    compiler.table("", table.get_ref())?;
    let pieces = vec![Piece { file: FILE.into(), bytes: compiler.store }];
    Ok(Field::of_bytes("text", Kind::Text, pieces, compiler.constants))
}

impl Compiler<'_> {
    fn table(&mut self, prefix: &str, table: &DeTable) -> Result<()> {
        for (key, value) in table {
            let name = format!("{prefix}{}", key.get_ref());
            let (rust_type, rust_value) = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.table(&format!("{name}_"), inner)?;
                    continue;
                }
                DeValue::Array(values) => {
                    let texts = values.iter().map(|value| self.text(value)).collect::<Result<Vec<_>>>()?;
                    let length = super::number(texts.len());
                    (quote!([Self; #length]), quote!([#(#texts),*]))
                }
                _ => (quote!(Self), self.text(value)?),
            };
            let constant = format_ident!("{}", self.manifest.claim("Text", &name, key.span())?);
            self.constants.extend(quote!(impl Text { pub const #constant: #rust_type = #rust_value; }));
        }
        Ok(())
    }

    /// Stores one string and returns the Rust source of its handle.
    fn text(&mut self, value: &Spanned<DeValue>) -> Result<TokenStream> {
        let error = |message: String| self.manifest.error(value.span(), message);
        let string = value.get_ref().as_str().ok_or_else(|| error("a text must be a string".into()))?;
        let mut bytes = Vec::new();
        for (number, line) in (1..).zip(string.split('\n')) {
            if number > 1 {
                bytes.push(markup::NEWLINE);
            }
            self.line(line, &mut bytes)
                .map_err(|fault| error(format!("line {number} of this text, {line:?}: {fault}")))?;
        }
        bytes.push(markup::END);
        // A text that is already the end of another takes no room.
        let offset = self.store.windows(bytes.len()).position(|stored| stored == bytes).unwrap_or_else(|| {
            self.store.extend(&bytes);
            self.store.len() - bytes.len()
        });
        let offset = super::number(offset);
        Ok(quote!(Self(#offset)))
    }

    fn line(&self, line: &str, bytes: &mut Vec<u8>) -> Result<()> {
        let (mut pen, mut width) = (0, 0);
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            let (encoded, drawn) = match character {
                '{' => {
                    let (tag, rest) = characters.as_str().split_once('}').ok_or("`{` is never closed")?;
                    characters = rest.chars();
                    self.tag(tag)?
                }
                ' '..='~' => self.glyph(character as u8),
                _ => return Err(format!("the font has no {character:?}")),
            };
            if drawn > 0 {
                width = pen + drawn;
                pen = width + if encoded[0] == markup::SPRITE { 0 } else { GLYPH_GAP };
            }
            bytes.extend(encoded);
        }
        if width > WIDEST_LINE {
            return Err(format!("it is {width} pixels wide, and {WIDEST_LINE} fit"));
        }
        Ok(())
    }

    /// The bytes for what stands between braces, and how wide they are drawn.
    fn tag(&self, tag: &str) -> Result<(Vec<u8>, usize)> {
        if let Some(name) = tag.strip_prefix(':') {
            let number = self.sprites.get(name).ok_or_else(|| format!("no sprite is named `{name}`"))?;
            return Ok((vec![markup::SPRITE, number + 1], sprites::SIZE));
        }
        if let Some(button) = BUTTONS.iter().position(|&name| name == tag) {
            return Ok(self.glyph(FIRST_BUTTON + button as u8));
        }
        let byte = match tag.as_bytes() {
            b"#" => markup::NUMBER,
            b"$" => markup::TEXT,
            [digit @ b'1'..=b'3'] => markup::COLOR + (digit - b'0'),
            _ => return Err(format!("`{{{tag}}}` is not markup")),
        };
        Ok((vec![byte], 0))
    }

    fn glyph(&self, code: u8) -> (Vec<u8>, usize) {
        (vec![code], self.font.width(code))
    }
}
