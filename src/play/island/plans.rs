//! The marks for the shelter's ring and the beacon's lanterns, and what stands in their way.

use crate::catalog::{Block, Goal, Item, Traits};
use crate::world::{Bag, Cell, World};
use bytemuck::Zeroable;

const SHELTER_RING: i32 = 2;
/// A ring with no more than this many tiles open looks finished, and has a gap.
const MOST_GAPS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
#[repr(u8)]
pub enum Plan {
    None,
    Shelter,
    Beacon,
}

/// How far a plan has come.
pub struct Survey {
    pub plan: Plan,
    /// How many of its marks are still to be built on.
    open: u32,
    /// How many of its tiles are open and matter.
    gaps: u32,
    /// The advice for the worst thing in its way, and where that is.
    pub trouble: Option<(Goal, Cell)>,
}

impl Plan {
    /// The tiles that it may mark.
    pub fn area(self, world: &World) -> impl Iterator<Item = Cell> {
        world.campfire.square(if self == Self::None { 0 } else { SHELTER_RING })
    }

    /// Whether the plan wants something on `cell` that is not there yet.
    fn wants(self, world: &World, cell: Cell) -> bool {
        let (block, fire) = (world.grid.block(cell), world.campfire);
        match self {
            Self::None => false,
            Self::Shelter => cell.box_distance(fire) == SHELTER_RING && !block.is_all(Traits::SOLID | Traits::BUILT),
            Self::Beacon => cell.is_diagonal_to(fire) && !block.is_lantern(),
        }
    }

    /// Whether it wants something there, and that could be built.
    pub fn marks(self, world: &World, cell: Cell) -> bool {
        self.wants(world, cell) && world.grid.ground(cell).is(Traits::SOIL)
    }
}

/// How far the plan that `step` asks for has come, if it asks for one.
pub fn survey(world: &World, step: Goal) -> Survey {
    let plan = match step {
        Goal::Fences | Goal::Shelter => Plan::Shelter,
        Goal::Beacon => Plan::Beacon,
        _ => Plan::None,
    };
    let mut survey = Survey { plan, open: 0, gaps: 0, trouble: None };
    let has_door = plan.area(world).any(|cell| world.grid.block(cell).is(Traits::OPENS));
    for cell in plan.area(world).filter(|&cell| plan.wants(world, cell)) {
        let is_marked = plan.marks(world, cell);
        survey.open += u32::from(is_marked);
        let advice = match world.grid.block(cell) {
            // Nothing passes between two corners, so the ring's own are only for looks.
            _ if cell.steps_to(world.campfire) == 2 * SHELTER_RING => continue,
            _ if !is_marked => Goal::MoveFire,
            Block::DoorHeld | Block::GateHeld if plan == Plan::Shelter => Goal::ShutDoor,
            _ if !world.grid.is_vacant(cell) => Goal::ClearMark,
            _ if has_door => Goal::CloseGap,
            _ => Goal::HangDoor,
        };
        survey.gaps += 1;
        if survey.trouble.is_none_or(|(worst, _)| Goal::TROUBLES.place(advice) < Goal::TROUBLES.place(worst)) {
            survey.trouble = Some((advice, cell));
        }
    }
    let has_gap = plan == Plan::Shelter && survey.is_nearly_done();
    let is_worth_telling =
        |advice| step != Goal::Fences && (has_gap || !matches!(advice, Goal::HangDoor | Goal::CloseGap));
    survey.trouble = survey.trouble.filter(|&(advice, _)| is_worth_telling(advice));
    if world.carries_campfire() && (plan != Plan::None || step.info().place == Some(Block::Campfire)) {
        survey.plan = Plan::None;
        survey.trouble = Some((Goal::Pitch, world.campfire));
    }
    survey
}

impl Survey {
    pub fn is_nearly_done(&self) -> bool {
        self.gaps <= MOST_GAPS
    }

    /// How many more fences the ring needs than the bag has blocks for.
    pub fn fences_wanted(&self, bag: &Bag) -> u32 {
        let count = |item| u32::from(bag[item]);
        self.open.saturating_sub(count(Item::Fence) + count(Item::Wall) + count(Item::Door).min(1))
    }
}
