//! Picture files. A browser's canvas may change pixels and drop chunks, so what must be exact is done here.

use png::{BitDepth, ColorType, Decoder, Encoder, Transformations, chunk::ChunkType};
use serde_json::{Value, json};
use std::io::Cursor;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG: &[u8] = b"\xff\xd8";
/// A private chunk. Its last capital tells an editor that changes the picture to drop it.
const CARGO: [u8; 4] = *b"caMP";
const CUT: &str = "it is cut short";
const DAMAGED: &str = "it is damaged";

type Checked<T> = Result<T, &'static str>;

/// As `Inspected` in `web/src/pictures/files.ts`.
pub fn describe(file: &[u8]) -> Value {
    let size = match () {
        () if file.starts_with(PNG) => png_size(file),
        () if file.starts_with(JPEG) => jpeg_size(file),
        () => Err("it is not a PNG or a JPEG"),
    };
    match size {
        Ok([width, height]) if width.min(height) > 0 => {
            json!({ "isPng": file.starts_with(PNG), "width": width, "height": height })
        }
        Ok(_) => json!({ "cause": DAMAGED }),
        Err(cause) => json!({ "cause": cause }),
    }
}

/// Each chunk's name and data, up to the last.
fn chunks(file: &[u8]) -> Checked<Vec<(&[u8; 4], &[u8])>> {
    let (mut rest, mut chunks) = (file.strip_prefix(PNG).ok_or(DAMAGED)?, Vec::new());
    loop {
        let (&length, after) = rest.split_first_chunk().ok_or(CUT)?;
        let (body, after) =
            after.split_at_checked((u32::from_be_bytes(length) as usize).saturating_add(4)).ok_or(CUT)?;
        let (&check, after) = after.split_first_chunk().ok_or(CUT)?;
        if crc32fast::hash(body) != u32::from_be_bytes(check) {
            return Err("it is damaged, and its checksum is wrong");
        }
        match body.split_first_chunk().ok_or(CUT)? {
            (b"IEND", _) => return Ok(chunks),
            chunk => chunks.push(chunk),
        }
        rest = after;
    }
}

fn png_size(file: &[u8]) -> Checked<[u32; 2]> {
    match chunks(file)?.first() {
        Some(&(b"IHDR", header)) if let [width, height, ..] = header.as_chunks().0 => {
            Ok([*width, *height].map(u32::from_be_bytes))
        }
        _ => Err(DAMAGED),
    }
}

/// A browser shows a JPEG that is cut short as if it were whole, so this looks for its end too.
fn jpeg_size(file: &[u8]) -> Checked<[u32; 2]> {
    const SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    let (mut rest, mut size) = (&file[JPEG.len()..], Err(DAMAGED));
    loop {
        let &[mark, kind, high, low] = rest.first_chunk().ok_or(CUT)?;
        let length = 2 + usize::from(u16::from_be_bytes([high, low]));
        match (mark, kind) {
            // Padding, which decoders pass over.
            (..=0xfe, _) | (_, 0 | 0xff) => {
                rest = &rest[1..];
                continue;
            }
            (_, SCAN) => return if rest.windows(2).any(|pair| pair == END) { size } else { Err(CUT) },
            // A frame's header. The gaps are tables.
            (_, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf) => {
                let &[.., down_high, down_low, across_high, across_low] = rest.first_chunk::<9>().ok_or(CUT)?;
                size = Ok([[across_high, across_low], [down_high, down_low]].map(|it| u16::from_be_bytes(it).into()));
            }
            _ => {}
        }
        rest = rest.get(length..).ok_or(CUT)?;
    }
}

pub fn cargo(file: &[u8]) -> Option<&[u8]> {
    chunks(file).ok()?.into_iter().find(|&(name, _)| *name == CARGO).map(|(_, data)| data)
}

pub fn decode(file: &[u8]) -> Option<Vec<u8>> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    match reader.next_frame(&mut pixels).ok()?.color_type {
        ColorType::Rgba => Some(pixels),
        _ => Some(pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()),
    }
}

/// Whatever follows the pixels is the cargo.
pub fn encode(width: u32, height: u32, bytes: &[u8]) -> Option<Vec<u8>> {
    let (pixels, cargo) = bytes.split_at_checked((width as usize).checked_mul(height as usize)?.checked_mul(4)?)?;
    let (mut palette, mut indices) = (Vec::new(), Vec::new());
    for &[red, green, blue, _] in pixels.as_chunks().0 {
        let known = palette.iter().position(|&color| color == [red, green, blue]);
        indices.push(u8::try_from(known.unwrap_or(palette.len())).ok()?);
        palette.extend(known.is_none().then_some([red, green, blue]));
    }
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    if !cargo.is_empty() {
        writer.write_chunk(ChunkType(CARGO), cargo).ok()?;
    }
    writer.write_image_data(&indices).ok()?;
    writer.finish().ok()?;
    Some(file)
}
