//! The pad and the mouse, as one `Input` a frame.

mod backlog;

use crate::console::{Devices, SCREEN};
use backlog::Backlog;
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
    /// This frame's press was meant for how things were a moment ago, and is swallowed.
    pub is_mistimed: bool,
    /// Frames for which every X and click is mistimed.
    pub startled: u32,
    /// What the devices had down in the last frame.
    down: Buttons,
    /// The pointer is a thumb on the runtime's own pad.
    is_thumb: bool,
    last: Press,
    backlog: Backlog,
}

/// The latest press, to tell whether the next one is its second half.
#[derive(Clone, Copy, Zeroable)]
struct Press {
    buttons: Buttons,
    at: Point,
    frames_up: u32,
    /// The buttons whose meaning has changed since.
    outdated: Buttons,
}

impl Input {
    /// While the hero `has_steps_left` to take, a press of X or Z waits for them.
    pub fn read(&mut self, devices: Devices, has_steps_left: bool) {
        let buttons = |pad: u8| Buttons::from_bits_truncate(u32::from(pad) | u32::from(devices.mouse) << 8);
        let pointer = Point { x: devices.x.into(), y: devices.y.into() };
        self.find_thumb(buttons(devices.pad));
        let down = buttons(self.backlog.pass(devices.pad, has_steps_left));
        let is_on_screen = (0..SCREEN).contains(&pointer.x) && (0..SCREEN).contains(&pointer.y);
        if self.is_thumb || !is_on_screen {
            self.swallowed |= Buttons::CLICKS;
        }
        // Beside the pad only a click counts, or a nudge of the mouse would take the aim away.
        let pointer_counts =
            is_on_screen && (!down.intersects(Buttons::PAD) || (down - self.swallowed).intersects(Buttons::CLICKS));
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

        let has_moved = core::mem::replace(&mut self.pointer, pointer) != pointer;
        self.swallow_mistimed(down);
        let counts_as_moved = has_moved && !self.swallowed.intersects(Buttons::CLICKS);
        self.stirred = pointer_counts && (counts_as_moved || self.presses(Buttons::CLICKS));
        self.pointing = pointer_counts && (self.pointing || self.stirred);
        if self.stirred {
            self.aim = Aim { pointed: true, at: pointer };
        } else if !pointer_counts && down & Buttons::PAD != Buttons::X {
            // X alone leaves the aim where the label says that it is.
            self.aim.pointed = false;
        }
    }

    /// On a phone's pad a thumb is a pointer too, sometimes over the screen. Its click begins with the pad's press.
    fn find_thumb(&mut self, down: Buttons) {
        let begun = down - core::mem::replace(&mut self.down, down);
        self.is_thumb |= begun.intersects(Buttons::PAD) && begun.intersects(Buttons::CLICKS);
        self.is_thumb &= down.intersects(Buttons::PAD);
    }

    fn swallow_mistimed(&mut self, down: Buttons) {
        let (last, startled) = (self.last, if self.startled > 0 { Buttons::ACT } else { Buttons::empty() });
        self.startled = self.startled.saturating_sub(1);
        self.last.frames_up = if down.intersects(last.buttons) { 0 } else { last.frames_up.wrapping_add(1) };
        self.is_mistimed = false;
        if self.pressed.is_empty() {
            return;
        }
        if self.presses(startled) {
            self.startled = self.startled.max(STARTLE_PAUSE);
        }
        let spread = (self.pointer.x - last.at.x).abs().max((self.pointer.y - last.at.y).abs());
        let is_double = last.frames_up <= DOUBLE_TAP_GAP && (spread <= DOUBLE_CLICK_SPREAD || !self.pointing);
        let mistimed = if is_double { startled | last.buttons & last.outdated } else { startled };
        self.last = Press { buttons: self.pressed, at: self.pointer, frames_up: 0, outdated: startled };
        self.is_mistimed = self.presses(mistimed);
        self.swallow(mistimed);
    }

    /// What `buttons` do has changed, so a second half of the latest press will be mistimed if it was of one of them.
    pub fn outdate(&mut self, buttons: Buttons) {
        self.last.outdated |= buttons;
    }

    /// The place, the view or the held item has changed.
    pub fn note_change(&mut self) {
        self.outdate(Buttons::ACT);
    }

    /// A press is waiting for the hero's steps, and the arrows are as they were just before it.
    pub fn is_waiting(&self) -> bool {
        self.backlog.is_waiting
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
