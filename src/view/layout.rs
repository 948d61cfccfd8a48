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

pub static TITLE: Menu = Menu { x: 99, y: 97, width: 54, height: 10, columns: 1, entries: 6 };
pub static TABS: Menu = Menu { x: 8, y: 10, width: 36, height: 13, columns: TAB_COUNT as u8, entries: TAB_COUNT as u8 };
/// Classic's and Adventure's. The first row is the tabs, so that the pad reaches them.
pub static BAGS: [Menu; 2] = [
    Menu { x: 8, y: 2, width: 36, height: 25, columns: 4, entries: 4 + Item::CLASSIC.count as u8 },
    Menu { x: 8, y: 7, width: 16, height: 19, columns: 9, entries: 45 },
];
pub static CRAFT: Menu = Menu { x: 8, y: 26, width: 144, height: 15, columns: 1, entries: RECIPES_A_PAGE as u8 };
pub static OPTIONS: Menu = Menu { x: 20, y: 27, width: 120, height: 12, columns: 1, entries: 7 };
/// For each number of answers.
pub static ANSWERS: [Menu; 4] = [
    Menu { x: 30, y: 105, width: 100, height: 13, columns: 1, entries: 1 },
    Menu { x: 30, y: 92, width: 100, height: 13, columns: 1, entries: 2 },
    Menu { x: 30, y: 81, width: 100, height: 13, columns: 1, entries: 3 },
    Menu { x: 30, y: 68, width: 100, height: 13, columns: 1, entries: 4 },
];
pub static PAGER: Menu = Menu { x: 6, y: 123, width: 22, height: 15, columns: 2, entries: 2 };
/// The words that say what X does, and then Z. In play, X's count only as far as they go.
pub static LABELS: Menu = Menu { x: 0, y: LABELS_Y as u8, width: 126, height: 11, columns: 2, entries: 2 };
/// Under the gauges: nothing, up and the view, over left, down and right.
pub static STEERING: Menu = Menu { x: 118, y: 31, width: 14, height: 12, columns: 3, entries: 6 };
pub static PANEL_HINTS: Menu = Menu { x: 72, y: 122, width: 42, height: 16, columns: 2, entries: 2 };
pub static CAPTION_HINTS: Menu = Menu { x: 80, y: 142, width: 40, height: 16, columns: 2, entries: 2 };
pub static TITLE_HINT: Menu = Menu { x: 2, y: 146, width: 46, height: 11, columns: 1, entries: 1 };
/// Without hearts beside it, and with. They reach up as far as the held item does.
pub static HOTBARS: [Menu; 2] = [
    Menu { x: 0, y: 142, width: 15, height: 18, columns: 8, entries: 8 },
    Menu { x: 53, y: 142, width: 15, height: 18, columns: 7, entries: 7 },
];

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
