//! The beacon: the campfire, with a lantern on each of its corners.

use crate::catalog::count_to;
use crate::world::{Cell, World};

const CORNERS: usize = 4;

/// Those of the campfire's corners on which a lantern stands.
pub fn lanterns(world: &World) -> impl Iterator<Item = Cell> {
    let corner = |nth: usize| world.campfire.offset(nth as i32 % 2 * 2 - 1, nth as i32 / 2 * 2 - 1);
    count_to(CORNERS, corner).filter(|&cell| world.grid.block(cell).is_lantern())
}

#[inline(never)]
pub fn lantern_count(world: &World) -> usize {
    lanterns(world).count()
}

pub fn is_built(world: &World) -> bool {
    world.is_campfire_lit() && lantern_count(world) == CORNERS
}
