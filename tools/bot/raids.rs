//! A raid from first to last: the camp that the quest allows by then, the beacon, and trying again.

use super::{Bot, Pace};
use crate::camp::{self, Plan, RADIUS};
use crate::input::X;
use anyhow::{Result, bail, ensure};
use campcraft::app::Screen;
use campcraft::catalog::{Action, Block, Item, Raid};
use campcraft::world::Cell;

const MOST_TRIES: u32 = 8;
/// After so many losses, it builds the next raid's fort.
const TRIES_A_FORT: u32 = 2;
/// What it takes into a raid. The walls are for mending.
pub const KIT: [(u8, Item); 3] = [(120, Item::Arrow), (2, Item::Pie), (6, Item::Wall)];

impl Bot {
    /// From anywhere on the island with a shard or the ember, to free play at dawn.
    pub fn win_raid(&mut self) -> Result<()> {
        let won = self.world().story.raids;
        for losses in 0..MOST_TRIES {
            let plan = self.fortify(Raid::after(won + u32::from(losses >= TRIES_A_FORT)))?;
            self.light_beacon()?;
            self.defend_beacon(&plan, Pace::PERSON)?;
            while self.app().screen == Screen::Ending {
                self.tap(X)?;
            }
            // A swing at a raider who has moved on places what is held, and the doorway may be mended with a wall.
            self.clear_yard()?;
            self.raise(&vec![(Item::Door, self.world().campfire.offset(0, RADIUS))])?;
            if self.world().story.raids > won {
                return self.expect(Screen::Play);
            }
        }
        bail!("lost raid {} {MOST_TRIES} times", won + 1)
    }

    pub fn win_raid_in_first_person(&mut self) -> Result<()> {
        self.switch_view()?;
        self.win_raid()?;
        self.switch_view()
    }

    /// With the shard or the ember, from on the fire.
    pub fn light_beacon(&mut self) -> Result<()> {
        if self.world().story.is_after_dusk() {
            self.sleep()?;
        }
        self.go_to_campfire()?;
        self.hold(if self.count(Item::Shard) > 0 { Item::Shard } else { Item::Ember })?;
        // X would pull a lever that the hero faces.
        let fire = self.world().campfire;
        let is_idle = |cell: &Cell| self.world().grid.block(*cell).info().action == Action::Nothing;
        let ahead = fire.step(self.world().hero.actor.facing);
        self.swing_at([ahead].into_iter().chain(fire.neighbours()).find(is_idle).unwrap_or(ahead))?;
        ensure!(self.world().is_in_raid(), "failed to light the beacon");
        Ok(())
    }

    /// Builds and makes whatever the camp and the bag lack.
    fn fortify(&mut self, fort: Raid) -> Result<Plan> {
        if self.world().story.is_after_dusk() {
            self.sleep()?;
        }
        for settler in self.world().settlers() {
            self.raise(&camp::house(self.world(), settler))?;
            ensure!(self.world().homes[settler].is_whole, "the {settler:?}'s house won't do");
        }
        let plan = camp::fort(fort, self.world().campfire);
        self.gathers(|bot| bot.fetch_from_well(&plan))?;
        if self.world().story.raids > 0 {
            self.obtain(1, Item::IronSword)?;
        }
        self.raise(&plan)?;
        [(1, Item::Bow)].into_iter().chain(KIT).try_for_each(|(count, item)| self.obtain(count, item))?;
        self.clear_yard()?;
        Ok(plan)
    }

    /// Takes all that is solid inside the wall, but the lanterns.
    fn clear_yard(&mut self) -> Result<()> {
        let fire = self.world().campfire;
        for cell in fire.square(RADIUS - 1).filter(|cell| !cell.is_diagonal_to(fire)) {
            while self.world().grid.is_solid(cell) {
                self.walk_to(|world, stand| stand.steps_to(cell) == 1 && stand != world.campfire)?;
                self.take(cell)?;
            }
        }
        Ok(())
    }

    /// Sends the frog for the stone and iron that `plan` lacks.
    fn fetch_from_well(&mut self, plan: &Plan) -> Result<()> {
        let lacks = |block| {
            let is_lacking = |part: &&(Item, Cell)| self.world().grid.block(part.1) != block;
            plan.iter().filter(|part| Some(part.0) == block.info().yields).filter(is_lacking).count() as u8
        };
        let traps = lacks(Block::BoltTrap).saturating_sub(self.count(Item::BoltTrap));
        let spikes = lacks(Block::Spikes).saturating_sub(self.count(Item::Spikes));
        let haul = [(2 * traps, Item::Iron), (2 * traps + spikes, Item::Stone)];
        if haul.iter().any(|&(count, item)| self.count(item) < count) {
            self.use_block(Block::Well)?;
            self.settle()?;
            haul.into_iter().try_for_each(|(count, item)| self.obtain(count, item))?;
            self.go_up()?;
        }
        Ok(())
    }
}
