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
    /// Each context is how far back its bytes are, or `-` for none. `1+1` is `1` with weights of its own.
    pub fn contexts(self) -> &'static str {
        match self {
            // The row above is 3 bytes back, and the pair above it 9.
            Self::Sprites => "-,1,3,9,2,6+3",
            // The glyph before is 11 bytes back.
            Self::Font => "-,1,11,4+6,1+11,2",
            Self::Text => "-,1,1+2,1+2+3,2,1+1",
            // The row above is 50 bytes back in a whole world, and 9 in a room.
            Self::Maps => "-,1,50,1+51+100,9,1+2+50",
            Self::Music => "-,1,2,1+1,2+2,4",
        }
    }
}
