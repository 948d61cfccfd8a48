//! What a fresh X can do.

use super::run;
use crate::assets::Text;

/// What the `{$}` and `{#}` of an action's words stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    /// What is aimed at.
    Target,
    /// The held item, and its supply.
    Held,
    /// The face that hits, and how many dice are rolled.
    Odds,
}

pub struct ActionInfo {
    /// The HUD's label.
    pub text: Text,
    pub names: Names,
}

const fn at_target(text: Text) -> ActionInfo {
    ActionInfo { text, names: Names::Target }
}

const fn with_held(text: Text) -> ActionInfo {
    ActionInfo { text, names: Names::Held }
}

const fn with_odds(text: Text) -> ActionInfo {
    ActionInfo { text, names: Names::Odds }
}

catalog! {
    Action: ActionInfo {
        Nothing => at_target(Text::ACTION_NOTHING),
        /// Nothing, with a fight a few steps away.
        Brace => with_odds(Text::HINT_ODDS),
        Fight => with_odds(Text::ACTION_FIGHT),
        /// A blow at a monster that dice can't hurt.
        Glance => at_target(Text::ACTION_NOTHING),
        Save => at_target(Text::ACTION_SAVE),
        Sleep => at_target(Text::ACTION_SLEEP),
        /// What a raid forbids: a save, a way down, or taking the fire or a fixture.
        Barred => at_target(Text::ACTION_NOTHING),

        /// Walk to the tile that is pointed at.
        Go => at_target(Text::ACTION_GO),
        Pull => at_target(Text::ACTION_PULL),
        Trade => at_target(Text::ACTION_TRADE),
        Talk => at_target(Text::ACTION_TALK),
        Descend => at_target(Text::ACTION_DESCEND),
        Enter => at_target(Text::ACTION_ENTER),
        Open => at_target(Text::ACTION_OPEN),
        /// Undo the last push of a boulder.
        PullBack => at_target(Text::ACTION_PULL_BACK),
        Lash => at_target(Text::ACTION_LASH),

        Take => at_target(Text::ACTION_TAKE),
        TakeLever => at_target(Text::ACTION_TAKE_LEVER),
        /// A raid's `Take`, of what the player has built.
        Wrest => at_target(Text::ACTION_WREST),
        Read => with_held(Text::ACTION_READ),
        Place => with_held(Text::ACTION_PLACE),
        Eat => with_held(Text::ACTION_EAT),
        Shoot => with_held(Text::ACTION_SHOOT),
        /// A shot at something below ground, where a name is a hint.
        ShootAt => at_target(Text::ACTION_SHOOT_AT),
        Cast => with_held(Text::ACTION_CAST),
        Uncork => with_held(Text::ACTION_UNCORK),
        Kindle => with_held(Text::ACTION_KINDLE),
    }
}

impl Action {
    run! {
        /// These spend something for the held item.
        pub WITH_HELD: Action = [Place, Eat, Shoot, ShootAt, Cast, Uncork]
    }

    /// This if it is something, or else the `next` in a list.
    #[inline(always)]
    pub fn or(self, next: impl FnOnce() -> Self) -> Self {
        if self == Self::Nothing { next() } else { self }
    }

    #[inline(always)]
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::Nothing }
    }

    pub fn is_idle(self) -> bool {
        matches!(self, Self::Nothing | Self::Brace)
    }

    /// Whether it mines or places, or tries to. Only that goes on along a line while the button is held.
    pub fn is_work(self) -> bool {
        matches!(self, Self::Nothing | Self::Brace | Self::Take | Self::TakeLever | Self::Wrest | Self::Place)
    }
}
