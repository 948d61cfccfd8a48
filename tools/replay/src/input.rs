//! What a player can press, with WASM-4's own bits.

use std::ops::BitOr;

/// A set of gamepad and mouse buttons. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub pad: u8,
    pub second_pad: u8,
    pub mouse: u8,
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

pub const fn pad(pad: u8) -> Buttons {
    Buttons { pad, second_pad: 0, mouse: 0 }
}

/// The same buttons on the second pad.
pub const fn second(buttons: Buttons) -> Buttons {
    Buttons { second_pad: buttons.pad, ..NONE }
}

pub const fn mouse(mouse: u8) -> Buttons {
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

/// The pointer's x and y in pixels. It can be off the screen, as on a page.
pub type Point = (i16, i16);
