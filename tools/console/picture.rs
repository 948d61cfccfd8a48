//! RGB pictures, to and from PNG files.

use anyhow::{Context, Result};
use std::{fs, io::Cursor, path::Path};

type Rgb = [u8; 3];

/// Between a sheet's pictures: wide and grey enough to show where a dark or a light screen ends.
const GUTTER_PIXELS: usize = 4;
const GUTTER_COLOUR: Rgb = [0x80; 3];

#[derive(PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<Rgb>,
}

impl Picture {
    pub(crate) fn from_fn(width: usize, height: usize, colour: impl Fn(usize, usize) -> Rgb) -> Self {
        Self { width, height, pixels: (0..width * height).map(|at| colour(at % width, at / width)).collect() }
    }

    /// One or more pictures of one size, side by side in rows of up to `columns`.
    pub fn sheet(pictures: &[Self], columns: usize) -> Self {
        let (width, height) = (pictures[0].width, pictures[0].height);
        let (cell_width, cell_height) = (width + GUTTER_PIXELS, height + GUTTER_PIXELS);
        let (columns, rows) = (columns.min(pictures.len()), pictures.len().div_ceil(columns));
        Self::from_fn(columns * cell_width - GUTTER_PIXELS, rows * cell_height - GUTTER_PIXELS, |x, y| {
            let picture = pictures.get(y / cell_height * columns + x / cell_width);
            let (x, y) = (x % cell_width, y % cell_height);
            picture.filter(|_| x < width && y < height).map_or(GUTTER_COLOUR, |picture| picture.pixels[y * width + x])
        })
    }

    /// Reads a PNG in colour, with or without a palette or alpha.
    pub fn load(path: &Path) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(fs::read(path)?));
        decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let frame = reader.next_frame(&mut rgba)?;
        anyhow::ensure!(frame.color_type == png::ColorType::Rgba, "the picture is greyscale");
        let pixels = rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Ok(Self { width: frame.width as usize, height: frame.height as usize, pixels })
    }

    /// Writes a PNG, and the folders above it.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width.try_into()?, self.height.try_into()?);
        encoder.set_color(png::ColorType::Rgb);
        // Filters only blur the repeats that make pixel art small.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, file))
            .with_context(|| format!("can't write {}", path.display()))
    }
}
