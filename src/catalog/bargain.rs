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

const fn bargain(offer: Text, takes: (u8, Stake), gives: (u8, Stake), lucky_face: u8) -> BargainInfo {
    BargainInfo { offer, takes, gives, lucky_face }
}

const COINS: Stake = Stake::Goods(Item::Coin);

catalog! {
    Bargain: BargainInfo {
        Blood => bargain(Text::OFFER_BLOOD, (3, Stake::Health), (8, Stake::Experience), 1),
        Spring => bargain(Text::OFFER_SPRING, (6, COINS), (6, Stake::Health), 1),
        Feast => bargain(Text::OFFER_FEAST, (4, Stake::Food), (1, Stake::Goods(Item::Flask)), 1),
        Wager => bargain(Text::OFFER_WAGER, (6, COINS), (15, COINS), 4),
        Dream => bargain(Text::OFFER_DREAM, (5, Stake::Mana), (8, Stake::Goods(Item::Arrow)), 1),
    }
}
