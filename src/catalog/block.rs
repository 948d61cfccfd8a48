//! Everything that a tile can be.

use super::block_info::{BlockInfo, Traits, block};
use super::{Action, Edge, Item};
use crate::assets::{Sprite, Text};

const SOLID: Traits = Traits::SOLID;
const SOIL: Traits = Traits::GROUND.union(Traits::SOIL);
const FENCING: Traits = Traits::BUILT.union(Traits::CONDUCTS);
const WALLING: Traits = Traits::BUILT.union(Traits::MASONRY);
const WALL: Traits = WALLING.union(SOLID).union(Traits::BARE);
const ROOF: Traits = Traits::BUILT.union(SOLID).union(Traits::ROOFING).union(Traits::BARE);
const WATER: Traits = Traits::WATER.union(Traits::BARE);
const EARTH: Traits = SOLID.union(Traits::MASSIVE);
const DOORWAY: Traits = Traits::OPENS.union(Traits::SWITCHED);

const LAWN: BlockInfo = block(Text::NAME_GRASS, Sprite::GRASS_B, [2, 2]).is(Traits::GROUND).plain(7);
const DESERT: BlockInfo =
    block(Text::NAME_DESERT, Sprite::DESERT, [3, 2]).is(SOIL).is(Traits::BARE).edge(Edge::Verge).bears(Block::Cactus);
const SNOW: BlockInfo = block(Text::NAME_SNOW, Sprite::SNOW, [3, 3])
    .is(SOIL)
    .is(Traits::BARE)
    .edge(Edge::Verge)
    .plain(4)
    .bears(Block::Pine);
const TREE: BlockInfo = block(Text::NAME_TREE, Sprite::TREE, [1, 0]).is(SOLID).yields(Item::Log).like(Block::Tree);
const BUSH: BlockInfo = block(Text::NAME_BUSH, Sprite::BUSH, [1, 1]).yields(Item::Bush).like(Block::Bush);
const DOOR: BlockInfo = block(Text::NAME_DOOR, Sprite::DOOR, [0, 2]).is(WALLING).is(DOORWAY).yields(Item::Door);
const GATE: BlockInfo = block(Text::NAME_GATE, Sprite::GATE, [2, 3]).is(FENCING).is(DOORWAY).yields(Item::Gate);
const LANTERN: BlockInfo =
    block(Text::NAME_LANTERN, Sprite::LANTERN, [0, 3]).is(SOLID).is(Traits::SWITCHED).yields(Item::Lantern);
const BARS: BlockInfo = block(Text::NAME_BARS, Sprite::BARS, [2, 0]).is(Traits::SWITCHED);
const LEVER: BlockInfo =
    block(Text::NAME_LEVER, Sprite::LEVER, [2, 1]).is(SOLID).yields(Item::Lever).offers(Action::Throw);

const fn floor(theme: u8) -> BlockInfo {
    block(Text::NAME_FLOOR, Sprite::FLOOR.plus(theme), [2, 2]).is(Traits::GROUND)
}

const fn masonry(name: Text, sprite: Sprite) -> BlockInfo {
    block(name, sprite, [1, 1]).is(WALL).edge(Edge::Wall)
}

/// Something that stands or lies in the ruins.
const fn relic(name: Text, sprite: Sprite) -> BlockInfo {
    block(name, sprite, [2, 0])
}

