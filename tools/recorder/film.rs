//! The screens of a replay, as an animated GIF.

use crate::{SCREEN_SIZE, Screen};
use anyhow::Result;
use gif::{Encoder, Frame, Repeat};

/// Viewers slow down anything shorter than 2 hundredths of a second, so one frame in three is kept.
const FRAMES_A_PICTURE: u32 = 3;
const HUNDREDTHS_A_PICTURE: u16 = 5;
/// The index after the four colours lets the last picture show through.
const UNCHANGED: u8 = 4;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    scale: usize,
    /// The newest picture and its delay, which grows while the screen is still.
    pending: Option<(Screen, u16)>,
    /// The picture before it.
    written: Option<Screen>,
}

impl Film {
    pub fn new(scale: usize) -> Result<Self> {
        let size = (SCREEN_SIZE * scale).try_into()?;
        let mut encoder = Encoder::new(Vec::new(), size, size, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, scale, pending: None, written: None })
    }

    /// Takes each frame's screen, with the frame's number from 0.
    pub fn record(&mut self, frame: u32, screen: Screen) -> Result<()> {
        if frame.is_multiple_of(FRAMES_A_PICTURE) { self.add(screen) } else { Ok(()) }
    }

    /// The GIF's bytes, ending on `last`.
    pub fn finish(mut self, last: Screen) -> Result<Vec<u8>> {
        self.add(last)?;
        self.flush()?;
        Ok(self.encoder.into_inner()?)
    }

    fn add(&mut self, screen: Screen) -> Result<()> {
        if let Some((shown, delay)) = &mut self.pending
            && *shown == screen
            && let Some(longer) = delay.checked_add(HUNDREDTHS_A_PICTURE)
        {
            *delay = longer;
        } else {
            self.flush()?;
            self.pending = Some((screen, HUNDREDTHS_A_PICTURE));
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let Some((screen, delay)) = self.pending.take() else { return Ok(()) };
        let whole = self.frame(&screen, None);
        let changes = self.written.as_ref().map(|before| self.frame(&screen, Some(before)));
        // While the view scrolls, the changes pack worse than the whole picture.
        let frame = changes.filter(|changes| changes.buffer.len() < whole.buffer.len()).unwrap_or(whole);
        self.written = Some(screen);
        Ok(self.encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..frame })?)
    }

    /// A packed picture of `screen`, less what `before` already shows.
    fn frame(&self, screen: &Screen, before: Option<&Screen>) -> Frame<'static> {
        let (scale, size) = (self.scale, SCREEN_SIZE * self.scale);
        let pixel = |at: usize| {
            let (x, y) = (at % size / scale, at / size / scale);
            let color = |screen: &Screen| screen.palette[usize::from(screen.pixel(x, y))];
            if before.map(color) == Some(color(screen)) { UNCHANGED } else { screen.pixel(x, y) }
        };
        let pixels: Vec<_> = (0..size * size).map(pixel).collect();
        let colors = screen.palette.into_iter().chain(before.map(|_| 0));
        let palette: Vec<_> = colors.flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect();
        let mut frame =
            Frame::from_palette_pixels(size as u16, size as u16, pixels, palette, before.map(|_| UNCHANGED));
        frame.make_lzw_pre_encoded();
        frame
    }
}
