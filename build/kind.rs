//! What a stretch of bytes holds, which decides where the packer looks for clues.

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Sprites,
    Font,
    Text,
    /// With few paints.
    PlainMap,
    Map,
    Music,
}

impl Kind {
    /// A record as rows x symbols x bits, then eight contexts. The shrinker's `pack/pieces.rs` has the notation.
    /// Each set was found by changing one clue at a time, and keeping what packed smaller.
    pub fn description(self) -> &'static str {
        match self {
            // A record is two rows of pixels and their mask, so the pixel above is 12 or 24 back.
            Self::Sprites => "3x12x2 1,12+row,1+12+13+row,11+24+row,12+23+24+row,12+24+36+row,1+11+12+place,1+12+24+25",
            // The glyph before is 11 bytes back.
            Self::Font => "1x11x8 2+place+2,-,1,1,2+place+2,41+4+5,11,22",
            Self::Text => "1x1x8 -,1+1,2+2+2,1,2+1+2,word+place,1+word+1,word+1",
            // The row above is 50 symbols back in a whole world, and 9 in a room.
            Self::PlainMap => "1x1x4 1,1,2+10,50,50,49+48+3,1+50+51,49+50+19",
            Self::Map => "1x1x6 place,-,1+place,4+11+1,9+9,18+9+36,9+10+1,2+1+3",
            Self::Music => "1x1x8 place,1,1,2,2,3,4,place",
        }
    }
}
