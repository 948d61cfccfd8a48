//! Turns the pictures of `maps.toml` into one `Paint` a pixel.

use super::{
    Field, Piece, Result,
    kind::Kind,
    manifest::Manifest,
    number,
    picture::{Color, Picture},
};
use heck::ToUpperCamelCase;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde::Deserialize;
use std::path::Path;
use toml::Spanned;

/// A map whose paints all come early in the legend takes the fewer bits.
const FEW_BITS: usize = 4;
const MOST_BITS: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Maps {
    legend: Vec<Paint>,
    map: Vec<Map>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Paint {
    name: Spanned<String>,
    color: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Map {
    name: Spanned<String>,
    file: String,
    width: u8,
    height: u16,
}

pub fn compile(dir: &Path) -> Result<Field> {
    let mut manifest = Manifest::read(&dir.join("maps.toml"))?;
    let Maps { legend, map: maps } = manifest.parse()?;
    let (palette, mut constants) = compile_legend(&mut manifest, &legend)?;
    let mut pieces = Vec::new();
    let mut start = 0;
    for Map { name, file, width, height } in maps {
        let constant = format_ident!("{}", manifest.claim("Map", name.get_ref(), name.span())?);
        let picture = Picture::read(&dir.join(&file))?;
        picture.expect_size(width.into(), height.into())?;
        let mut paints = Vec::new();
        for y in 0..picture.height {
            for x in 0..picture.width {
                paints.push(picture.index(x, y, &palette)? as u32);
            }
        }
        let bits = if paints.iter().all(|&paint| paint >> FEW_BITS == 0) { FEW_BITS } else { MOST_BITS };
        let [first, depth] = [start, bits].map(number);
        constants.extend(quote! {
            impl Map { pub const #constant: Self = Self { start: #first, bits: #depth, width: #width, height: #height }; }
        });
        let bytes: Vec<_> = paints.chunks(u8::BITS as usize).flat_map(|paints| pack(paints, bits)).collect();
        start += bytes.len();
        pieces.push(Piece { file, kind: if bits == FEW_BITS { Kind::PlainMap } else { Kind::Map }, bytes });
    }
    Ok(Field::of_bytes("maps", pieces, constants))
}

/// Eight paints fill whole bytes, the first lowest.
fn pack(paints: &[u32], bits: usize) -> impl Iterator<Item = u8> {
    paints.iter().rfold(0, |later, &paint| later << bits | u64::from(paint)).to_le_bytes().into_iter().take(bits)
}

/// The legend's colours, and the source of `Paint`.
fn compile_legend(manifest: &mut Manifest, legend: &[Paint]) -> Result<(Vec<Color>, TokenStream)> {
    let (mut palette, mut variants) = (Vec::new(), Vec::new());
    for Paint { name, color } in legend {
        let variant = manifest.claim("Paint", name.get_ref(), name.span())?.to_upper_camel_case();
        variants.push(format_ident!("{variant}"));
        let digits = color.get_ref();
        let is_hex = digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
        let Some(value) = Color::from_str_radix(digits, 16).ok().filter(|_| is_hex) else {
            return Err(manifest.error(color.span(), "a colour is six hex digits, as in \"8fbf5a\""));
        };
        if palette.contains(&value) {
            return Err(manifest.error(color.span(), format!("the colour {digits} is already taken")));
        }
        if palette.len() == 1 << MOST_BITS {
            return Err(manifest.error(name.span(), format!("a legend has at most {} colours", palette.len())));
        }
        palette.push(value);
    }
    let source = quote! {
        /// What a pixel of a map stands for.
        #[repr(u8)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable, bytemuck::Contiguous)]
        pub enum Paint { #(#variants),* }
        /// Each `Paint`'s colour, as 0xRRGGBB.
        pub const LEGEND: &[u32] = &[#(#palette),*];
    };
    Ok((palette, source))
}
