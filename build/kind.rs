//! What a stretch of bytes holds, which decides where the packer looks for clues.

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Sprites,
    Font,
    Text,
    Maps,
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
            Self::Font => "1x11x8 -,-,1,1,2+place,4,11,22",
            Self::Text => "1x1x8 -,1,2,3,1+1+2,1+word,1+word,word+word",
            // The row above is 50 bytes back in a whole world, and 9 in a room.
            Self::Maps => "1x1x6 -,-,1,9,1+10,50,1+50,49+51",
            Self::Music => "1x1x8 -,1,1,2,2,3,4+place,place",
        }
    }
}
