//! The bytes of a text that are not glyphs. The build and the cart share this file.

/// Ends a text.
pub const END: u8 = 0;
/// `COLOR + n` draws what follows in colour `n`, for `n` from 1 to 3.
pub const COLOR: u8 = 0;
/// Stands for a number that is supplied when the text is drawn.
pub const NUMBER: u8 = 4;
/// Stands for another text that is supplied when this one is drawn.
pub const TEXT: u8 = 5;
/// The next byte is a sprite, for `Sprite::from_markup`.
pub const SPRITE: u8 = 6;
pub const NEWLINE: u8 = b'\n';
/// From here on, each byte stands for one of the commonest words, which saves a fifth of the texts' memory.
pub const FIRST_WORD: u8 = 133;
/// Those words are texts of their own, this far apart, after the empty one.
pub const WORD_BYTES: u16 = 10;
