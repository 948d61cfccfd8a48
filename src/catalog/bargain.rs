//! What the idols of the ruins offer.

use super::Item;
use crate::assets::Text;

/// Something of the hero's that a bargain takes or gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Health,
    Food,
    Mana,
    Experience,
    Goods(Item),
}

pub struct BargainInfo {
    pub offer: Text,
    pub takes: (u8, Stake),
    pub gives: (u8, Stake),
    /// It pays only on this face of a die or a higher one.
    pub lucky_face: u8,
}

/// A die always shows this or more.
const ANY_FACE: u8 = 1;
const COINS: Stake = Stake::Goods(Item::Coin);

catalog! {
    Bargain: BargainInfo {
        Blood => BargainInfo { offer: Text::OFFER_BLOOD, takes: (3, Stake::Health), gives: (8, Stake::Experience), lucky_face: ANY_FACE },
        Spring => BargainInfo { offer: Text::OFFER_SPRING, takes: (6, COINS), gives: (6, Stake::Health), lucky_face: ANY_FACE },
        Feast => BargainInfo { offer: Text::OFFER_FEAST, takes: (4, Stake::Food), gives: (1, Stake::Goods(Item::Flask)), lucky_face: ANY_FACE },
        Wager => BargainInfo { offer: Text::OFFER_WAGER, takes: (6, COINS), gives: (15, COINS), lucky_face: 4 },
        Dream => BargainInfo { offer: Text::OFFER_DREAM, takes: (5, Stake::Mana), gives: (8, Stake::Goods(Item::Arrow)), lucky_face: ANY_FACE },
    }
}
