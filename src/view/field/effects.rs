//! What lingers after an event: flying chips and items, a shake and a fade.

use super::{Field, first_person::WAIST};
use crate::catalog::{Item, Look};
use crate::input::Point;
use crate::view::paint::canvas::{INK, LIGHT};
use crate::view::scramble;
use crate::world::{Cell, TILE};
use bytemuck::Zeroable;

const BURSTS: usize = 8;
const BURST_FRAMES: i32 = 24;
const CHIP_FRAMES: i32 = 14;
const VOLLEY_FRAMES: i32 = 8;
const CHIPS: i32 = 6;
/// How high a placed block is in each frame until it lies still.
const DROP_HEIGHTS: [u8; 7] = [5, 3, 1, 0, 1, 1, 0];
/// Where the label of the bag is.
const BAG_X: i32 = 140;
const BAG_Y: i32 = 130;
/// A jolt lasts this long and is felt in its first part. None starts during another, so nothing flashes three times a second.
const JOLT_FRAMES: i32 = 24;
const SHAKE_FRAMES: i32 = 8;
pub const FADE_FRAMES: u32 = 16;

#[derive(Clone, Copy, Zeroable)]
struct Burst {
    cell: Cell,
    frames_left: i32,
    look: Look,
    item: Item,
}

#[derive(Clone, Zeroable)]
pub struct Effects {
    /// Frames until a new scene has come up out of the dark.
    pub fade: u32,
    jolt: i32,
    next_burst: usize,
    bursts: [Burst; BURSTS],
}

impl Effects {
    pub fn tick(&mut self) {
        self.fade = self.fade.saturating_sub(1);
        self.jolt = (self.jolt - 1).max(0);
        for burst in &mut self.bursts {
            burst.frames_left = (burst.frames_left - 1).max(0);
        }
    }

    /// Forgets the last scene, and fades the next one in.
    pub fn change_scene(&mut self) {
        *self = Self { fade: FADE_FRAMES, ..Zeroable::zeroed() };
    }

    pub fn show(&mut self, look: Look, cell: Cell, item: Item) {
        self.next_burst = (self.next_burst + 1) % BURSTS;
        self.bursts[self.next_burst] = Burst { cell, frames_left: BURST_FRAMES, look, item };
    }

    pub fn jolt(&mut self) {
        if self.jolt == 0 {
            self.jolt = JOLT_FRAMES;
        }
    }

    /// How many pixels the view is thrown aside. While it is, the hero flashes.
    pub fn shake(&self) -> i32 {
        match self.jolt - (JOLT_FRAMES - SHAKE_FRAMES) {
            ..=0 => 0,
            left => (1 + left / 5) * ((left & 2) - 1),
        }
    }

    /// Chips somewhere near `centre`.
    pub fn sparkle(&mut self, centre: Cell, seed: u32) {
        let luck = scramble(seed) as i32;
        self.show(Look::Chips, centre.offset(luck % 9 - 4, luck / 9 % 7 - 4), Item::Ember);
    }

    pub(super) fn bursts(&self, field: &mut Field, fletcher: Cell) {
        for burst in self.bursts.iter().filter(|burst| burst.frames_left > 0) {
            let (age, icon) = (BURST_FRAMES - burst.frames_left, burst.item.info().icon);
            let (left, top) = (burst.cell.x() * TILE, burst.cell.y() * TILE);
            let Point { x, y } = field.on_screen(left, top, WAIST);
            if burst.look == Look::Gain {
                // It hops up, then speeds off.
                let along = |from: i32, to: i32| from + (to - from) * age * age * age / const { BURST_FRAMES.pow(3) };
                field.canvas.sprite(along(x, BAG_X), along(y - age.min(8), BAG_Y), icon);
            } else if burst.look == Look::Volley && age < VOLLEY_FRAMES {
                let behind = |tiles: i32| tiles * TILE * (VOLLEY_FRAMES - age) / VOLLEY_FRAMES;
                let (across, down) = (fletcher.x() - burst.cell.x(), fletcher.y() - burst.cell.y());
                let at = field.on_screen(left + behind(across), top + behind(down), WAIST);
                field.canvas.sprite(at.x, at.y, icon);
            } else if burst.look == Look::Drop
                && let Some(&height) = DROP_HEIGHTS.get(age as usize)
            {
                field.canvas.sprite(x, y - i32::from(height), icon);
            }
            for chip in 0..if age < CHIP_FRAMES { CHIPS } else { 0 } {
                let (luck, age) = (scramble(burst.cell.index() as u32 * 8 + chip as u32) as i32, age + 2);
                // Speeds are in eighths of a pixel a frame.
                let (across, up) = (chip * 2 - 6 + luck % 3, 8 + (luck >> 4) % 8);
                let color = if chip % 2 == 0 { INK } else { LIGHT };
                field.canvas.rect(
                    x + TILE / 2 - 1 + across * age / 8,
                    y + TILE / 2 + (age - up) * age / 8,
                    2,
                    2,
                    color,
                );
            }
        }
    }
}
