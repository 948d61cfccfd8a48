//! Everything that can happen, with the sound and the words that answer it.

use crate::assets::{Sound, Text};

/// What is seen at an event's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Zeroable)]
#[repr(u8)]
pub enum Look {
    Nothing,
    Chips,
    /// Chips, and the item flies to the bag.
    Gain,
    /// The item drops into place.
    Settle,
    /// Chips, and the view shakes.
    Jolt,
}

pub struct EventInfo {
    /// `{$}` is the name of the event's item, and `{#}` its number: as a rule, how many of the item the bag holds.
    pub notice: Text,
    pub sound: Sound,
    pub look: Look,
    /// Its notice has a line of its own, which no other takes before it has been read.
    pub is_news: bool,
}

impl EventInfo {
    const fn news(self) -> Self {
        Self { is_news: true, ..self }
    }
}

const fn tell(sound: Sound, notice: Text) -> EventInfo {
    show(Look::Nothing, sound, notice)
}

const fn sound(sound: Sound) -> EventInfo {
    tell(sound, Text::NONE)
}

const fn burst(sound: Sound, notice: Text) -> EventInfo {
    show(Look::Chips, sound, notice)
}

const fn show(look: Look, sound: Sound, notice: Text) -> EventInfo {
    EventInfo { notice, sound, look, is_news: false }
}

const fn refusal(reason: Text) -> EventInfo {
    tell(Sound::REFUSE, reason)
}

