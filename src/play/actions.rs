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
        let (world, usage) = (&self.world, self.usage(self.world.held));
        let (block, besieged) = (world.grid.block(cell), world.story.is_besieged());
        // The fire is the best place to defend it from, so in a siege X there builds too.
        let busy = usage.is_spent() || besieged && usage != Use::Mine;
        let rests = world.grid.block(world.hero.cell) == Block::Campfire
            && if self.now.hand.pointed { cell == world.hero.cell } else { !busy };
        // A pointer that reached across a room would skip its puzzle.
        let in_reach = world.realm != Realm::Ruins || cell.distance(world.hero.cell) <= 1;
        let offered = if in_reach { block.info().action } else { Action::Nothing };
        match usage {
            Use::Mine if world.realm == Realm::Well && offered == Action::Nothing => Action::Lash,
            Use::Mine if world.realm == Realm::Well => offered,
            _ if world.realm == Realm::Well => Action::Place,
            _ if self.foe_on(cell).is_some() => Action::Fight,
            _ if besieged && (rests || matches!(offered, Action::Descend | Action::Enter)) => Action::Barred,
            _ if rests && self.now.sheltered && world.story.is_after_dusk() => Action::Sleep,
            _ if rests => Action::Save,
            Use::Mine if self.harvest(cell).is_some() && offered == Action::Throw => Action::TakeLever,
            Use::Mine if self.harvest(cell).is_some() => Action::Take,
            _ if offered != Action::Nothing => offered,
            Use::Place(block) if self.fit(cell, block).is_ok() => Action::Place,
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
            // From afar, the pickaxe takes what a monster stands on.
            Some(monster) if self.action() != Action::Take => world.creatures.at(monster).species.info().name,
            _ => world.grid.block(cell).info().name,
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
            Action::Barred => self.report(Event::Besieged),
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
