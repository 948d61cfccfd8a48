//! Turns `font.png` into columns of bits.

use super::{
    Field, Piece, Result,
    kind::Kind,
    picture::{Picture, RAMP, TRANSPARENT},
};
use quote::quote;
use std::path::Path;

const FILE: &str = "font.png";
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 8;
const CELLS_ACROSS: usize = 16;
const FIRST_CODE: u8 = b' ';
const SPACE_WIDTH: usize = 2;

/// The glyphs that follow ASCII, by their names in markup.
pub const BUTTONS: [&str; 6] = ["X", "Z", "left", "right", "up", "down"];
pub const FIRST_BUTTON: u8 = b'~' + 1;
const GLYPHS: usize = (FIRST_BUTTON - FIRST_CODE) as usize + BUTTONS.len();

/// Each glyph's columns.
pub struct Font(Vec<Vec<u8>>);

impl Font {
    pub fn read(dir: &Path) -> Result<Self> {
        let picture = Picture::read(&dir.join(FILE))?;
        picture.expect_size(CELLS_ACROSS * CELL_WIDTH, GLYPHS.div_ceil(CELLS_ACROSS) * CELL_HEIGHT)?;
        let mut glyphs = Vec::new();
        for cell in 0..GLYPHS {
            let (left, top) = (cell % CELLS_ACROSS * CELL_WIDTH, cell / CELLS_ACROSS * CELL_HEIGHT);
            let mut columns = vec![0; CELL_WIDTH];
            for (x, column) in columns.iter_mut().enumerate() {
                for y in 0..CELL_HEIGHT {
                    *column |= (picture.index(left + x, top + y, &[TRANSPARENT, RAMP[3]])? as u8) << y;
                }
            }
            columns.truncate(columns.iter().rposition(|&column| column != 0).map_or(SPACE_WIDTH, |last| last + 1));
            glyphs.push(columns);
        }
        Ok(Self(glyphs))
    }

    pub fn width(&self, code: u8) -> usize {
        self.0[usize::from(code - FIRST_CODE)].len()
    }

    /// Every glyph takes the same room, its width and then its columns, so that finding one is a multiplication.
    pub fn field(&self) -> Field {
        let size = 1 + CELL_WIDTH;
        let mut bytes = Vec::new();
        for columns in &self.0 {
            bytes.push(columns.len() as u8);
            bytes.extend(columns);
            bytes.resize(bytes.len().next_multiple_of(size), 0);
        }
        Field {
            name: "font",
            element: (quote!([u8; #size]), size),
            pieces: vec![Piece { file: FILE.into(), kind: Kind::Font, bytes }],
            constants: quote!(const FIRST_GLYPH: u8 = #FIRST_CODE;),
        }
    }
}
