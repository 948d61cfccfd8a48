//! How the hero is.

use bytemuck::Zeroable;

/// The most health, food or mana.
pub const FULL: u32 = 6;
/// The experience at which each level after the first begins.
const LEVELS: [u8; 4] = [4, 12, 28, 60];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
pub struct Vitals {
    pub health: u32,
    pub food: u32,
    pub mana: u32,
    /// The levels of all monsters beaten, up to 255.
    pub experience: u32,
}

impl Vitals {
    pub const FRESH: Self = Self { health: FULL, food: FULL, mana: FULL, experience: 0 };

    pub const TOP_LEVEL: u32 = LEVELS.len() as u32 + 1;

    /// From 1 to 5. It is also how many dice the hero rolls.
    pub fn level(&self) -> u32 {
        1 + LEVELS.iter().filter(|&&start| self.experience >= start.into()).count() as u32
    }
}

/// Tops up health, food or mana, and tells whether there was room for any.
#[inline(never)]
pub fn refill(vital: &mut u32, amount: u32) -> bool {
    let had_room = *vital < FULL;
    *vital = (*vital + amount).min(FULL);
    had_room
}
