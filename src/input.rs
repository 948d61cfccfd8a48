//! The pad and the mouse, as one `Input` a frame.

use crate::console::{Devices, SCREEN};
use bytemuck::Zeroable;

/// A held button first repeats after this many frames.
const REPEAT_DELAY: u32 = 24;
/// The frames between repeats start at this, and halve each `REPEAT_SPEED_UP` frames, twice.
const SLOWEST_REPEAT: u32 = 8;
const REPEAT_SPEED_UP: u32 = 64;

/// The gamepad's bits, with the mouse's above them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Buttons(u32);

bitflags::bitflags! {
    impl Buttons: u32 {
        const X = 1;
        const Z = 2;
        const LEFT = 16;
        const RIGHT = 32;
        const UP = 64;
        const DOWN = 128;
        const CLICK = 256;
        const RIGHT_CLICK = 512;
        const MIDDLE_CLICK = 1024;

        const ARROWS = Self::LEFT.0 | Self::RIGHT.0 | Self::UP.0 | Self::DOWN.0;
        const CHORD = Self::X.0 | Self::Z.0;
        const PAD = Self::CHORD.0 | Self::ARROWS.0;
        const CLICKS = Self::CLICK.0 | Self::RIGHT_CLICK.0 | Self::MIDDLE_CLICK.0;
        const ACT = Self::X.0 | Self::CLICK.0;
        const BACK = Self::Z.0 | Self::RIGHT_CLICK.0;
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct Input {
    pub held: Buttons,
    /// Down now, and not in the frame before.
    pub pressed: Buttons,
    pub released: Buttons,
    /// Pressed, or held long enough to count as pressed again.
    pub repeated: Buttons,
    /// Down, but not counted until let go.
    swallowed: Buttons,
    /// Frames since anything was pressed.
    idle_frames: u32,
    pub x: i32,
    pub y: i32,
    /// The pointer is on the screen and was used more recently than the pad.
    pub pointing: bool,
    /// The pointer moved or clicked in this frame.
    pub stirred: bool,
}

impl Input {
    pub fn read(&mut self, devices: Devices) {
        let down = Buttons::from_bits_truncate(u32::from(devices.pad) | u32::from(devices.mouse) << 8);
        let (x, y) = (i32::from(devices.x), i32::from(devices.y));
        // A thumb on a phone's gamepad is also a pointer with its button down, sometimes over the screen.
        let pointer_counts = !down.intersects(Buttons::PAD) && (0..SCREEN).contains(&x) && (0..SCREEN).contains(&y);
        if !pointer_counts {
            self.swallowed |= Buttons::CLICKS;
        }
        self.swallowed &= down;

        let held = down - self.swallowed;
        (self.pressed, self.released, self.held) = (held - self.held, self.held - held, held);
        self.idle_frames = if self.pressed.is_empty() { self.idle_frames.wrapping_add(1) } else { 0 };
        let interval = SLOWEST_REPEAT >> (self.idle_frames / REPEAT_SPEED_UP).min(2);
        let repeats = self.idle_frames >= REPEAT_DELAY && self.idle_frames & (interval - 1) == 0;
        self.repeated = if repeats { held } else { self.pressed };

        let moved = (x, y) != (self.x, self.y) && !self.swallowed.intersects(Buttons::CLICKS);
        self.stirred = pointer_counts && (moved || self.pressed.intersects(Buttons::CLICKS));
        self.pointing = pointer_counts && (self.pointing || self.stirred);
        (self.x, self.y) = (x, y);
    }

    /// Forgets those of `buttons` that are down until they are let go, so that one press never does two things.
    pub fn swallow(&mut self, buttons: Buttons) {
        self.swallowed |= self.held & buttons;
        self.held -= buttons;
        self.pressed -= buttons;
        self.repeated -= buttons;
    }

    pub fn holds(&self, any_of: Buttons) -> bool {
        self.held.intersects(any_of)
    }

    /// Whether X is down, or the left button above screen row `bottom`.
    pub fn reaches(&self, bottom: i32) -> bool {
        self.holds(Buttons::X) || self.holds(Buttons::CLICK) && self.y < bottom
    }

    pub fn presses(&self, any_of: Buttons) -> bool {
        self.pressed.intersects(any_of)
    }
}
