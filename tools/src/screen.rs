//! One frame as the player sees it.

use crate::Picture;

/// The screen's width and height in pixels.
pub const SCREEN_SIZE: usize = 160;
const PIXELS_PER_BYTE: usize = 4;
pub const FRAMEBUFFER_BYTES: usize = SCREEN_SIZE * SCREEN_SIZE / PIXELS_PER_BYTE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Colour indexes from 0 to 3, row by row.
    pub pixels: Vec<u8>,
    /// Each index's colour, as 0xRRGGBB.
    pub palette: [u32; 4],
}

impl Screen {
    pub(crate) fn new(framebuffer: &[u8], palette: [u32; 4]) -> Self {
        // A byte's leftmost pixel is in its low bits.
        let pixels = framebuffer.iter().flat_map(|byte| [0, 2, 4, 6].map(|shift| byte >> shift & 3)).collect();
        Self { pixels, palette }
    }

    /// The colour index at `x`, `y`.
    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * SCREEN_SIZE..][..SCREEN_SIZE][x]
    }

    /// The screen in colour, with each pixel `scale` times as wide and high.
    pub fn picture(&self, scale: usize) -> Picture {
        Picture::from_fn(SCREEN_SIZE * scale, SCREEN_SIZE * scale, |x, y| {
            let [_, rgb @ ..] = self.palette[usize::from(self.pixel(x / scale, y / scale))].to_be_bytes();
            rgb
        })
    }
}