catalog! {
    /// A save holds the first eight as Minicraft's tile codes, and the next eight, the fixtures, as the same codes.
    Block: BlockInfo {
        Grass => LAWN.is(SOIL),
        Fence => block(Text::NAME_FENCE, Sprite::BLANK, [2, 0]).is(FENCING).is(SOLID).yields(Item::Fence).edge(Edge::Fence),
        Tree => TREE,
        Roof => block(Text::NAME_ROOF, Sprite::ROOF, [0, 0]).is(ROOF).yields(Item::Roof).edge(Edge::Roof),
        Wall => block(Text::NAME_WALL, Sprite::WALL_FRONT, [0, 3]).is(WALL).yields(Item::Wall).edge(Edge::Wall),
        Glass => block(Text::NAME_GLASS, Sprite::GLASS, [1, 3]).is(WALL).yields(Item::Glass).edge(Edge::Wall),
        Sand => block(Text::NAME_SAND, Sprite::SAND, [3, 3]).is(Traits::BARE).yields(Item::Sand).edge(Edge::Verge),
        Bush => BUSH,

        Door => DOOR.is(SOLID),
        DoorHeld => DOOR,
        Gate => GATE.is(SOLID),
        GateHeld => GATE,
        Lantern => LANTERN.lights(30),
        LanternOut => BlockInfo { sprite: Sprite::LANTERN.plus(1), ..LANTERN },
        Lever => LEVER,
        LeverThrown => BlockInfo { sprite: Sprite::LEVER.plus(1), ..LEVER },

        Bars => BARS.is(SOLID),
        BarsRaised => BlockInfo { sprite: Sprite::BARS.plus(1), ..BARS },
        Campfire => block(Text::NAME_CAMPFIRE, Sprite::BLANK, [3, 0]).yields(Item::Campfire).lights(40),
        Pine => BlockInfo { sprite: Sprite::PINE, ..TREE },
        Cactus => BlockInfo { name: Text::NAME_CACTUS, sprite: Sprite::CACTUS, color: 3, map_dot: 1, ..TREE },
        BerryBush => BlockInfo { name: Text::NAME_BERRY, sprite: Sprite::BERRY_BUSH, map_dot: 3, ..BUSH },
        Bridge => block(Text::NAME_BRIDGE, Sprite::BRIDGE, [2, 0]).is(WATER).is(Traits::CONDUCTS).yields(Item::Fence).like(Block::Fence),

        Sea => block(Text::NAME_SEA, Sprite::WATER_A, [1, 1]).is(WATER).is(SOLID).is(Traits::GROUND).is(Traits::ANIMATED).edge(Edge::Shore).plain(3).bears(Block::Bridge),
        Desert => DESERT,
        Snow => SNOW,
        Grove => LAWN.is(SOIL).is(Traits::SITE),
        Thicket => LAWN.is(SOIL).is(Traits::SITE).bears(Block::BerryBush),
        Dune => DESERT.is(Traits::SITE),
        Drift => SNOW.is(Traits::SITE),
        Rock => block(Text::NAME_ROCK, Sprite::ROCK, [0, 1]).is(SOLID).is(Traits::GROUND).is(Traits::MASSIVE).edge(Edge::Cliff),

        Green => BlockInfo { name: Text::NAME_GREEN, ..LAWN },
        Road => block(Text::NAME_ROAD, Sprite::ROAD, [3, 2]).is(Traits::GROUND).is(Traits::BARE).edge(Edge::Verge).like(Block::Sand),
        HouseDoor => block(Text::NAME_DOOR, Sprite::DOOR, [0, 2]).is(WALL).like(Block::Wall),
        DeadTree => block(Text::NAME_TREE, Sprite::DEAD_TREE, [2, 0]).is(SOLID).like(Block::Tree),
        Trader => block(Text::NAME_TRADER, Sprite::TRADER, [3, 0]).is(SOLID).offers(Action::Trade),
        Well => block(Text::NAME_WELL, Sprite::WELL, [3, 0]).is(SOLID).offers(Action::Descend),
        Stairs => block(Text::NAME_RUINS, Sprite::STAIRS, [3, 0]).is(SOLID).offers(Action::Enter),

        Cave => block(Text::NAME_CAVE, Sprite::BLANK, [0, 0]).is(SOIL).plain(8),
        Mud => block(Text::NAME_MUD, Sprite::MUD, [2, 2]).is(EARTH).yields(Item::Mud).edge(Edge::Mud),
        Leaves => block(Text::NAME_LEAVES, Sprite::LEAVES, [2, 3]).is(SOLID).yields(Item::Bush),
        Stone => BlockInfo { hardness: 1, ..block(Text::NAME_STONE, Sprite::STONE, [1, 1]).is(EARTH).yields(Item::Stone) },
        Ore => BlockInfo { hardness: 2, ..block(Text::NAME_IRON, Sprite::ORE, [1, 3]).is(EARTH).yields(Item::Iron) },
        Bedrock => block(Text::NAME_ROCK, Sprite::BEDROCK, [1, 0]).is(EARTH).is(Traits::GRIP),
        /// With the rope, it borrows the lever's word, "Pull".
        Root => block(Text::NAME_ROOT, Sprite::ROOT, [0, 2]).is(Traits::GRIP).offers(Action::Throw),
        Rope => block(Text::NAME_ROPE, Sprite::ROPE, [0, 3]).is(Traits::GRIP).offers(Action::Throw),
        Chest => block(Text::NAME_CHEST, Sprite::CHEST, [3, 0]).is(SOLID).offers(Action::Open),

        /// The floors and the walls of the three themes.
        CryptFloor => floor(0),
        MossFloor => floor(1),
        ForgeFloor => floor(2),
        CryptWall => masonry(Text::NAME_WALL, Sprite::RUIN_WALL),
        MossWall => masonry(Text::NAME_WALL, Sprite::RUIN_WALL.plus(1)),
        ForgeWall => masonry(Text::NAME_WALL, Sprite::RUIN_WALL.plus(2)),
        Cracked => masonry(Text::NAME_CRACKED, Sprite::CRACKED_WALL),
        Lock => masonry(Text::NAME_LOCK, Sprite::LOCKED_DOOR).offers(Action::Open),
        Plate => block(Text::NAME_PLATE, Sprite::PLATE, [2, 3]).is(Traits::GROUND),
        Boulder => relic(Text::NAME_BOULDER, Sprite::BOULDER).is(SOLID),
        Trap => relic(Text::NAME_TRAP, Sprite::BOLT_TRAP).is(SOLID),
        Shrine => relic(Text::NAME_SHRINE, Sprite::SHRINE).is(SOLID),
        Idol => relic(Text::NAME_IDOL, Sprite::IDOL).is(SOLID).offers(Action::Open),
        Teleporter => relic(Text::NAME_TELEPORTER, Sprite::TELEPORTER),
        TallGrass => relic(Text::NAME_GRASS, Sprite::TALL_GRASS),
        Quiver => relic(Text::NAME_QUIVER, Sprite::QUIVER),
        Key => relic(Text::NAME_KEY, Sprite::KEY),
        Coins => relic(Text::NAME_COIN, Sprite::COINS),
        Drink => relic(Text::NAME_DRINK, Sprite::DRINK),
    }
}

