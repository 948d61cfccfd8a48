//! Every fact that the rules can report, with the sound and the words that answer it.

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
    Drop,
    /// Chips, and the view shakes.
    Jolt,
    /// Chips, and the item flies there from the fletcher.
    Volley,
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

catalog! {
    Event: EventInfo {
        Stepped => sound(Sound::STEP),
        Swung => sound(Sound::SWING),
        Chopped => show(Look::Gain, Sound::CHOP, Text::NOTICE_GAINED),
        Dug => show(Look::Gain, Sound::DIG, Text::NOTICE_GAINED),
        Placed => show(Look::Drop, Sound::PLACE, Text::NONE),
        Crafted => tell(Sound::CRAFT, Text::NOTICE_CRAFTED),
        Bought => tell(Sound::CRAFT, Text::NOTICE_BOUGHT),
        Switched => sound(Sound::CURSOR),
        Read => sound(Sound::CHOOSE),
        Saved => burst(Sound::SAVE, Text::NOTICE_SAVED).news(),

        Opened => sound(Sound::DOOR),
        PulledLever => sound(Sound::LEVER),
        Ate => sound(Sound::EAT),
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
        Spilled => tell(Sound::NONE, Text::NOTICE_SPILLED),
        Found => show(Look::Gain, Sound::PICKUP, Text::NOTICE_GAINED),
        Hurt => show(Look::Jolt, Sound::HURT, Text::NONE),
        /// A monster draws back to strike the hero.
        Loomed => sound(Sound::BOLT),
        Hissed => sound(Sound::HISS),
        Burst => show(Look::Jolt, Sound::BLAST, Text::NONE),
        LevelledUp => burst(Sound::LEVEL_UP, Text::NOTICE_LEVEL).news(),
        Learned => burst(Sound::LEVEL_UP, Text::NOTICE_LEARNED).news(),
        Fainted => sound(Sound::FAINT),
        Woke => tell(Sound::NONE, Text::NOTICE_WOKE).news(),
        /// The same, at no cost.
        Rested => tell(Sound::NONE, Text::NOTICE_RESTED).news(),

        Hopped => sound(Sound::HOP),
        Jumped => sound(Sound::JUMP),
        Lashed => sound(Sound::LASH),
        /// The second player's lash, and what it does to a monster.
        Flicked => sound(Sound::LASH),
        Dazed => burst(Sound::HIT, Text::NONE),
        Reeled => sound(Sound::JUMP),
        Roped => sound(Sound::CHOOSE),
        Crumbled => burst(Sound::DIG, Text::NOTICE_CRUMBLED),
        Caught => burst(Sound::EAT, Text::NOTICE_CAUGHT),
        Croaked => sound(Sound::CROAK),
        /// The first chest of the well, and those after it.
        Treasure => burst(Sound::LEVEL_UP, Text::NONE),
        Looted => burst(Sound::WIN, Text::NONE),

        /// Frog's chest.
        Triumphed => burst(Sound::LEVEL_UP, Text::NONE),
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
        /// An idol makes its offer.
        Tempted => sound(Sound::SPELL),
        Bargained => burst(Sound::SPELL, Text::NONE),
        LostBet => tell(Sound::FAINT, Text::NOTICE_LOST_BET),
        Roared => sound(Sound::ROAR),
        /// The keeper's second stage begins, and its third.
        Hardened => show(Look::Jolt, Sound::ROAR, Text::NOTICE_HARDENED).news(),
        Enraged => show(Look::Jolt, Sound::ROAR, Text::NOTICE_ENRAGED).news(),
        KeeperFell => show(Look::Jolt, Sound::BLAST, Text::NONE),

        Kindled => show(Look::Jolt, Sound::ROAR, Text::NOTICE_KINDLED).news(),
        /// A raid has broken a block.
        Smashed => burst(Sound::CHOP, Text::NONE),
        /// Its number is the beacon's lanterns that are left.
        Snuffed => show(Look::Jolt, Sound::HURT, Text::NOTICE_SNUFFED),
        Volleyed => show(Look::Volley, Sound::BOLT, Text::NONE),
        /// A raid is lost.
        Doused => sound(Sound::FAINT),
        /// Its number is the raids won.
        Repelled => tell(Sound::LEVEL_UP, Text::NOTICE_REPELLED).news(),
        /// The quest's last raid is won.
        Victory => sound(Sound::NONE),
        Baked => tell(Sound::NONE, Text::NOTICE_BAKED).news(),
    }
}
