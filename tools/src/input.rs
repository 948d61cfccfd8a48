//! What a player can press, with WASM-4's own bits.

use campcraft::app::{App, Screen};
use campcraft::console::Devices;
use std::ops::BitOr;

/// A set of gamepad and mouse buttons. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub(crate) pad: u8,
    pub(crate) second_pad: u8,
    pub(crate) mouse: u8,
}

pub const NONE: Buttons = pad(0);
pub const X: Buttons = pad(1);
pub const Z: Buttons = pad(2);
pub const LEFT: Buttons = pad(16);
pub const RIGHT: Buttons = pad(32);
pub const UP: Buttons = pad(64);
pub const DOWN: Buttons = pad(128);
pub const MOUSE_LEFT: Buttons = mouse(1);
pub const MOUSE_RIGHT: Buttons = mouse(2);
pub const MOUSE_MIDDLE: Buttons = mouse(4);

const fn pad(pad: u8) -> Buttons {
    Buttons { pad, second_pad: 0, mouse: 0 }
}

/// The same buttons on the second pad.
pub const fn second(buttons: Buttons) -> Buttons {
    Buttons { second_pad: buttons.pad, ..NONE }
}

pub(crate) const fn mouse(mouse: u8) -> Buttons {
    Buttons { mouse, ..NONE }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            pad: self.pad | other.pad,
            second_pad: self.second_pad | other.second_pad,
            mouse: self.mouse | other.mouse,
        }
    }
}

impl From<Buttons> for Devices {
    fn from(Buttons { pad, second_pad, mouse }: Buttons) -> Self {
        Self { pad, second_pad, mouse, x: 0, y: 0 }
    }
}

impl From<Devices> for Buttons {
    fn from(Devices { pad, second_pad, mouse, .. }: Devices) -> Self {
        Self { pad, second_pad, mouse }
    }
}

/// The pointer's x and y in pixels. It can be off the screen, as on a page.
pub type Point = (i16, i16);

/// Whether `devices`, in the next frame, would be an X or a click that the game leaves unanswered.
pub(crate) fn is_stray(app: &App, devices: Devices) -> bool {
    let mut input = app.input;
    input.read(devices);
    input.stray
        && input.presses(campcraft::input::Buttons::ACT)
        && matches!(app.screen, Screen::Play | Screen::Question | Screen::Craft)
}
