//! Words and numbers. Each function returns the x at which the next would start.

use super::canvas::{Canvas, Color};
use crate::assets::{Sprite, Text, Words, glyph, markup};
use crate::world::TILE;

pub const LINE_HEIGHT: i32 = 10;
/// A sprite in a text starts this far above the capitals.
const SPRITE_RISE: i32 = 3;
/// A row far enough above the screen that nothing drawn there shows.
const UNSEEN: i32 = -100;

impl Canvas<'_> {
    pub fn glyph(&mut self, mut x: i32, y: i32, code: u8, color: Color) -> i32 {
        #[cfg(not(target_arch = "wasm32"))]
        super::trace::note(x, y, super::trace::Shape::Glyph(code));
        let columns = glyph(code);
        if y == UNSEEN {
            return x + columns.len() as i32 + 1;
        }
        for &column in columns {
            let mut dots = u32::from(column);
            while dots != 0 {
                self.dot(x, y + dots.trailing_zeros() as i32, color);
                dots &= dots - 1;
            }
            x += 1;
        }
        x + 1
    }

    #[inline(never)]
    pub fn number(&mut self, mut x: i32, y: i32, number: u32, color: Color) -> i32 {
        if number >= 10 {
            x = self.number(x, y, number / 10, color);
        }
        self.glyph(x, y, b'0' + (number % 10) as u8, color)
    }

    #[inline(always)]
    pub fn text(&mut self, left: i32, y: i32, words: impl Into<Words>, color: Color) -> i32 {
        self.write(left, y, words.into(), color)
    }

    #[inline(never)]
    fn write(&mut self, left: i32, mut y: i32, words: Words, mut color: Color) -> i32 {
        let (mut x, mut line_height) = (left, LINE_HEIGHT);
        let mut bytes = words.text.bytes().iter();
        while let Some(&byte) = bytes.next() {
            match byte {
                markup::END => break,
                1..markup::NUMBER => color = byte - markup::COLOR,
                markup::NUMBER => x = self.number(x, y, words.number(), color),
                markup::TEXT => x = self.text(x, y, words.reworded(words.subject()), color),
                markup::SPRITE => {
                    self.sprite(x, y - SPRITE_RISE, Sprite::from_markup(*bytes.next().unwrap_or(&0)));
                    x += TILE;
                    line_height = TILE;
                }
                markup::NEWLINE => {
                    x = left;
                    y += line_height;
                    line_height = LINE_HEIGHT;
                }
                markup::FIRST_WORD.. => x = self.text(x, y, words.reworded(Text::word(byte)), color),
                _ => x = self.glyph(x, y, byte, color),
            }
        }
        x
    }

    /// The width of a text's last line.
    pub fn width(&mut self, words: Words) -> i32 {
        self.text(0, UNSEEN, words, 0) - 1
    }

    pub fn centred(&mut self, middle: i32, y: i32, words: Words, color: Color) {
        let width = self.width(words);
        self.text(middle - (width >> 1), y, words, color);
    }

    pub fn right_aligned(&mut self, right: i32, y: i32, words: Words, color: Color) {
        let width = self.width(words);
        self.text(right - width, y, words, color);
    }
}
