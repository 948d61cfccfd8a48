//! The marks for the shelter's ring and the beacon's lanterns, and what stands in their way.

use crate::catalog::{Block, Goal, Item, Traits};
use crate::world::{Cell, World};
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
pub(super) struct Survey {
    /// How many of its marks are still to be built on.
    pub open: u32,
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
            Self::Shelter => cell.ring(fire) == SHELTER_RING && !block.is_all(Traits::SOLID | Traits::BUILT),
            Self::Beacon => cell.span(fire) == 2 && block.switched(false) != Block::Lantern,
        }
    }

    /// Whether it wants something there, and that could be built.
    pub fn marks(self, world: &World, cell: Cell) -> bool {
        self.wants(world, cell) && world.grid.ground(cell).is(Traits::SOIL)
    }

    pub(super) fn survey(self, world: &World) -> Survey {
        let mut survey = Survey { open: 0, gaps: 0, trouble: None };
        let has_door = self.area(world).any(|cell| world.grid.block(cell).is(Traits::OPENS));
        for cell in self.area(world).filter(|&cell| self.wants(world, cell)) {
            let is_marked = self.marks(world, cell);
            survey.open += u32::from(is_marked);
            let advice = match world.grid.block(cell) {
                // Nothing passes between two corners, so the ring's own are only for looks.
                _ if cell.distance(world.campfire) == 2 * SHELTER_RING => continue,
                _ if !is_marked => Goal::MoveFire,
                Block::DoorHeld | Block::GateHeld if self == Self::Shelter => Goal::ShutDoor,
                _ if !world.grid.is_vacant(cell) => Goal::ClearMark,
                _ if has_door => Goal::CloseGap,
                _ => Goal::HangDoor,
            };
            survey.gaps += 1;
            if survey.trouble.is_none_or(|(worst, _)| (advice as u8) < worst as u8) {
                survey.trouble = Some((advice, cell));
            }
        }
        let has_gap = self == Self::Shelter && survey.is_nearly_done();
        survey.trouble =
            survey.trouble.filter(|&(advice, _)| !matches!(advice, Goal::HangDoor | Goal::CloseGap) || has_gap);
        survey
    }
}

impl Survey {
    pub fn is_nearly_done(&self) -> bool {
        self.gaps <= MOST_GAPS
    }

    /// How many more fences the ring needs than the bag has blocks for.
    pub fn fences_wanted(&self, world: &World) -> u32 {
        let count = |item| u32::from(world.bag[item]);
        self.open.saturating_sub(count(Item::Fence) + count(Item::Wall) + count(Item::Door).min(1))
    }
}
