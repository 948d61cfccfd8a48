//! What a player can press, as the game is given it.

use campcraft::console::Devices;
pub use cart_replay::input::*;

pub fn devices(Buttons { pad, second_pad, mouse }: Buttons, (x, y): Point) -> Devices {
    Devices { pad, second_pad, mouse, x, y }
}

pub fn buttons(Devices { pad, second_pad, mouse, .. }: Devices) -> Buttons {
    Buttons { pad, second_pad, mouse }
}
