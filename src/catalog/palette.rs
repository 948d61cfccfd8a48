//! The palettes on offer: ours, and Minicraft's four sorted from dark to light.

use crate::assets::Text;
use crate::console::Palette;

/// A place on a palette's ramp.
pub type Color = u8;
pub const INK: Color = 0;
pub const DIM: Color = 1;
pub const MID: Color = 2;
pub const LIGHT: Color = 3;

pub struct ColorsInfo {
    pub name: Text,
    pub palette: Palette,
}

const fn colors(name: Text, palette: Palette) -> ColorsInfo {
    ColorsInfo { name, palette }
}

/// Our own palette changes with the hour and the place. At night, lit ground is amber and the rest is blue.
pub static DUSK_PALETTE: Palette = [0x2a1a33, 0x7a4460, 0xd98a5f, 0xffe3b0];
pub static NIGHT_PALETTE: Palette = [0x0d1026, 0x2b3f70, 0xc48a5c, 0xffecb3];
pub const CAVE_PALETTE: Palette = [0x150f1a, 0x5a4658, 0xa0785a, 0xf5deb0];
/// For each floor of the ruins, and the lair: wall, water, trim and floor.
pub static RUINS_PALETTES: [Palette; 4] = [
    [0x1c1a2e, 0x35669a, 0xb0a090, 0xf3ecd8],
    [0x14241c, 0x2a7080, 0x93b35e, 0xe9f0c4],
    [0x2c1416, 0x3c6294, 0xe08a50, 0xffe4b8],
    [0x22102c, 0x4a58a8, 0xd082a8, 0xfce2e6],
];

catalog! {
    /// `save/codes.rs` pins their order.
    Colors: ColorsInfo {
        Campcraft => colors(Text::TITLE, [0x1f2233, 0x2f6f73, 0x8fbf5a, 0xfbf1c7]),
        Grey => colors(Text::PALETTE_GREY, [0x000000, 0x5d5d5d, 0xb5b5b5, 0xffffff]),
        MistGb => colors(Text::PALETTE_MIST_GB, [0x2d1b00, 0x0e606e, 0x5ab9a8, 0xc4f0c2]),
        Ayy4 => colors(Text::PALETTE_AYY4, [0x00303b, 0xff7777, 0xffce96, 0xf1f2da]),
        Agb => colors(Text::PALETTE_AGB, [0x1e4959, 0x3ba155, 0xa0c76f, 0xebe0b2]),
    }
}
