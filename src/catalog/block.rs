//! Everything that a tile can be.

use super::Item;
use crate::assets::{Sprite, Text};

#[derive(Clone, Copy)]
pub struct Traits(u16);

bitflags::bitflags! {
    impl Traits: u16 {
        const SOLID = 1;
        /// Its sprite is two frames that take turns.
        const ANIMATED = 1 << 1;
        /// Part of a wall: it casts a shadow, and a wall behind it shows its top.
        const MASONRY = 1 << 2;
        const ROOFING = 1 << 3;
        /// A fence joins it.
        const BUILT = 1 << 4;
        const WATER = 1 << 5;
        /// No grass shows on it, so sand beside it needs no verge.
        const BARE = 1 << 6;
    }
}

pub struct BlockInfo {
    pub name: Text,
    pub sprite: Sprite,
    pub traits: Traits,
    pub yields: Option<Item>,
    pub edge: Option<Edge>,
    /// On the map it is a square of this colour with a dot of `map_dot`.
    pub color: u8,
    pub map_dot: u8,
    /// Of 8 tiles, how many are flat `color` in place of the sprite.
    pub plain: u8,
}

const fn block(name: Text, sprite: Sprite, [color, map_dot]: [u8; 2]) -> BlockInfo {
    BlockInfo { name, sprite, traits: Traits::empty(), yields: None, edge: None, color, map_dot, plain: 0 }
}

impl BlockInfo {
    const fn is(self, traits: Traits) -> Self {
        Self { traits: self.traits.union(traits), ..self }
    }

    const fn yields(self, item: Item) -> Self {
        Self { yields: Some(item), ..self }
    }

    const fn edge(self, edge: Edge) -> Self {
        Self { edge: Some(edge), ..self }
    }

    const fn plain(self, plain: u8) -> Self {
        Self { plain, ..self }
    }
}

const FENCING: Traits = Traits::SOLID.union(Traits::BUILT);
const WALLING: Traits = FENCING.union(Traits::MASONRY).union(Traits::BARE);
const ROOFING: Traits = FENCING.union(Traits::ROOFING).union(Traits::BARE);
const SEA: Traits = Traits::SOLID.union(Traits::WATER).union(Traits::ANIMATED).union(Traits::BARE);

catalog! {
    /// The first eight are in the order of Minicraft's tile codes.
    Block: BlockInfo {
        Grass => block(Text::NAME_GRASS, Sprite::GRASS_B, [2, 2]).plain(7),
        Fence => block(Text::NAME_FENCE, Sprite::BLANK, [2, 0]).is(FENCING).yields(Item::Fence).edge(Edge::Fence),
        Tree => block(Text::NAME_TREE, Sprite::TREE, [1, 0]).is(Traits::SOLID).yields(Item::Log),
        Roof => block(Text::NAME_ROOF, Sprite::ROOF, [0, 0]).is(ROOFING).yields(Item::Roof).edge(Edge::Roof),
        Wall => block(Text::NAME_WALL, Sprite::WALL_FRONT, [0, 3]).is(WALLING).yields(Item::Wall).edge(Edge::Wall),
        Glass => block(Text::NAME_GLASS, Sprite::GLASS, [1, 3]).is(WALLING).yields(Item::Glass).edge(Edge::Wall),
        Sand => block(Text::NAME_SAND, Sprite::SAND, [3, 3]).is(Traits::BARE).yields(Item::Sand).edge(Edge::Verge),
        Bush => block(Text::NAME_BUSH, Sprite::BUSH, [1, 1]).yields(Item::Bush),
        Campfire => block(Text::NAME_CAMPFIRE, Sprite::BLANK, [3, 0]).yields(Item::Campfire),
        Sea => block(Text::NAME_SEA, Sprite::WATER_A, [1, 2]).is(SEA).edge(Edge::Shore).plain(3),
    }
}

impl Block {
    pub fn is(self, any_of: Traits) -> bool {
        self.info().traits.intersects(any_of)
    }
}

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
        Shore => EdgeInfo { sprites: Sprite::SHORE, joins: Traits::WATER, split: 6 },
        Verge => EdgeInfo { sprites: Sprite::VERGE, joins: Traits::BARE, split: 6 },
        Wall => EdgeInfo { sprites: Sprite::WALL, joins: Traits::MASONRY, split: 3 },
        Roof => EdgeInfo { sprites: Sprite::ROOF_EDGE, joins: Traits::ROOFING, split: 6 },
        Fence => EdgeInfo { sprites: Sprite::FENCE, joins: Traits::BUILT, split: 6 },
    }
}
