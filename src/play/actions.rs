//! What a fresh X means where it is aimed. The HUD's label and the press both come from `action_at`.

use super::island::{self, days, settlers};
use super::rules::hand::{self, Landing, Stroke};
use super::rules::{actions, building, fight, items, signals};
use super::{Log, Outcome, Request, raid, ruins, well};
use crate::assets::{Text, Words};
use crate::catalog::{Action, Block, Event, Item, Names, Realm, Refusal};
use crate::world::{Cell, World};

/// The face that the best sword hits on, which is the first of `Text::HITTING_FACES`.
const BEST_FACE: u8 = 2;

/// What a fresh X would do.
pub fn action(world: &World) -> Action {
    action_at(world, world.hero.hand.target)
}

fn action_at(world: &World, cell: Cell) -> Action {
    match world.realm {
        Realm::Classic | Realm::Island => island::action_at(world, cell),
        Realm::Raid => raid::action_at(world, cell),
        Realm::Well | Realm::Frog => well::action_at(world, cell),
        Realm::Ruins => ruins::action_at(world, cell),
    }
}

/// Says why `action` would not work, if it would not.
fn check(world: &World, action: Action, cell: Cell) -> Outcome {
    let (hero, block) = (&world.hero, world.grid.block(cell));
    let refusal = match action {
        Action::Barred => Refusal::InRaid,
        Action::Fight if fight::is_winded(hero) => Refusal::Winded,
        Action::Save | Action::Sleep if let Some(refusal) = days::save_refusal(world) => refusal,
        Action::Enter if hero.bag[Item::Key] == 0 => Refusal::Locked,
        Action::Enter if world.story.has_shard() && !world.is_below() => Refusal::Sealed,
        Action::Open if block == Block::Lock && world.floor.keys == 0 => Refusal::NoKey,
        Action::Take
            if block.info().yields.is_some_and(|mut it| !building::stow(&mut { hero.bag }, block, &mut it)) =>
        {
            Refusal::StackFull
        }
        Action::Kindle => return raid::check_beacon(world),
        _ if Action::WITH_HELD.holds(action) => return items::check_held(world),
        _ => return Ok(()),
    };
    Err(refusal.into())
}

/// If X would be refused, only the name of what it is about.
pub fn label(world: &World) -> Words {
    let (hero, action) = (&world.hero, action(world));
    let info = action.info();
    let (subject, number) = match info.names {
        Names::Target => (target_name(world, action), 0),
        Names::Held => (hero.held.info_in(world.realm).name, hero.supply()),
        Names::Odds => {
            let face = usize::from(hero.hitting_face().wrapping_sub(BEST_FACE));
            (Text::HITTING_FACES[face % Text::HITTING_FACES.len()], hero.vitals.level() + 1)
        }
    };
    if check(world, action, hero.hand.target).is_ok() { info.text } else { Text::ACTION_NOTHING }
        .about(subject)
        .counting(number)
}

/// The name of what the bracket is on, where X means `action`.
pub fn target_name(world: &World, action: Action) -> Text {
    let cell = world.hero.hand.target;
    match world.creatures.monster_on(cell) {
        // From afar, the pickaxe takes what a monster stands on.
        Some(monster) if action != Action::Take => world.creatures.at(monster).species.info().name,
        _ if action == Action::Talk => world.settler_on(cell).map_or(Text::NONE, |it| it.info().name),
        _ => world.grid.block(cell).info().name,
    }
}

/// Whether a walk that has ended at `cell` goes on to use what is there.
pub(super) fn is_worth_a_swing(world: &World, cell: Cell) -> bool {
    !action_at(world, cell).is_work()
}

/// The hand has come down on its tile.
pub(super) fn strike(world: &mut World, log: &mut Log, stroke: Stroke) {
    let cell = world.hero.hand.struck;
    if stroke == Stroke::Swing {
        let action = action_at(world, cell);
        match hand::land(&mut world.hero, action) {
            Landing::Nothing => return,
            Landing::Use => {
                let outcome = perform(world, log, action, cell);
                return log.note(outcome);
            }
            Landing::Work => {}
        }
    }
    let objection = if world.realm == Realm::Raid { raid::objection(world, cell) } else { None };
    hand::work(world, log, stroke, objection);
}

/// Does anything that is not `Action::is_work`.
fn perform(world: &mut World, log: &mut Log, action: Action, cell: Cell) -> Outcome {
    check(world, action, cell)?;
    match action {
        Action::Fight | Action::Glance => {
            if let Some(foe) = actions::foe_on(world, cell) {
                fight::fight(world, log, foe, fight::First::Hero);
            }
        }
        Action::Save | Action::Sleep => days::rest(world, log, action == Action::Sleep),
        Action::Pull => signals::pull_lever(world, log, cell),
        Action::Trade => {
            log.tell(Event::Greeted);
            log.request(Request::Trade);
        }
        Action::Talk => settlers::talk(world, log, cell),
        Action::Descend => log.tell(Event::Descended),
        Action::Enter => log.tell(Event::Entered),
        Action::Open => return ruins::loot::open(world, log, cell),
        Action::PullBack => ruins::rooms::pull_back(world, log),
        Action::Kindle => raid::kindle(world, log),
        Action::Read => {
            log.tell(Event::Read);
            log.request(Request::Read);
        }
        _ => items::use_held(world, log),
    }
    Ok(())
}
