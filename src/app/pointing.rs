//! What the pointer is on, where that is not the world or a menu: a hint, or the HUD.

use super::{App, Screen};
use crate::input::{Aim, Buttons};
use crate::play::actions;
use crate::view::layout::{CAPTION_HINTS, Entry, LABELS, PANEL_HINTS, TITLE_HINT, VIEW_HEIGHT};
use crate::view::{Canvas, hud::hotbar};

/// The first entry of a row of hints. The second is Z's, and a right click is a tap of Z.
const X_HINT: i32 = 0;

impl App {
    /// Makes a click on a hint a press of its button. `aim` is as it was before the pointer stirred.
    pub(super) fn follow_pointer(&mut self, aim: Aim) {
        let hint = match self.screen {
            Screen::Title => self.pointed(&TITLE_HINT),
            Screen::Play if self.intro > 0 => self.pointed(&CAPTION_HINTS),
            Screen::Play => self.point_at_hud(aim),
            Screen::CheatPrompt => None,
            _ => self.pointed(&PANEL_HINTS),
        };
        if let Some(hint) = hint.filter(|_| self.input.presses(Buttons::CLICK)) {
            self.input.click_means(if hint.index() == X_HINT { Buttons::X } else { Buttons::RIGHT_CLICK });
        }
    }

    /// Keeps a pointer that is on the HUD from the tile under it. Returns the label that it is on.
    fn point_at_hud(&mut self, aim: Aim) -> Option<Entry> {
        let is_dragging = self.input.holds(Buttons::CLICK) && !self.input.presses(Buttons::CLICK);
        if !self.input.stirred || is_dragging || !self.is_pointer_on_hud() {
            return None;
        }
        if let Some(label) = self.pointed(&LABELS) {
            // The label must go on saying the same while the pointer is on its way to it.
            self.input.aim = aim;
            if label.index() != X_HINT || !actions::action(&self.game.world).is_idle() {
                return Some(label);
            }
        } else {
            self.input.aim.pointed = false;
        }
        let slot = self.clicked(hotbar::menu(&self.game.world));
        if let Some(item) = slot.and_then(|slot| self.view.hotbar.item_in_slot(slot.index() as usize)) {
            self.hold(item);
        }
        self.input.swallow(Buttons::CLICK);
        None
    }

    fn is_pointer_on_hud(&self) -> bool {
        let mut probe = Canvas::probe(self.input.pointer);
        self.draw_hud(&mut probe);
        probe.covered || self.input.pointer.y >= VIEW_HEIGHT
    }

    /// The hotbar stays as it is while the pointer is on it.
    pub(super) fn arrange_hotbar(&mut self) {
        let (menu, hotbar) = (hotbar::menu(&self.game.world), &self.view.hotbar);
        let slots = menu.entries() as usize;
        let shows_held = (0..slots).any(|slot| hotbar.item_in_slot(slot) == Some(self.game.world.hero.held));
        if !(shows_held && self.screen == Screen::Play && self.pointed(menu).is_some()) {
            self.view.hotbar.arrange(&self.game.world);
        }
    }
}
