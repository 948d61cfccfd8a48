//! Which presses a screen hears. One press never does two things, and none acts on a screen that it was not meant for.

use super::Screen;
use crate::input::{Buttons, Input, STARTLE_FRAMES};

/// As a screen comes up. The buttons that led there are ignored until they are let go.
pub fn begin(input: &mut Input, screen: Screen) {
    // An arrow that is still held from walking must not move the cursor to "yes".
    input.swallow(if screen == Screen::Question { Buttons::all() } else { Buttons::CHORD | Buttons::CLICKS });
    input.aim.pointed = false;
    input.note_change();
}

/// After a change that nobody asked for, which comes under fingers that are still playing.
pub fn startle(input: &mut Input) {
    input.swallow(Buttons::ACT);
    input.startled = STARTLE_FRAMES;
}

/// In each frame, before the screen reads the input.
pub fn sift(input: &mut Input, screen: Screen) {
    // Elsewhere a press only leads from one menu to another, and quick ones all count.
    if matches!(screen, Screen::Play | Screen::Question) {
        input.swallow_mistimed();
    }
}
