//! What a fresh X means where it is aimed, and who carries that out.

use super::Game;
use crate::assets::Text;
use crate::catalog::{Action, Block, Event, Item, Realm, Use};
use crate::world::{Cell, CreatureId};

impl Game {
    /// What a fresh X would do.
    pub fn action(&self) -> Action {
        self.action_at(self.now.hand.target)
    }

    /// The first that applies.
    pub(super) fn action_at(&self, cell: Cell) -> Action {
        let world = &self.world;
        // The fire is the best place to defend it from, so there X uses what is held.
        let on_campfire = world.grid.block(world.hero.cell) == Block::Campfire
            && (world.held == Item::Pickaxe || !world.story.is_besieged());
        let rest = if self.now.sheltered && world.story.is_after_dusk() { Action::Sleep } else { Action::Save };
        // A pointer that reached across a room would skip its puzzle.
        let in_reach = world.realm != Realm::Ruins || cell.distance(world.hero.cell) <= 1;
        let offered = if in_reach { world.grid.block(cell).info().action } else { Action::Nothing };
        match self.usage(world.held) {
            Use::Mine if world.realm == Realm::Well && offered == Action::Nothing => Action::Lash,
            Use::Mine if world.realm == Realm::Well => offered,
            _ if world.realm == Realm::Well => Action::Place,
            _ if self.foe_on(cell).is_some() => Action::Fight,
            _ if on_campfire && !self.now.hand.pointed => rest,
            Use::Mine if self.harvest(cell).is_some() && !(on_campfire && cell == world.hero.cell) => Action::Take,
            _ if offered != Action::Nothing => offered,
            Use::Place(block) if self.fit(cell, block).is_ok() => Action::Place,
            _ if on_campfire => rest,
            Use::Kindle => Action::Kindle,
            Use::Read => Action::Read,
            Use::Eat(_) => Action::Eat,
            Use::Shoot => Action::Shoot,
            Use::Cast(_) => Action::Cast,
            Use::Uncork => Action::Uncork,
            _ => Action::Nothing,
        }
    }

    /// The name of what the bracket is on.
    pub fn target_name(&self) -> Text {
        let (world, cell) = (&self.world, self.now.hand.target);
        match world.creatures.monster_on(cell) {
            Some(monster) => world.creatures.at(monster).species.info().name,
            None => world.grid.block(cell).info().name,
        }
    }

    /// The monster on `cell`, if that is within a sword's reach.
    fn foe_on(&self, cell: Cell) -> Option<CreatureId> {
        self.world.creatures.monster_on(cell).filter(|_| cell.distance(self.world.hero.cell) <= 1)
    }

    /// Does anything but mining and placing, which a hold can repeat.
    pub(super) fn perform(&mut self, action: Action, cell: Cell) {
        match action {
            Action::Fight => self.foe_on(cell).into_iter().for_each(|foe| self.fight(foe, true)),
            Action::Save | Action::Sleep | Action::Descend | Action::Enter if self.world.story.is_besieged() => {
                self.report(Event::Besieged)
            }
            Action::Save | Action::Sleep => self.rest(action == Action::Sleep),
            Action::Throw => self.throw_lever(cell),
            Action::Trade => self.report(Event::Greeted),
            Action::Descend => self.report(Event::Descended),
            Action::Enter => self.report(if self.world.bag[Item::Key] > 0 { Event::Entered } else { Event::Locked }),
            Action::Open => self.open(cell),
            Action::Kindle => self.kindle(),
            Action::Read => self.report(Event::Read),
            _ => self.use_held(),
        }
    }
}
