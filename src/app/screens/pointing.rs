//! What the pointer is on, where that is not the world or a menu: a hint, or the HUD.

use super::cursor::{clicked, pointed};
use crate::input::{Aim, Buttons, Input};
use crate::play::{Game, actions, rules::items};
use crate::view::hud::{Status, hotbar};
use crate::view::layout::{Entry, LABELS, Menu, STEERING, VIEW_HEIGHT};
use crate::view::{Canvas, View};

/// The first entry of a row of hints. The second is Z's, and a right click is a tap of Z.
const X_HINT: i32 = 0;

/// What each entry of `STEERING` stands for.
static STEERING_BUTTONS: [Buttons; 6] =
    [Buttons::empty(), Buttons::UP, Buttons::Z.union(Buttons::DOWN), Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT];

/// Makes a click on one of `hints` a press of its button.
pub fn follow_hints(input: &mut Input, hints: &Menu) {
    if let Some(hint) = clicked(input, hints) {
        input.click_means(if hint.index() == X_HINT { Buttons::X } else { Buttons::RIGHT_CLICK });
    }
}

/// Keeps a pointer that is on the HUD from the tile under it. `aim` is as it was before the pointer stirred.
pub fn follow_hud(input: &mut Input, game: &mut Game, view: &View, status: Status, aim: Aim) {
    let is_dragging = input.holds(Buttons::CLICK) && !input.presses(Buttons::CLICK);
    if !input.stirred || is_dragging {
        return;
    }
    let mut probe = Canvas::probe(input.pointer);
    view.hud(&mut probe, game, status);
    if !probe.covered && input.pointer.y < VIEW_HEIGHT {
        return;
    }
    if let Some(label) = pointed(input, &LABELS) {
        // The label must go on saying the same while the pointer is on its way to it.
        input.aim = aim;
        if label.index() != X_HINT || !actions::action(&game.world).is_idle() {
            return follow_hints(input, &LABELS);
        }
    } else {
        input.aim.pointed = false;
    }
    if let Some(entry) = clicked(input, &STEERING).filter(|_| !game.world.is_below()) {
        input.click_means(STEERING_BUTTONS[entry.index() as usize % STEERING_BUTTONS.len()]);
    }
    let slot = clicked(input, hotbar::menu(&game.world)).map(Entry::index);
    if let Some(item) = slot.and_then(|slot| view.hotbar.item_in_slot(slot as usize)) {
        items::hold(&mut game.world.hero, &mut game.log, item);
    }
    input.swallow(Buttons::CLICK);
}

/// The hotbar stays as it is while the pointer is on it.
pub fn holds_hotbar(input: &Input, game: &Game, view: &View) -> bool {
    let menu = hotbar::menu(&game.world);
    let shows_held =
        (0..menu.entries() as usize).any(|slot| view.hotbar.item_in_slot(slot) == Some(game.world.hero.held));
    shows_held && pointed(input, menu).is_some()
}
