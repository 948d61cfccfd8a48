//! The asset compiler: each kind of asset becomes one field of `Assets`, and the whole struct is packed.

mod font;
mod manifest;
mod maps;
#[path = "../src/assets/markup.rs"]
mod markup;
#[path = "../src/assets/model.rs"]
pub mod model;
pub mod pack;
mod picture;
mod song;
mod sprites;
mod text;

use model::{Kind, Section};
use std::path::Path;

/// An error is a message for the asset's author that starts with the file and the position.
type Result<T> = std::result::Result<T, String>;

/// The bytes that came from one file.
struct Piece {
    file: String,
    bytes: Vec<u8>,
}

/// One field of `Assets`.
struct Field {
    name: &'static str,
    /// The Rust type of the array's elements, and their size.
    element: (String, usize),
    kind: Kind,
    pieces: Vec<Piece>,
    /// Rust source for the constants that point into the field.
    constants: String,
}

impl Field {
    fn of_bytes(name: &'static str, kind: Kind, pieces: Vec<Piece>, constants: String) -> Self {
        Self { name, element: ("u8".into(), 1), kind, pieces, constants }
    }
}

pub struct Compiled {
    /// Rust source for `Assets` and all constants.
    pub source: String,
    pub unpacked: Vec<u8>,
    pub packed: Vec<u8>,
    /// A table of what each file costs.
    pub sizes: String,
}

pub fn compile(dir: &Path) -> Result<Compiled> {
    let (sprites, sprite_numbers) = sprites::compile(dir)?;
    let font = font::Font::read(dir)?;
    let text = text::compile(dir, &font, &sprite_numbers)?;
    let (music, song_constants) = song::compile(&dir.join("music"))?;
    let music =
        Field::of_bytes("music", Kind::Music, vec![Piece { file: "songs".into(), bytes: music }], song_constants);
    link(&[sprites, font.field(), text, maps::compile(dir)?, music])
}

/// Lays the fields end to end, as `repr(C)` does with arrays of bytes, and packs them.
fn link(fields: &[Field]) -> Result<Compiled> {
    let (mut members, mut constants, mut section_source) = (String::new(), String::new(), String::new());
    let (mut unpacked, mut sections) = (Vec::new(), Vec::new());
    for Field { name, element: (element, element_size), kind, pieces, constants: own_constants } in fields {
        let start = unpacked.len();
        unpacked.extend(pieces.iter().flat_map(|piece| &piece.bytes));
        let end = unpacked.len();
        members += &format!("    pub {name}: [{element}; {}],\n", (end - start) / element_size);
        constants += own_constants;
        section_source += &format!("    model::Section::new(model::Kind::{kind:?}, {end}),\n");
        let end = end.try_into().map_err(|_| format!("with `{name}`, the assets outgrow the console's memory"))?;
        sections.push(Section::new(*kind, end));
    }
    let (packed, progress) = pack::pack(&unpacked, &sections);

    let row = |file: &str, start: usize, end: usize| {
        format!("{file:<24}{:>9}{:>9}\n", end - start, progress[end] - progress[start])
    };
    let mut sizes = format!("{:<24}{:>9}{:>9}\n", "file", "unpacked", "packed");
    let mut start = 0;
    for piece in fields.iter().flat_map(|field| &field.pieces) {
        sizes += &row(&piece.file, start, start + piece.bytes.len());
        start += piece.bytes.len();
    }
    sizes += &row("total", 0, start);

    let source = format!(
        "/// Everything in `assets/`, unpacked.\n\
         #[repr(C)]\n\
         #[derive(Clone, Copy, Pod, Zeroable)]\n\
         pub struct Assets {{\n{members}}}\n\
         pub const PACKED_LEN: usize = {};\n\
         const SECTIONS: &[model::Section] = &[\n{section_source}];\n\
         {constants}",
        packed.len()
    );
    Ok(Compiled { source, unpacked, packed, sizes })
}
