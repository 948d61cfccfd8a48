//! What is drawn where, so that a test can prove that every text fits. The cart has none of this.

use super::canvas::Color;
use crate::assets::Sprite;
use std::cell::RefCell;

#[derive(Clone, Copy)]
pub enum Shape {
    Glyph(u8),
    Rect { width: i32, height: i32, color: Color },
    Sprite(Sprite),
}

/// A shape, after the x and y of its top left corner.
pub type Mark = (i32, i32, Shape);

thread_local! {
    static MARKS: RefCell<Option<Vec<Mark>>> = const { RefCell::new(None) };
}

/// All that `draw` draws, in order.
pub fn marks(draw: impl FnOnce()) -> Vec<Mark> {
    MARKS.set(Some(Vec::new()));
    draw();
    MARKS.take().unwrap_or_default()
}

pub fn note(x: i32, y: i32, shape: Shape) {
    MARKS.with_borrow_mut(|marks| marks.iter_mut().for_each(|marks| marks.push((x, y, shape))));
}
