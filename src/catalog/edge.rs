//! The outlines that neighbouring blocks give each other.

use super::Traits;
use crate::assets::Sprite;

pub struct EdgeInfo {
    /// The first of five sprites: `assets/sprites.toml` says which is which.
    pub sprites: Sprite,
    /// A neighbour with one of these continues the block.
    pub joins: Traits,
    /// The first pixel row of the lower quarters.
    pub split: u8,
}

catalog! {
    /// How a block's outline depends on its neighbours.
    Edge: EdgeInfo {
        Shore => EdgeInfo { sprites: Sprite::SHORE, joins: Traits::WATER.union(Traits::PAVED), split: 6 },
        Verge => EdgeInfo { sprites: Sprite::VERGE, joins: Traits::BARE, split: 6 },
        Wall => EdgeInfo { sprites: Sprite::WALL, joins: Traits::MASONRY, split: 3 },
        Roof => EdgeInfo { sprites: Sprite::ROOF_EDGE, joins: Traits::ROOFING, split: 6 },
        Fence => EdgeInfo { sprites: Sprite::FENCE, joins: Traits::BUILT, split: 6 },
        Cliff => EdgeInfo { sprites: Sprite::CLIFF, joins: Traits::MASSIVE, split: 6 },
        Mud => EdgeInfo { sprites: Sprite::MUD_EDGE, joins: Traits::MASSIVE, split: 6 },
    }
}
