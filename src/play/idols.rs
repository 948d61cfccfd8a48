//! The ruins' random events: an idol's bargain, to take or leave.

use super::{Game, fight::FACES};
use crate::catalog::{Bargain, Event, Item, Stake};
use crate::world::{Cell, FULL, Vitals};

impl Game {
    pub(super) fn tempt(&mut self, idol: Cell) {
        self.now.idol = idol;
        self.report_number(Event::Tempted, Item::Coin, self.bargain() as u8, idol);
    }

    /// What the idol that was last touched offers. Asking again never changes it.
    pub fn bargain(&self) -> Bargain {
        Bargain::nth((self.now.idol.index() + self.world.story.descents as usize) % Bargain::COUNT)
    }

    pub fn accept_bargain(&mut self) {
        let (info, idol) = (self.bargain().info(), self.now.idol);
        let before = (self.world.bag, self.world.vitals);
        let has_all = match info.gives.1 {
            Stake::Health => before.1.health == FULL,
            Stake::Experience => before.1.level() == Vitals::TOP_LEVEL,
            _ => false,
        };
        if has_all {
            return self.report(Event::NoNeed);
        }
        if !self.change(info.takes.1, -i32::from(info.takes.0)) {
            return self.report(Event::TooDear);
        }
        let lucky = self.world.random.below(FACES) + 1 >= info.lucky_face.into();
        if lucky && !self.change(info.gives.1, info.gives.0.into()) {
            (self.world.bag, self.world.vitals) = before;
            return;
        }
        self.world.grid.clear(idol);
        self.report_on(if lucky { Event::Bargained } else { Event::LostBet }, idol);
    }

    /// Adds `amount`, unless that would leave less than nothing, no health, or more than a stack holds.
    fn change(&mut self, stake: Stake, amount: i32) -> bool {
        let vitals = &mut self.world.vitals;
        let vital = match stake {
            Stake::Health => &mut vitals.health,
            Stake::Food => &mut vitals.food,
            Stake::Mana => &mut vitals.mana,
            Stake::Experience => {
                self.gain_experience(amount as u32);
                return true;
            }
            Stake::Goods(item) => {
                let count = u8::try_from(i32::from(self.world.bag[item]) + amount);
                self.world.bag[item] = count.unwrap_or(self.world.bag[item]);
                if amount > 0 {
                    self.report_about(if count.is_ok() { Event::Found } else { Event::StackFull }, item);
                }
                return count.is_ok();
            }
        };
        let left = *vital as i32 + amount;
        let allowed = left >= (stake == Stake::Health).into();
        if allowed {
            *vital = (left as u32).min(FULL);
        }
        allowed
    }
}
