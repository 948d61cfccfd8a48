//! Where the world and each menu's entries are, for drawing them and for pointing at them.

use crate::catalog::Item;
use crate::world::{STRIDE, TILE};
use core::num::NonZeroI32;

/// Entries of one size, in rows.
pub struct Menu {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
    columns: u8,
    entries: u8,
}

const fn menu([x, y]: [u8; 2], [width, height]: [u8; 2], columns: u8, entries: u8) -> Menu {
    Menu { x, y, width, height, columns, entries }
}

/// One entry of a menu. It is kept inverted, so that an `Option` of it is one number too.
#[derive(Clone, Copy)]
pub struct Entry(NonZeroI32);

impl Entry {
    pub fn index(self) -> i32 {
        !self.0.get()
    }
}

/// The world fills the screen down to here.
pub const VIEW_HEIGHT: i32 = 144;
/// In Adventure, the goal line covers it down to here.
pub const VIEW_TOP: i32 = 11;
/// The line that says what the buttons do.
pub const LABELS_Y: i32 = 131;
/// In the ruins, the room and its walls end here, and a column of the HUD begins.
pub const ROOM_END: i32 = (STRIDE + 1) * TILE;

pub const TAB_COUNT: i32 = 4;
pub const RECIPES_A_PAGE: i32 = 5;

pub static TITLE: Menu = menu([99, 97], [54, 10], 1, 6);
pub static TABS: Menu = menu([8, 10], [36, 13], TAB_COUNT as u8, TAB_COUNT as u8);
/// Classic's and Adventure's. The first row is the tabs, so that the pad reaches them.
pub static BAGS: [Menu; 2] = [menu([8, 2], [36, 25], 4, 4 + Item::CLASSIC.count as u8), menu([8, 7], [16, 19], 9, 45)];
pub static CRAFT: Menu = menu([8, 26], [144, 15], 1, RECIPES_A_PAGE as u8);
pub static OPTIONS: Menu = menu([20, 27], [120, 12], 1, 6);
/// For each number of answers.
pub static ANSWERS: [Menu; 4] = [
    menu([30, 105], [100, 13], 1, 1),
    menu([30, 92], [100, 13], 1, 2),
    menu([30, 81], [100, 13], 1, 3),
    menu([30, 68], [100, 13], 1, 4),
];
pub static PAGER: Menu = menu([6, 123], [22, 15], 2, 2);
/// The words that say what X does, and then Z. In play, X's count only as far as they go.
pub static LABELS: Menu = menu([0, LABELS_Y as u8], [126, 11], 2, 2);
pub static PANEL_HINTS: Menu = menu([72, 122], [42, 16], 2, 2);
pub static CAPTION_HINTS: Menu = menu([80, 142], [40, 16], 2, 2);
pub static TITLE_HINT: Menu = menu([2, 146], [46, 11], 1, 1);
/// Without hearts beside it, and with. They reach up as far as the held item does.
pub static HOTBARS: [Menu; 2] = [menu([0, 142], [15, 18], 8, 8), menu([53, 142], [15, 18], 7, 7)];

impl Menu {
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    pub fn columns(&self) -> i32 {
        // Never zero, which spares the cart the panic of a division.
        i32::from(self.columns).max(1)
    }

    pub fn entries(&self) -> i32 {
        self.entries.into()
    }

    pub fn left(&self, entry: i32) -> i32 {
        i32::from(self.x) + entry % self.columns() * self.width()
    }

    pub fn top(&self, entry: i32) -> i32 {
        i32::from(self.y) + entry / self.columns() * i32::from(self.height)
    }

    pub fn entry_at(&self, x: i32, y: i32) -> Option<Entry> {
        let is_there = |&entry: &i32| {
            ((x - self.left(entry)) as u32) < self.width.into() && ((y - self.top(entry)) as u32) < self.height.into()
        };
        (0..self.entries()).find(is_there).and_then(|entry| NonZeroI32::new(!entry)).map(Entry)
    }
}
