//! One frame as the player sees it.

use crate::Picture;

/// The screen's width and height in pixels.
pub const SCREEN_SIZE: usize = 160;
const PIXELS_PER_BYTE: usize = 4;
pub const FRAMEBUFFER_BYTES: usize = SCREEN_SIZE * SCREEN_SIZE / PIXELS_PER_BYTE;

/// Each byte's pixels. Its leftmost is in its low bits. A table, because every step of every test unpacks two screens.
static UNPACKED: [[u8; PIXELS_PER_BYTE]; 256] = {
    let (mut table, mut index) = ([[0; _]; _], 0);
    while index < table.len() {
        let byte = index as u8;
        table[index] = [byte & 3, byte >> 2 & 3, byte >> 4 & 3, byte >> 6];
        index += 1;
    }
    table
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    /// Colour indexes from 0 to 3, row by row.
    pub pixels: Vec<u8>,
    /// Each index's colour, as 0xRRGGBB.
    pub palette: [u32; 4],
}

impl Screen {
    pub(crate) fn new(framebuffer: &[u8], palette: [u32; 4]) -> Self {
        let pixels: Vec<_> = framebuffer.iter().map(|&byte| UNPACKED[usize::from(byte)]).collect();
        Self { pixels: pixels.into_flattened(), palette }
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