catalog! {
    Event: EventInfo {
        Stepped => sound(Sound::STEP),
        Swung => sound(Sound::SWING),
        Chopped => show(Look::Gain, Sound::CHOP, Text::NOTICE_GAINED),
        Dug => show(Look::Gain, Sound::DIG, Text::NOTICE_GAINED),
        Placed => show(Look::Settle, Sound::PLACE, Text::NONE),
        Crafted => tell(Sound::CRAFT, Text::NOTICE_CRAFTED),
        Bought => tell(Sound::CRAFT, Text::NOTICE_BOUGHT),
        Switched => sound(Sound::CURSOR),
        /// The hero asks for the map or the guide.
        Read => sound(Sound::CHOOSE),
        /// The hero asks for a save.
        Rested => sound(Sound::NONE),
        Saved => burst(Sound::SAVE, Text::NOTICE_SAVED).news(),
        /// The player asks for the title.
        Quitting => sound(Sound::NONE),

        Opened => sound(Sound::DOOR),
        Threw => sound(Sound::LEVER),
        Ate => sound(Sound::EAT),
        /// The hero asks to see the trader's goods.
        Greeted => sound(Sound::CHOOSE),
        Descended => sound(Sound::CHOOSE),
        Reached => sound(Sound::GOAL),
        Sheltered => tell(Sound::NONE, Text::NOTICE_SHELTERED).news(),
        Dusk => tell(Sound::DUSK, Text::NOTICE_DUSK).news(),
        Slept => sound(Sound::NONE),
        Dawn => sound(Sound::NONE),
        /// A save that nobody asked for could not be made.
        SaveSkipped => tell(Sound::NONE, Text::NOTICE_SAVE_SKIPPED).news(),
        Pitched => tell(Sound::NONE, Text::NOTICE_PITCHED).news(),

        Shot => sound(Sound::SHOOT),
        Cast => burst(Sound::SPELL, Text::NONE),
        Uncorked => show(Look::Jolt, Sound::BLAST, Text::NONE),
        Wounded => burst(Sound::HIT, Text::NONE),
        /// Its number is the coins won.
        Won => show(Look::Gain, Sound::WIN, Text::NOTICE_WON),
        /// Its number is the coins that the purse had no room for.
        Spilled => tell(Sound::NONE, Text::NOTICE_SPILLED).news(),
        Found => show(Look::Gain, Sound::PICKUP, Text::NOTICE_GAINED),
        Hurt => show(Look::Jolt, Sound::HURT, Text::NONE),
        Hissed => sound(Sound::HISS),
        Burst => show(Look::Jolt, Sound::BLAST, Text::NONE),
        LevelledUp => burst(Sound::LEVEL_UP, Text::NOTICE_LEVEL).news(),
        Learned => burst(Sound::LEVEL_UP, Text::NOTICE_LEARNED).news(),
        Fainted => sound(Sound::FAINT),
        Woke => tell(Sound::NONE, Text::NOTICE_WOKE).news(),

        Hopped => sound(Sound::HOP),
        Jumped => sound(Sound::JUMP),
        Lashed => sound(Sound::LASH),
        Pulled => sound(Sound::JUMP),
        /// The frog asks for the way home.
        Roped => sound(Sound::CHOOSE),
        Crumbled => burst(Sound::DIG, Text::NOTICE_CRUMBLED),
        Caught => burst(Sound::EAT, Text::NOTICE_CAUGHT),
        Croaked => sound(Sound::CROAK),
        /// The first chest of the well, and those after it.
        Treasure => burst(Sound::LEVEL_UP, Text::NONE),
        Looted => burst(Sound::WIN, Text::NONE),

        /// The hero takes the stairs.
        Entered => sound(Sound::DOOR),
        Pushed => sound(Sound::PUSH),
        Splashed => burst(Sound::SPLASH, Text::NONE),
        Shattered => burst(Sound::CHOP, Text::NONE),
        Trampled => burst(Sound::SWING, Text::NONE),
        Warped => burst(Sound::WARP, Text::NONE),
        Fired => sound(Sound::BOLT),
        Summoned => burst(Sound::BOLT, Text::NONE),
        Unlocked => burst(Sound::LEVER, Text::NONE),
        Drank => burst(Sound::EAT, Text::NONE),
        GotKey => tell(Sound::PICKUP, Text::NOTICE_KEY).news(),
        GotBow => tell(Sound::WIN, Text::NOTICE_BOW).news(),
        Restocked => tell(Sound::PICKUP, Text::NOTICE_GAINED),
        /// An idol makes its offer, whose row is the event's number.
        Tempted => sound(Sound::SPELL),
        Bargained => burst(Sound::SPELL, Text::NONE),
        LostBet => tell(Sound::FAINT, Text::NOTICE_LOST_BET),
        Roared => sound(Sound::ROAR),
        /// Its number is 1 if it leaves the ember.
        KeeperFell => show(Look::Jolt, Sound::BLAST, Text::NONE),

        BeaconBuilt => sound(Sound::NONE),
        Kindled => show(Look::Jolt, Sound::ROAR, Text::NOTICE_KINDLED).news(),
        Doused => burst(Sound::FAINT, Text::NOTICE_DOUSED).news(),
        Victory => sound(Sound::NONE),

        NothingToTake => refusal(Text::REFUSAL_NOTHING_TO_TAKE),
        StackFull => refusal(Text::REFUSAL_STACK_FULL),
        /// The stack is full, and a hold would throw the block away.
        Overfull => refusal(Text::REFUSAL_OVERFULL),
        TooFar => refusal(Text::REFUSAL_TOO_FAR),
        NotHere => refusal(Text::REFUSAL_NOT_HERE),
        NoneLeft => refusal(Text::REFUSAL_NONE_LEFT),
        Occupied => refusal(Text::REFUSAL_OCCUPIED),
        HeroInTheWay => refusal(Text::REFUSAL_HERO_IN_THE_WAY),
        Lacking => refusal(Text::REFUSAL_LACKING),
        WrongCode => refusal(Text::REFUSAL_WRONG_CODE),
        Protected => refusal(Text::REFUSAL_PROTECTED),
        TooManyFixtures => refusal(Text::REFUSAL_TOO_MANY_FIXTURES),
        NotAtCampfire => refusal(Text::REFUSAL_NOT_AT_CAMPFIRE),
        Threatened => refusal(Text::REFUSAL_THREATENED),
        NoNeed => refusal(Text::REFUSAL_NO_NEED),
        NoMana => refusal(Text::REFUSAL_NO_MANA),
        Passive => refusal(Text::REFUSAL_PASSIVE),
        TooHard => refusal(Text::REFUSAL_TOO_HARD),
        Carrying => refusal(Text::REFUSAL_CARRYING),
        Stuck => refusal(Text::REFUSAL_STUCK),
        NoKey => refusal(Text::REFUSAL_NO_KEY),
        Shrugged => refusal(Text::REFUSAL_SHRUGGED),
        TooDear => refusal(Text::REFUSAL_TOO_DEAR),
        NoBeacon => refusal(Text::REFUSAL_NO_BEACON),
        TooLate => refusal(Text::REFUSAL_TOO_LATE),
        Besieged => refusal(Text::REFUSAL_BESIEGED),
        Locked => refusal(Text::REFUSAL_LOCKED),
    }
}
