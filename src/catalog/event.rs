//! Everything that can happen, with the sound and the words that answer it.

use crate::assets::{Sound, Text};

pub struct EventInfo {
    /// `{$}` is the name of the event's item, and `{#}` how many of it the bag holds.
    pub notice: Text,
    pub sound: Sound,
    /// Chips fly from the event's cell.
    pub chips: bool,
}

const fn tell(sound: Sound, notice: Text) -> EventInfo {
    EventInfo { notice, sound, chips: false }
}

const fn sound(sound: Sound) -> EventInfo {
    tell(sound, Text::NONE)
}

const fn burst(sound: Sound, notice: Text) -> EventInfo {
    EventInfo { notice, sound, chips: true }
}

const fn refusal(reason: Text) -> EventInfo {
    tell(Sound::REFUSE, reason)
}

catalog! {
    Event: EventInfo {
        Stepped => sound(Sound::STEP),
        Swung => sound(Sound::SWING),
        Chopped => burst(Sound::CHOP, Text::NOTICE_GAINED),
        Dug => burst(Sound::DIG, Text::NOTICE_GAINED),
        Placed => burst(Sound::PLACE, Text::NONE),
        Crafted => tell(Sound::CRAFT, Text::NOTICE_CRAFTED),
        Switched => sound(Sound::CURSOR),
        /// The hero asks for the map or the guide.
        Read => sound(Sound::CHOOSE),
        /// The hero asks for a save.
        Rested => sound(Sound::NONE),
        Saved => burst(Sound::SAVE, Text::NOTICE_SAVED),

        NothingToTake => refusal(Text::REFUSAL_NOTHING_TO_TAKE),
        StackFull => refusal(Text::REFUSAL_STACK_FULL),
        NoneLeft => refusal(Text::REFUSAL_NONE_LEFT),
        Occupied => refusal(Text::REFUSAL_OCCUPIED),
        HeroInTheWay => refusal(Text::REFUSAL_HERO_IN_THE_WAY),
        Lacking => refusal(Text::REFUSAL_LACKING),
        WrongCode => refusal(Text::REFUSAL_WRONG_CODE),
        NoAdventure => refusal(Text::REFUSAL_NO_ADVENTURE),
    }
}
