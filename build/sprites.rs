//! Cuts the sheets of `sprites.toml` into sprites.

use super::{
    Field, Piece, Result,
    kind::Kind,
    manifest::Manifest,
    number,
    picture::{Picture, RAMP, TRANSPARENT},
};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde::Deserialize;
use std::{collections::HashMap, num::NonZeroUsize, path::Path};
use toml::Spanned;

/// A sprite's width and height in pixels.
pub const SIZE: usize = 12;
const SPRITE_BYTES: usize = SIZE * SIZE * 3 / 8;
/// Markup stores a sprite's number plus one in a byte.
const MOST_SPRITES: usize = 255;
const SKIP: &str = "_";

/// Each sprite's number by its name.
pub type Numbers = HashMap<String, u8>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheets {
    sheet: Vec<Sheet>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    file: String,
    /// Stated, because an enlarged sheet would also divide into cells.
    width: usize,
    height: usize,
    cell: Spanned<[NonZeroUsize; 2]>,
    names: Vec<Spanned<String>>,
}

pub fn compile(dir: &Path) -> Result<(Field, Numbers)> {
    let mut manifest = Manifest::read(&dir.join("sprites.toml"))?;
    let (mut pieces, mut constants, mut numbers) = (Vec::new(), TokenStream::new(), Numbers::new());
    let mut count = 0;
    for sheet in manifest.parse::<Sheets>()?.sheet {
        let picture = Picture::read(&dir.join(&sheet.file))?;
        picture.expect_size(sheet.width, sheet.height)?;
        let [width, height] = sheet.cell.get_ref().map(NonZeroUsize::get);
        let mut cells = cut(&picture, width, height)?.into_iter();
        let mut bytes = Vec::new();
        for entry in &sheet.names {
            let (name, run) = entry.get_ref().split_once('*').unwrap_or((entry.get_ref(), "1"));
            let run: NonZeroUsize =
                run.parse().map_err(|_| manifest.error(entry.span(), "a run is written as \"name*3\""))?;
            let claimed: Vec<_> = cells.by_ref().take(run.get()).collect();
            if claimed.len() < run.get() {
                return Err(manifest.error(entry.span(), format!("{} has no cell left for `{name}`", sheet.file)));
            }
            if name == SKIP {
                continue;
            }
            let constant = format_ident!("{}", manifest.claim("Sprite", name, entry.span())?);
            let first = number(count);
            constants.extend(quote!(impl Sprite { pub const #constant: Self = Self(#first); }));
            if width > SIZE || height > SIZE {
                for (side, pixels) in [("COLUMNS", width), ("ROWS", height)] {
                    let (name, sprites) = (format_ident!("{constant}_{side}"), number(pixels.div_ceil(SIZE)));
                    constants.extend(quote!(pub const #name: u8 = #sprites;));
                }
            }
            numbers.insert(name.into(), count as u8);
            let claimed = claimed.concat();
            count += claimed.len() / SPRITE_BYTES;
            if count > MOST_SPRITES {
                return Err(manifest.error(entry.span(), format!("the cart holds at most {MOST_SPRITES} sprites")));
            }
            bytes.extend(claimed);
        }
        pieces.push(Piece { file: sheet.file, kind: Kind::Sprites, bytes });
    }
    let pairs = number(SIZE / 2);
    let element = (quote!([RowPair; #pairs]), SPRITE_BYTES);
    Ok((Field { name: "sprites", element, pieces, constants }, numbers))
}

/// The bytes of each cell in reading order. A small cell is centred in one sprite; a large one makes several.
fn cut(picture: &Picture, width: usize, height: usize) -> Result<Vec<Vec<u8>>> {
    if !picture.width.is_multiple_of(width) || !picture.height.is_multiple_of(height) {
        return Err(picture.size_error(format!("a whole number of {width}x{height} cells")));
    }
    let palette = [&RAMP[..], &[TRANSPARENT]].concat();
    // Where a position in the sprites lies in the cell, if it does.
    let inside = |at: usize, size: usize| at.checked_sub(SIZE.saturating_sub(size) / 2).filter(|&at| at < size);
    let mut cells = Vec::new();
    for (left, top) in corners(picture.width, picture.height, width, height) {
        let mut rows = Vec::new();
        for (sprite_left, sprite_top) in corners(width, height, SIZE, SIZE) {
            for y in sprite_top..sprite_top + SIZE {
                let mut row = [None; SIZE];
                for (x, pixel) in (sprite_left..).zip(&mut row) {
                    if let (Some(x), Some(y)) = (inside(x, width), inside(y, height)) {
                        let index = picture.index(left + x, top + y, &palette)?;
                        *pixel = (index < RAMP.len()).then_some(index as u8);
                    }
                }
                rows.push(row);
            }
        }
        cells.push(rows.as_chunks().0.iter().flat_map(encode).collect());
    }
    Ok(cells)
}

/// The top left corners, in reading order, of the cells that cover an area.
fn corners(width: usize, height: usize, across: usize, down: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).step_by(down).flat_map(move |y| (0..width).step_by(across).map(move |x| (x, y)))
}

/// The layout of `RowPair`.
fn encode([upper, lower]: &[[Option<u8>; SIZE]; 2]) -> Vec<u8> {
    let opaque = std::array::from_fn(|x| Some(u8::from(upper[x].is_some()) | u8::from(lower[x].is_some()) << 1));
    let byte = |pixels: &[Option<u8>]| pixels.iter().rev().fold(0, |byte, pixel| byte << 2 | pixel.unwrap_or(0));
    [upper, lower, &opaque].iter().flat_map(|row| row.chunks(4).map(byte)).collect()
}
