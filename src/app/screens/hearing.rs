//! Which presses a screen hears. One press never does two things, and none acts on a screen that it was not meant for.

use super::Screen;
use crate::input::{Buttons, Input, STARTLE_FRAMES};

/// As a screen comes up. The buttons that led there are ignored until they are let go, and so is the second half of a
/// double tap.
pub fn begin(input: &mut Input, from: Screen, screen: Screen) {
    // An arrow that is still held from walking must not move the cursor to "yes".
    input.swallow(if screen == Screen::Question { Buttons::all() } else { Buttons::CHORD | Buttons::CLICKS });
    input.aim.pointed = false;
    input.outdate(match (from, screen) {
        // A code may begin with the chord's own buttons.
        (_, Screen::CheatPrompt) => Buttons::CLICKS,
        // Z is meant to be tapped round these three.
        (Screen::Play, Screen::Bag) | (Screen::Bag, Screen::Craft) | (Screen::Craft, Screen::Play) => Buttons::ACT,
        _ => Buttons::ACT | Buttons::BACK,
    });
}

/// After a change that nobody asked for, which comes under fingers that are still playing.
pub fn startle(input: &mut Input) {
    input.swallow(Buttons::ACT);
    input.startled = STARTLE_FRAMES;
}
