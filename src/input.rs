//! The pad and the mouse, as one `Input` a frame.

use crate::console::{Devices, SCREEN};
use bytemuck::Zeroable;

/// A held button first repeats after this many frames.
const REPEAT_DELAY: u32 = 24;
/// The frames between repeats start at this, and halve each `REPEAT_SPEED_UP` frames, twice.
const SLOWEST_REPEAT: u32 = 8;
const REPEAT_SPEED_UP: u32 = 64;
/// A button that goes down again after at most this many frames up makes a double tap.
pub const DOUBLE_TAP_GAP: u32 = 16;
/// The halves of a double click are at most this many pixels apart, across and down.
const DOUBLE_CLICK_SPREAD: i32 = 6;
/// What the game does by itself comes under fingers that are still playing, for this many frames.
pub const STARTLE_FRAMES: u32 = 45;
/// They are taken to be playing still until they pause for this many.
const STARTLE_PAUSE: u32 = 20;
/// A yes that loses a world takes a hold of this many frames.
pub const DELIBERATE_FRAMES: u32 = 56;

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

/// A pixel of the screen.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Where X and a click act in the world.
#[derive(Clone, Copy, Zeroable)]
pub struct Aim {
    /// The pointer chose `at`. Otherwise the hero's facing decides.
    pub pointed: bool,
    pub at: Point,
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
    /// What the left button stands for until it is let go, since it went down on a hint.
    hint: Buttons,
    /// Frames since anything was pressed.
    idle_frames: u32,
    pub pointer: Point,
    pub aim: Aim,
    /// The pointer is on the screen and was used more recently than the pad.
    pub pointing: bool,
    /// The pointer moved or clicked in this frame.
    pub stirred: bool,
    /// This frame's X or click was meant for how things were a moment ago.
    pub is_mistimed: bool,
    /// Frames for which every X and click is mistimed.
    pub startled: u32,
    last: Press,
}

/// The latest press, to tell whether the next one is its second half.
#[derive(Clone, Copy, Zeroable)]
struct Press {
    buttons: Buttons,
    at: Point,
    frames_up: u32,
    /// What it would do has changed since.
    outdated: bool,
}

impl Input {
    pub fn read(&mut self, devices: Devices) {
        let down = Buttons::from_bits_truncate(u32::from(devices.pad) | u32::from(devices.mouse) << 8);
        let pointer = Point { x: devices.x.into(), y: devices.y.into() };
        // A thumb on a phone's gamepad is also a pointer with its button down, sometimes over the screen.
        let pointer_counts =
            !down.intersects(Buttons::PAD) && (0..SCREEN).contains(&pointer.x) && (0..SCREEN).contains(&pointer.y);
        if !pointer_counts {
            self.swallowed |= Buttons::CLICKS;
        }
        let mut meant = down;
        if down.contains(Buttons::CLICK) {
            meant |= self.hint;
        } else {
            self.hint = Buttons::empty();
        }
        self.swallowed &= meant;

        let held = meant - self.swallowed;
        self.pressed = held - self.held;
        self.released = self.held - held;
        self.held = held;
        self.idle_frames = if self.pressed.is_empty() { self.idle_frames.wrapping_add(1) } else { 0 };
        let interval = SLOWEST_REPEAT >> (self.idle_frames / REPEAT_SPEED_UP).min(2);
        let repeats = self.idle_frames >= REPEAT_DELAY && self.idle_frames & (interval - 1) == 0;
        self.repeated = if repeats { held } else { self.pressed };

        let moved = pointer != self.pointer && !self.swallowed.intersects(Buttons::CLICKS);
        self.stirred = pointer_counts && (moved || self.pressed.intersects(Buttons::CLICKS));
        self.pointing = pointer_counts && (self.pointing || self.stirred);
        self.pointer = pointer;
        if self.stirred {
            self.aim = Aim { pointed: true, at: pointer };
        } else if !pointer_counts && down & Buttons::PAD != Buttons::X {
            // X alone leaves the aim where the label says that it is.
            self.aim.pointed = false;
        }
        self.find_mistimed(down);
    }

    fn find_mistimed(&mut self, down: Buttons) {
        let (last, startled) = (self.last, self.startled > 0);
        self.startled -= u32::from(startled);
        self.last.frames_up = if down.intersects(last.buttons) { 0 } else { last.frames_up.wrapping_add(1) };
        self.is_mistimed = false;
        if !self.pressed.is_empty() {
            let spread = (self.pointer.x - last.at.x).abs().max((self.pointer.y - last.at.y).abs());
            let doubled = self.presses(last.buttons & Buttons::ACT)
                && last.frames_up <= DOUBLE_TAP_GAP
                && (spread <= DOUBLE_CLICK_SPREAD || !self.pointing);
            if startled && self.presses(Buttons::ACT) {
                self.startled = self.startled.max(STARTLE_PAUSE);
            }
            self.is_mistimed = startled || doubled && last.outdated;
            self.last = Press { buttons: self.pressed, at: self.pointer, frames_up: 0, outdated: startled };
        }
    }

    /// The screen, the place or the held item has changed, so a second half of the latest press will be mistimed.
    pub fn note_change(&mut self) {
        self.last.outdated = true;
    }

    pub fn swallow_mistimed(&mut self) {
        if self.is_mistimed {
            self.swallow(Buttons::ACT);
        }
    }

    /// Makes this frame's click a press of `button`, which stays down for as long as the click does.
    pub fn click_means(&mut self, button: Buttons) {
        self.swallow(Buttons::CLICK);
        self.hint = button;
        self.held |= button;
        self.pressed |= button;
        self.repeated |= button;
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

    pub fn presses(&self, any_of: Buttons) -> bool {
        self.pressed.intersects(any_of)
    }
}
