//! The parts that panels and the HUD are made of.

use super::canvas::{Canvas, Color, DIM, INK, LIGHT, MID};
use crate::assets::{Text, Words};
use crate::catalog::{Item, Use};
use crate::view::layout::Menu;
use crate::world::TILE;

pub const SLOT: i32 = 16;
pub const BAR_HEIGHT: i32 = 11;
/// A full panel's contents lie between these.
pub const LEFT: i32 = 10;
pub const RIGHT: i32 = 150;
pub const HEADING_Y: i32 = 12;
pub const HINTS_Y: i32 = 127;

/// The colour of what can be used, or of what can't.
pub fn lit(available: bool) -> Color {
    if available { LIGHT } else { DIM }
}

impl Canvas<'_> {
    pub fn panel(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.rounded(x, y, width, height, INK);
        self.frame(x + 1, y + 1, width - 2, height - 2, MID);
    }

    /// A panel over the whole view, with a rule under its heading and the buttons' meanings at its foot.
    pub fn full_panel(&mut self, hints: Words) {
        self.panel(4, 6, 152, 134);
        self.rule(23);
        self.right_aligned(RIGHT, HINTS_Y, hints, LIGHT);
    }

    pub fn rule(&mut self, y: i32) {
        self.rect(LEFT - 2, y, RIGHT - LEFT + 4, 1, DIM);
    }

    /// Words on a patch of ink, to be read over the world.
    pub fn label(&mut self, x: i32, y: i32, words: Words) {
        let width = self.width(words);
        self.rounded(x, y, width + 6, BAR_HEIGHT, INK);
        self.text(x + 3, y + 2, words, LIGHT);
    }

    /// An entry of `menu` that is a line of text, on a bar if it is `chosen`.
    pub fn entry(&mut self, menu: &Menu, index: i32, words: Words, chosen: bool, available: bool) {
        let (x, y, width) = (menu.left(index), menu.top(index), menu.width());
        if chosen {
            self.rounded(x, y, width, BAR_HEIGHT, LIGHT);
        }
        self.centred(x + width / 2, y + 2, words, if chosen && available { INK } else { lit(available) });
    }

    /// A block stands on a patch of grass, as it will in the world.
    pub fn icon(&mut self, x: i32, y: i32, item: Item) {
        let info = item.info();
        if matches!(info.usage, Use::Place(_)) {
            self.rounded(x, y, TILE, TILE, MID);
        }
        self.sprite(x, y, info.icon);
    }

    pub fn slot(&mut self, x: i32, y: i32, item: Item, chosen: bool) {
        self.frame(x, y, SLOT, SLOT, lit(chosen));
        self.icon(x + 2, y + 2, item);
    }

    /// Which page is up, between the arrows that turn it.
    pub fn pager(&mut self, page: i32, pages: i32) {
        if pages == 1 {
            return;
        }
        let x = self.text(LEFT, HINTS_Y, Text::PAGER_LEFT.counting(page as u32 + 1), MID);
        self.text(x, HINTS_Y, Text::PAGER_RIGHT.counting(pages as u32), MID);
    }
}