impl Block {
    const CODES: usize = 8;

    #[inline(never)]
    pub fn is(self, any_of: Traits) -> bool {
        self.info().traits.intersects(any_of)
    }

    pub fn is_all(self, traits: Traits) -> bool {
        self.info().traits.contains(traits)
    }

    pub fn is_fixture(self) -> bool {
        self as usize / Self::CODES == 1
    }

    /// Its three bits in a save.
    pub fn code(self) -> u32 {
        let row = if (self as usize) < 2 * Self::CODES { self } else { self.info().kin };
        row as u32 % Self::CODES as u32
    }

    /// The block `rows` further down the table.
    pub fn plus(self, rows: u8) -> Self {
        Self::nth(self as usize + usize::from(rows))
    }

    /// The fixture that is saved with the same code.
    pub fn as_fixture(self) -> Self {
        Self::nth(Self::CODES + self.code() as usize)
    }

    /// The first or the second of its pair of rows.
    pub fn switched(self, on: bool) -> Self {
        Self::nth(self as usize & !1 | usize::from(on))
    }

    /// What it is on `ground`: a tree is a cactus in the desert, a fence is a bridge on water, and grass is nothing.
    pub fn on(self, ground: Self) -> Self {
        let native = ground.info().native;
        match self {
            Self::Grass => ground,
            _ if self == native.info().kin => native,
            _ => self,
        }
    }
}
