//! Turns the strings of `text.toml` into glyph codes and markup bytes.

use super::{
    Field, Piece, Result,
    font::{BUTTONS, FIRST_BUTTON, Font},
    kind::Kind,
    manifest::Manifest,
    markup, sprites,
    words::Words,
};
use proc_macro2::Ident;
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
    constants: Vec<Constant>,
}

struct Constant {
    name: Ident,
    is_list: bool,
    texts: Vec<Vec<u8>>,
}

pub fn compile(dir: &Path, font: &Font, sprites: &sprites::Numbers) -> Result<Field> {
    let mut manifest = Manifest::read(&dir.join(FILE))?;
    manifest.claim("Text", "none", 0..0)?;
    let source = manifest.text.clone();
    let table = DeTable::parse(&source).map_err(|error| manifest.syntax_error(&error))?;
    let mut compiler = Compiler { manifest, font, sprites, constants: Vec::new() };
    compiler.table("", table.get_ref())?;
    Ok(store(&compiler.constants))
}

fn store(constants: &[Constant]) -> Field {
    let words = Words::of(constants.iter().flat_map(|constant| &constant.texts).map(Vec::as_slice));
    let mut bytes = words.table();
    let mut handle = |text: &Vec<u8>| {
        let text = words.shorten(text);
        // A text that is already the end of another takes no room.
        let offset = bytes.windows(text.len()).position(|stored| stored == text).unwrap_or_else(|| {
            bytes.extend(&text);
            bytes.len() - text.len()
        });
        let offset = super::number(offset);
        quote!(Self(#offset))
    };
    let declare = |Constant { name, is_list, texts }: &Constant| {
        let (length, texts) = (super::number(texts.len()), texts.iter().map(&mut handle));
        let definition = if *is_list { quote!([Self; #length] = [#(#texts),*]) } else { quote!(Self = #(#texts)*) };
        quote!(impl Text { pub const #name: #definition; })
    };
    let constants = constants.iter().map(declare).collect();
    Field::of_bytes("text", vec![Piece { file: FILE.into(), kind: Kind::Text, bytes }], constants)
}

impl Compiler<'_> {
    fn table(&mut self, prefix: &str, table: &DeTable) -> Result<()> {
        for (key, value) in table {
            let name = format!("{prefix}{}", key.get_ref());
            let texts = match value.get_ref() {
                DeValue::Table(inner) => {
                    self.table(&format!("{name}_"), inner)?;
                    continue;
                }
                DeValue::Array(values) => values.iter().map(|value| self.text(value)).collect::<Result<_>>()?,
                _ => vec![self.text(value)?],
            };
            let name = format_ident!("{}", self.manifest.claim("Text", &name, key.span())?);
            self.constants.push(Constant { name, is_list: value.get_ref().is_array(), texts });
        }
        Ok(())
    }

    fn text(&self, value: &Spanned<DeValue>) -> Result<Vec<u8>> {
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
        Ok(bytes)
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
