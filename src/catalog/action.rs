//! What a fresh X can do.

use crate::assets::Text;

catalog! {
    /// With the HUD's words for it, where `{#}` is the held item's supply. `{$}` names what is aimed at or, after
    /// `Take`, what is held.
    Action: Text {
        Nothing => Text::ACTION_NOTHING,
        Fight => Text::ACTION_FIGHT,
        Save => Text::ACTION_SAVE,
        Sleep => Text::ACTION_SLEEP,
        /// A save or a way down, while the beacon burns.
        Barred => Text::REFUSAL_BESIEGED,

        Throw => Text::ACTION_THROW,
        Trade => Text::ACTION_TRADE,
        Descend => Text::ACTION_DESCEND,
        Enter => Text::ACTION_ENTER,
        Open => Text::ACTION_OPEN,
        Lash => Text::ACTION_LASH,

        TakeLever => Text::ACTION_TAKE_LEVER,
        Take => Text::ACTION_TAKE,
        Place => Text::ACTION_PLACE,
        Read => Text::ACTION_READ,
        Eat => Text::ACTION_EAT,
        Shoot => Text::ACTION_SHOOT,
        Cast => Text::ACTION_CAST,
        Uncork => Text::ACTION_UNCORK,
        Kindle => Text::ACTION_KINDLE,
    }
}
