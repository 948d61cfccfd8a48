//! The asset compiler: each kind of asset becomes one field of `Assets`.

mod font;
mod kind;
mod manifest;
mod maps;
#[path = "../src/assets/markup.rs"]
mod markup;
mod picture;
mod song;
mod sprites;
mod text;
mod words;

use kind::Kind;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use std::path::Path;

/// An error is a message for the asset's author that starts with the file and the position.
type Result<T> = std::result::Result<T, String>;

/// The bytes that came from one file.
struct Piece {
    file: String,
    kind: Kind,
    bytes: Vec<u8>,
}

/// One field of `Assets`.
struct Field {
    name: &'static str,
    /// The Rust type of the array's elements, and their size.
    element: (TokenStream, usize),
    pieces: Vec<Piece>,
    /// Rust source for the constants that point into the field.
    constants: TokenStream,
}

impl Field {
    fn of_bytes(name: &'static str, pieces: Vec<Piece>, constants: TokenStream) -> Self {
        Self { name, element: (quote!(u8), 1), pieces, constants }
    }
}

pub struct Compiled {
    /// Rust source for `Assets` and all constants.
    pub source: TokenStream,
    pub bytes: Vec<u8>,
}

pub fn compile(dir: &Path) -> Result<Compiled> {
    let (sprites, sprite_numbers) = sprites::compile(dir)?;
    let font = font::Font::read(dir)?;
    let text = text::compile(dir, &font, &sprite_numbers)?;
    let (music, song_constants) = song::compile(&dir.join("music"))?;
    let music =
        Field::of_bytes("music", vec![Piece { file: "songs".into(), kind: Kind::Music, bytes: music }], song_constants);
    Ok(link(&[sprites, font.field(), text, maps::compile(dir)?, music]))
}

/// With no suffix, so that it takes the type that its place needs.
fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// Lays the fields end to end, as `repr(C)` does with arrays of bytes.
fn link(fields: &[Field]) -> Compiled {
    let (mut members, mut constants, mut listing) = (Vec::new(), Vec::new(), String::new());
    let mut bytes = Vec::new();
    for Field { name, element: (element, element_size), pieces, constants: own_constants } in fields {
        let start = bytes.len();
        for piece in pieces {
            bytes.extend(&piece.bytes);
            listing += &format!("{} {} {}\n", piece.bytes.len(), piece.kind.description(), piece.file);
        }
        let (name, length) = (format_ident!("{name}"), number((bytes.len() - start) / element_size));
        members.push(quote!(pub #name: [#element; #length]));
        constants.push(own_constants);
    }
    let source = quote! {
        /// Everything in `assets/`.
        #[repr(C)]
        #[derive(Clone, Copy, Pod, Zeroable)]
        pub struct Assets { #(#members),* }
        /// For the shrinker: each file's length, its kind, and its name.
        pub const PIECES: &str = #listing;
        #(#constants)*
    };
    Compiled { source, bytes }
}
