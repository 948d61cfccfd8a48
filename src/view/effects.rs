//! What lingers after an event: flying chips, and a notice.

use super::canvas::{Canvas, INK, LIGHT};
use super::field::Field;
use super::scramble;
use crate::assets::Text;
use crate::world::{Cell, TILE};
use bytemuck::Zeroable;

const NOTICE_FRAMES: u32 = 150;
const BURST_FRAMES: i32 = 14;
const BURSTS: usize = 8;
const CHIPS: u32 = 6;

#[derive(Clone, Copy, Zeroable)]
struct Burst {
    cell: Cell,
    frames_left: i32,
}

#[derive(Zeroable)]
pub struct Effects {
    notice: Text,
    subject: Text,
    number: u32,
    notice_frames: u32,
    next_burst: usize,
    bursts: [Burst; BURSTS],
}

impl Effects {
    pub fn tick(&mut self) {
        self.notice_frames = self.notice_frames.saturating_sub(1);
        for burst in &mut self.bursts {
            burst.frames_left = (burst.frames_left - 1).max(0);
        }
    }

    pub fn notify(&mut self, notice: Text, subject: Text, number: u32) {
        (self.notice, self.subject, self.number, self.notice_frames) = (notice, subject, number, NOTICE_FRAMES);
    }

    pub fn dismiss(&mut self) {
        self.notice_frames = 0;
    }

    pub fn burst(&mut self, cell: Cell) {
        self.next_burst = (self.next_burst + 1) % BURSTS;
        self.bursts[self.next_burst] = Burst { cell, frames_left: BURST_FRAMES };
    }

    /// A burst somewhere near `centre`.
    pub fn sparkle(&mut self, centre: Cell, seed: u32) {
        let luck = scramble(seed) as i32;
        self.burst(centre.offset(luck % 9 - 4, luck / 9 % 7 - 4));
    }

    /// The notice, if one is up, with the canvas ready to draw it.
    pub fn notice(&self, canvas: &mut Canvas) -> Option<Text> {
        (self.notice_frames > 0).then(|| {
            (canvas.subject, canvas.number) = (self.subject, self.number);
            self.notice
        })
    }

    pub(super) fn chips(&self, field: &mut Field) {
        for burst in self.bursts.iter().filter(|burst| burst.frames_left > 0) {
            let age = BURST_FRAMES - burst.frames_left + 2;
            for chip in 0..CHIPS {
                let luck = scramble(burst.cell.index() as u32 * CHIPS + chip) as i32;
                // Speeds are in eighths of a pixel a frame.
                let (across, up) = (chip as i32 * 2 - 6 + luck % 3, 8 + (luck >> 4) % 8);
                let x = burst.cell.x() * TILE + TILE / 2 - 1 + across * age / 8 - field.x;
                let y = burst.cell.y() * TILE + TILE / 2 + (age - up) * age / 8 - field.y;
                field.canvas.rect(x, y, 2, 2, if chip % 2 == 0 { INK } else { LIGHT });
            }
        }
    }
}
