//! How hard an Adventure is.

use crate::assets::Text;

pub struct DifficultyInfo {
    pub name: Text,
    /// How many raiders come, and how many together, in eighths of a raid's row.
    eighths: u8,
    /// There is no hunger, a faint costs nothing, and raiders get no tougher and break things half as fast.
    pub is_kind: bool,
}

impl DifficultyInfo {
    /// Its share of `raiders`.
    #[inline(never)]
    pub fn share(&self, raiders: u32) -> u32 {
        (raiders * u32::from(self.eighths)).div_ceil(8)
    }
}

catalog! {
    /// `save/codes.rs` pins their order.
    Difficulty: DifficultyInfo {
        Normal => DifficultyInfo { name: Text::DIFFICULTY_NORMAL, eighths: 8, is_kind: false },
        Gentle => DifficultyInfo { name: Text::DIFFICULTY_GENTLE, eighths: 2, is_kind: true },
        Hard => DifficultyInfo { name: Text::DIFFICULTY_HARD, eighths: 13, is_kind: false },
    }
}
