//! The screens of a replay, as an animated GIF.

use crate::{SCREEN_SIZE, Screen};
use anyhow::Result;
use gif::{Encoder, Frame, Repeat};

/// Viewers slow down anything shorter than 2 hundredths of a second, so one frame in three is kept.
const FRAMES_A_PICTURE: u32 = 3;
const HUNDREDTHS_A_PICTURE: u16 = 5;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    scale: usize,
    /// The newest picture and its delay, which grows while the screen is still.
    pending: Option<(Screen, u16)>,
}

impl Film {
    pub fn new(scale: usize) -> Result<Self> {
        let size = (SCREEN_SIZE * scale).try_into()?;
        let mut encoder = Encoder::new(Vec::new(), size, size, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, scale, pending: None })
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
        let (scale, size) = (self.scale, SCREEN_SIZE * self.scale);
        let pixels: Vec<_> = (0..size * size).map(|at| screen.pixel(at % size / scale, at / size / scale)).collect();
        let palette: Vec<_> = screen.palette.iter().flat_map(|rgb| rgb.to_be_bytes().into_iter().skip(1)).collect();
        let frame = Frame::from_palette_pixels(size as u16, size as u16, pixels, palette, None);
        Ok(self.encoder.write_frame(&Frame { delay, ..frame })?)
    }
}
