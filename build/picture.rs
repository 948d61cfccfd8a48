//! Reads a PNG as colours, whatever its encoding.

use super::Result;
use png::{Decoder, Transformations};
use std::{error::Error, fmt::Display, fs::File, io::BufReader, path::Path};

/// 0xRRGGBB.
pub type Color = u32;

/// The day palette, from ink to light. Sheets are drawn in it.
pub const RAMP: [Color; 4] = [0x1f2233, 0x2f6f73, 0x8fbf5a, 0xfbf1c7];
/// Stands for a transparent pixel, as alpha 0 does.
pub const TRANSPARENT: Color = 0xff00ff;

pub struct Picture {
    path: String,
    pub width: usize,
    pub height: usize,
    rgba: Vec<[u8; 4]>,
}

impl Picture {
    pub fn read(path: &Path) -> Result<Self> {
        Self::decode(path).map_err(|error| format!("{}: cannot be read as a PNG: {error}", path.display()))
    }

    fn decode(path: &Path) -> std::result::Result<Self, Box<dyn Error>> {
        let mut decoder = Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().ok_or("it is too large")?];
        let frame = reader.next_frame(&mut samples)?;
        let rgba = samples.chunks(frame.color_type.samples()).map(|pixel| match *pixel {
            [gray, alpha] => [gray, gray, gray, alpha],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => unreachable!("the decoder adds alpha to every pixel"),
        });
        let (width, height) = (frame.width as usize, frame.height as usize);
        Ok(Self { path: path.display().to_string(), width, height, rgba: rgba.collect() })
    }

    /// Where the pixel's colour is in `palette`.
    pub fn index(&self, x: usize, y: usize, palette: &[Color]) -> Result<usize> {
        let color = match self.rgba[y * self.width + x] {
            [.., 0] => TRANSPARENT,
            [red, green, blue, u8::MAX] => Color::from_be_bytes([0, red, green, blue]),
            [.., alpha] => return Err(self.error_at(x, y, format!("alpha is {alpha}, not 0 or 255"))),
        };
        palette.iter().position(|&allowed| allowed == color).ok_or_else(|| {
            let allowed: Vec<_> = palette.iter().copied().map(describe).collect();
            self.error_at(x, y, format!("{} is not one of {}", describe(color), allowed.join(", ")))
        })
    }

    pub fn expect_size(&self, width: usize, height: usize) -> Result<()> {
        if (self.width, self.height) == (width, height) {
            return Ok(());
        }
        let error = self.size_error(format!("{width}x{height}"));
        match self.width.checked_div(width) {
            Some(scale) if (self.width, self.height) == (width * scale, height.saturating_mul(scale)) => {
                Err(format!("{error}: export it at 1x, not {scale}x"))
            }
            _ => Err(error),
        }
    }

    pub fn size_error(&self, expected: impl Display) -> String {
        format!("{}: the size is {}x{}, not {expected}", self.path, self.width, self.height)
    }

    pub fn error_at(&self, x: usize, y: usize, message: impl Display) -> String {
        format!("{}: pixel ({x}, {y}): {message}", self.path)
    }
}

fn describe(color: Color) -> String {
    if color == TRANSPARENT { "transparent".into() } else { format!("{color:06x}") }
}
