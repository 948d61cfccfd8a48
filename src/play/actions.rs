//! What a fresh X means where it is aimed. The HUD's label and the press both come from `action_at`.

use super::island::{days, raids, settlers};
use super::ruins::loot;
use super::{Log, Outcome, Request, Words, building, errands, fight, items, signals};
use crate::assets::Text;
use crate::catalog::{Action, Block, Event, Item, Names, Refusal, Traits, Use};
use crate::world::{Cell, CreatureId, World};

/// A monster within this many tiles brings the hero's odds up.
const ODDS_RANGE: i32 = 3;
/// The face that the best sword hits on, which is the first of `Text::HITTING_FACES`.
const BEST_FACE: u8 = 2;

/// What a fresh X would do.
pub fn action(world: &World) -> Action {
    action_at(world, world.hero.hand.target)
}

pub fn label(world: &World) -> Words {
    let (hero, info) = (&world.hero, action(world).info());
    let (subject, number) = match info.names {
        Names::Target => (target_name(world), 0),
        Names::Held => (hero.held.info_in(world.realm).name, hero.supply()),
        Names::Odds => {
            let face = usize::from(hero.hitting_face().wrapping_sub(BEST_FACE));
            (Text::HITTING_FACES[face % Text::HITTING_FACES.len()], hero.vitals.level() + 1)
        }
    };
    Words { text: info.text, subject, number }
}

/// The name of what the bracket is on.
pub fn target_name(world: &World) -> Text {
    let cell = world.hero.hand.target;
    match world.creatures.monster_on(cell) {
        // From afar, the pickaxe takes what a monster stands on.
        Some(monster) if action(world) != Action::Take => world.creatures.at(monster).species.info().name,
        _ if action(world) == Action::Talk => {
            settlers::standing_on(world, cell).map_or(Text::NONE, |it| it.info().name)
        }
        _ => world.grid.block(cell).info().name,
    }
}

/// The first that applies.
pub(super) fn action_at(world: &World, cell: Cell) -> Action {
    let (hero, realm) = (&world.hero, world.realm.info());
    let (usage, block) = (hero.held.usage_in(world.realm), world.grid.block(cell));
    let is_besieged = world.siege.is_on;
    // The fire is the best place to defend it from, so in a raid X there builds too.
    let is_busy = usage.is_spent()
        || is_besieged && usage != Use::Mine
        || usage == Use::Kindle && !world.story.is_after_dusk() && raids::has_beacon(world);
    let rests = world.grid.block(hero.cell()) == Block::Campfire
        && if hero.hand.is_pointing { cell == hero.cell() } else { !is_busy };
    // An aim that reached across a room would skip its puzzle.
    let is_in_reach = !realm.has_rooms || cell.steps_to(hero.cell()) <= 1;
    let offered = if is_in_reach { block.info().action } else { Action::Nothing };
    if realm.is_side_on {
        return match usage {
            Use::Mine if offered == Action::Nothing => Action::Lash,
            Use::Mine => offered,
            _ => Action::Place,
        };
    }
    if let Some(foe) = foe_on(world, cell) {
        return match world.creatures.at(foe).species.info().is_armoured {
            false => Action::Fight,
            true if usage == Use::Shoot => Action::Shoot,
            true => Action::Glance,
        };
    }
    // A block in hand still goes down, and the settler steps aside.
    let can_talk = !is_besieged && settlers::standing_on(world, cell).is_some();
    let is_empty_handed = usage == Use::Mine || matches!(usage, Use::Place(_)) && hero.supply() == 0;
    match usage {
        _ if is_empty_handed && hero.hand.is_pointing && errands::is_errand(world, cell) => Action::Go,
        _ if is_besieged && (rests || matches!(offered, Action::Descend | Action::Enter)) => Action::Barred,
        Use::Mine if is_besieged && raids::needs(block) => Action::Barred,
        _ if rests && world.is_sheltered && world.story.is_after_dusk() => Action::Sleep,
        _ if rests => Action::Save,
        Use::Mine if world.grid.harvest(cell).is_some() && offered == Action::Pull => Action::TakeLever,
        Use::Mine if world.grid.harvest(cell).is_some() && !can_talk => Action::Take,
        _ if offered != Action::Nothing => offered,
        Use::Place(block) if building::fit(world, cell, block).is_ok() => Action::Place,
        Use::Kindle if is_besieged => Action::Barred,
        Use::Kindle => Action::Kindle,
        _ if can_talk => Action::Talk,
        Use::Read => Action::Read,
        Use::Eat(_) => Action::Eat,
        Use::Shoot if realm.is_below && !block.is(Traits::GROUND) => Action::ShootAt,
        Use::Shoot => Action::Shoot,
        Use::Cast(_) => Action::Cast,
        Use::Uncork => Action::Uncork,
        // The name of a thing in the ruins is a hint, and matters more.
        _ if is_fight_near(world) && (!realm.has_rooms || block.is(Traits::GROUND)) => Action::Brace,
        _ => Action::Nothing,
    }
}

/// The monster on `cell`, if that is within a sword's reach.
fn foe_on(world: &World, cell: Cell) -> Option<CreatureId> {
    world.creatures.monster_on(cell).filter(|_| cell.steps_to(world.hero.cell()) <= 1)
}

fn is_fight_near(world: &World) -> bool {
    world.creatures.monsters().any(|monster| {
        let cell = monster.actor.cell;
        cell.box_distance(world.hero.cell()) <= ODDS_RANGE
            && world.is_awake(cell)
            && !monster.species.info().is_armoured
    })
}

/// Does anything that is not `Action::is_work`.
pub(super) fn perform(world: &mut World, log: &mut Log, action: Action, cell: Cell) -> Outcome {
    match action {
        Action::Fight | Action::Glance => {
            if let Some(foe) = foe_on(world, cell) {
                fight::fight(world, log, foe, fight::First::Hero);
            }
        }
        Action::Barred => return Err(Refusal::Besieged.into()),
        Action::Save | Action::Sleep => return days::rest(world, log, action == Action::Sleep),
        Action::Pull => signals::pull_lever(world, log, cell),
        Action::Trade => {
            log.tell(Event::Greeted);
            log.request(Request::Trade);
        }
        Action::Talk => settlers::talk(world, log, cell),
        Action::Descend => log.tell(Event::Descended),
        Action::Enter if world.hero.bag[Item::Key] == 0 => return Err(Refusal::Locked.into()),
        Action::Enter if world.story.has_shard() && !world.is_below() => return Err(Refusal::Sealed.into()),
        Action::Enter => log.tell(Event::Entered),
        Action::Open => return loot::open(world, log, cell),
        Action::Kindle => return raids::kindle(world, log),
        Action::Read => {
            log.tell(Event::Read);
            log.request(Request::Read);
        }
        _ => return items::use_held(world, log),
    }
    Ok(())
}
