//! Every reason for which the rules say no.

use super::Item;
use crate::assets::Text;

catalog! {
    /// With its words, where `{$}` is the item that it is about.
    Refusal: Text {
        NothingToTake => Text::REFUSAL_NOTHING_TO_TAKE,
        StackFull => Text::REFUSAL_STACK_FULL,
        /// The stack is full, and a hold would throw the block away.
        Overfull => Text::REFUSAL_OVERFULL,
        TooFar => Text::REFUSAL_TOO_FAR,
        NoWay => Text::REFUSAL_NO_WAY,
        NotHere => Text::REFUSAL_NOT_HERE,
        NoneLeft => Text::REFUSAL_NONE_LEFT,
        Occupied => Text::REFUSAL_OCCUPIED,
        HeroInTheWay => Text::REFUSAL_HERO_IN_THE_WAY,
        Lacking => Text::REFUSAL_LACKING,
        WrongCode => Text::REFUSAL_WRONG_CODE,
        Protected => Text::REFUSAL_PROTECTED,
        TooManyFixtures => Text::REFUSAL_TOO_MANY_FIXTURES,
        NotAtCampfire => Text::REFUSAL_NOT_AT_CAMPFIRE,
        Threatened => Text::REFUSAL_THREATENED,
        NoNeed => Text::REFUSAL_NO_NEED,
        NoMana => Text::REFUSAL_NO_MANA,
        Passive => Text::REFUSAL_PASSIVE,
        TooHard => Text::REFUSAL_TOO_HARD,
        Carrying => Text::REFUSAL_CARRYING,
        Stuck => Text::REFUSAL_STUCK,
        NoKey => Text::REFUSAL_NO_KEY,
        Shrugged => Text::REFUSAL_SHRUGGED,
        TooDear => Text::REFUSAL_TOO_DEAR,
        NoBeacon => Text::REFUSAL_NO_BEACON,
        TooLate => Text::REFUSAL_TOO_LATE,
        NoRoom => Text::REFUSAL_NO_ROOM,
        InRaid => Text::REFUSAL_IN_RAID,
        TakesAHold => Text::REFUSAL_TAKES_A_HOLD,
        Winded => Text::REFUSAL_WINDED,
        Locked => Text::REFUSAL_LOCKED,
        Sealed => Text::REFUSAL_SEALED,
        Unreachable => Text::REFUSAL_UNREACHABLE,
        AskTheFletcher => Text::REFUSAL_UNTAUGHT,
        AskTheSmith => Text::REFUSAL_UNFORGED,
    }
}

/// A refusal, and the item that it is about. Aligned, it is returned as one number and not through memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
#[repr(align(2))]
pub struct Refused {
    pub reason: Refusal,
    pub item: Item,
}

impl Refusal {
    pub const fn about(self, item: Item) -> Refused {
        Refused { reason: self, item }
    }
}

impl From<Refusal> for Refused {
    /// For words that name no item.
    fn from(reason: Refusal) -> Self {
        reason.about(Item::Pickaxe)
    }
}
