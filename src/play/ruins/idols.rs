//! An idol's bargain, to take or leave.

use crate::catalog::{Bargain, Event, Refusal, Stake};
use crate::play::rules::{fight, rewards};
use crate::play::{Log, Outcome, Request};
use crate::world::{Cell, FULL, Floor, Hero, Vitals, World};

pub(super) fn touch(floor: &mut Floor, log: &mut Log, idol: Cell) {
    floor.idol = idol;
    log.tell(Event::Tempted);
    log.request(Request::OfferBargain);
}

/// What the idol that was last touched offers. Asking again never changes it.
pub fn bargain(world: &World) -> Bargain {
    Bargain::nth((world.floor.idol.index() + world.story.descents as usize) % Bargain::COUNT)
}

/// A refusal costs nothing.
pub fn accept(world: &mut World, log: &mut Log) -> Outcome {
    let (info, hero) = (bargain(world).info(), &mut world.hero);
    let ((price, paid_in), (prize, won_in)) = (info.takes, info.gives);
    let has_all = match won_in {
        Stake::Health => hero.vitals.health == FULL,
        Stake::Experience => hero.vitals.level() == Vitals::TOP_LEVEL,
        _ => false,
    };
    if has_all {
        return Err(Refusal::NoNeed.into());
    }
    let (bag_before, vitals_before) = (hero.bag, hero.vitals);
    change(hero, log, paid_in, -i32::from(price)).map_err(|_| Refusal::TooDear)?;
    let is_lucky = fight::roll_die(&mut world.random) >= info.lucky_face;
    if is_lucky && let Err(refused) = change(hero, log, won_in, prize.into()) {
        hero.bag = bag_before;
        hero.vitals = vitals_before;
        return Err(refused);
    }
    world.grid.clear(world.floor.idol);
    log.show(if is_lucky { Event::Bargained } else { Event::LostBet }, world.floor.idol);
    Ok(())
}

/// Adds `amount`, unless that would leave less than nothing, no health, or more than a stack holds.
fn change(hero: &mut Hero, log: &mut Log, stake: Stake, amount: i32) -> Outcome {
    let vital = match stake {
        Stake::Health => &mut hero.vitals.health,
        Stake::Food => &mut hero.vitals.food,
        Stake::Mana => &mut hero.vitals.mana,
        Stake::Experience => {
            rewards::gain_experience(hero, log, amount as u32);
            return Ok(());
        }
        Stake::Goods(item) => {
            let count = u8::try_from(i32::from(hero.bag[item]) + amount);
            hero.bag[item] = count.map_err(|_| Refusal::StackFull.about(item))?;
            if amount > 0 {
                log.report(Event::Found, item, hero.bag[item], hero.cell());
            }
            return Ok(());
        }
    };
    let left = *vital as i32 + amount;
    if left < (stake == Stake::Health).into() {
        return Err(Refusal::TooDear.into());
    }
    *vital = (left as u32).min(FULL);
    Ok(())
}
