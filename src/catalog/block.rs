//! Everything that a tile can be.

use super::block_info::{BlockInfo, Traits, block};
use super::{Action, DIM, Edge, Form, INK, Item, LIGHT, MID, run};
use crate::assets::{Sprite, Text};

const SOLID: Traits = Traits::SOLID;
const SOIL: Traits = Traits::GROUND.union(Traits::SOIL);
const PAVING: Traits = Traits::GROUND.union(Traits::PAVED);
const FENCING: Traits = Traits::BUILT.union(Traits::CONDUCTS);
const WALLING: Traits = Traits::BUILT.union(Traits::MASONRY);
const WALL: Traits = WALLING.union(SOLID).union(Traits::BARE);
const ROOF: Traits = Traits::BUILT.union(SOLID).union(Traits::ROOFING).union(Traits::BARE);
const WATER: Traits = Traits::WATER.union(Traits::BARE);
const EARTH: Traits = SOLID.union(Traits::MASSIVE);
const DOORWAY: Traits = Traits::OPENS.union(Traits::SWITCHED);

/// How many seconds they last against a raider.
const LAMP: u8 = 3;
const GLASS: u8 = 2;
const WOOD: u8 = 5;
const TILES: u8 = 8;
const BRICKS: u8 = 15;

const LAWN: BlockInfo =
    block(Text::NAME_GRASS, Sprite::GRASS_B).color(MID).is(Traits::GROUND).plain_eighths(7).stands(Form::Tuft);
const DESERT: BlockInfo = block(Text::NAME_DESERT, Sprite::DESERT)
    .color(LIGHT)
    .map_dot(MID)
    .is(SOIL)
    .is(Traits::BARE)
    .edge(Edge::Verge)
    .local_form(Block::Cactus);
const SNOW: BlockInfo = block(Text::NAME_SNOW, Sprite::SNOW)
    .color(LIGHT)
    .is(SOIL)
    .is(Traits::BARE)
    .edge(Edge::Verge)
    .plain_eighths(4)
    .local_form(Block::Pine);
const TREE: BlockInfo = block(Text::NAME_TREE, Sprite::TREE)
    .color(DIM)
    .map_dot(INK)
    .is(SOLID)
    .yields(Item::Log)
    .saved_as(Block::Tree)
    .lasts(WOOD)
    .stands(Form::Tree);
const BUSH: BlockInfo =
    block(Text::NAME_BUSH, Sprite::BUSH).color(DIM).yields(Item::Bush).saved_as(Block::Bush).stands(Form::Thing);
const DOOR: BlockInfo = block(Text::NAME_DOOR, Sprite::DOOR)
    .color(INK)
    .map_dot(MID)
    .is(WALLING)
    .is(DOORWAY)
    .yields(Item::Door)
    .lasts(WOOD)
    .stands(Form::Wall);
const GATE: BlockInfo = block(Text::NAME_GATE, Sprite::GATE)
    .color(MID)
    .map_dot(LIGHT)
    .is(FENCING)
    .is(DOORWAY)
    .yields(Item::Gate)
    .lasts(WOOD)
    .stands(Form::Gate);
const LANTERN: BlockInfo = block(Text::NAME_LANTERN, Sprite::LANTERN)
    .color(INK)
    .map_dot(LIGHT)
    .is(SOLID)
    .is(Traits::SWITCHED)
    .yields(Item::Lantern)
    .lasts(LAMP)
    .stands(Form::Thing);
const BARS: BlockInfo =
    block(Text::NAME_BARS, Sprite::BARS).color(MID).map_dot(INK).is(Traits::SWITCHED).stands(Form::Gate);
const LEVER: BlockInfo = block(Text::NAME_LEVER, Sprite::LEVER)
    .color(MID)
    .map_dot(DIM)
    .is(SOLID)
    .yields(Item::Lever)
    .lasts(WOOD)
    .offers(Action::Pull)
    .stands(Form::Thing);

const fn masonry(name: Text, sprite: Sprite) -> BlockInfo {
    block(name, sprite).color(DIM).is(WALL).edge(Edge::Wall).stands(Form::Wall)
}

/// Something that stands or lies in the ruins.
const fn relic(name: Text, sprite: Sprite) -> BlockInfo {
    block(name, sprite).color(MID).map_dot(INK).stands(Form::Thing)
}

catalog! {
    Block: BlockInfo {
        Grass => LAWN.is(SOIL),
        Fence => block(Text::NAME_FENCE, Sprite::BLANK).color(MID).map_dot(INK).is(FENCING).is(SOLID).yields(Item::Fence).edge(Edge::Fence).lasts(WOOD).stands(Form::Fence),
        Tree => TREE,
        Roof => block(Text::NAME_ROOF, Sprite::ROOF).color(INK).is(ROOF).yields(Item::Roof).edge(Edge::Roof).lasts(TILES).stands(Form::Loft),
        Wall => block(Text::NAME_WALL, Sprite::WALL_FRONT).color(INK).map_dot(LIGHT).is(WALL).yields(Item::Wall).edge(Edge::Wall).lasts(BRICKS).stands(Form::Wall),
        Glass => block(Text::NAME_GLASS, Sprite::GLASS).color(DIM).map_dot(LIGHT).is(WALL).yields(Item::Glass).edge(Edge::Wall).lasts(GLASS).stands(Form::Wall),
        Sand => block(Text::NAME_SAND, Sprite::SAND).color(LIGHT).is(Traits::BARE).yields(Item::Sand).edge(Edge::Verge),
        Bush => BUSH,

        Door => DOOR.is(SOLID),
        DoorHeld => DOOR.stands(Form::Doorway),
        Gate => GATE.is(SOLID),
        GateHeld => GATE.stands(Form::OpenGate),
        Lantern => LANTERN.light_radius(30),
        LanternOut => BlockInfo { sprite: Sprite::LANTERN.plus(1), ..LANTERN },
        Lever => LEVER,
        LeverThrown => BlockInfo { sprite: Sprite::LEVER.plus(1), ..LEVER },
        Spikes => block(Text::NAME_SPIKES, Sprite::SPIKES).color(MID).map_dot(LIGHT).yields(Item::Spikes).stands(Form::Low),
        BoltTrap => block(Text::NAME_BOLT_TRAP, Sprite::BOLT_TRAP).color(DIM).map_dot(INK).is(SOLID).yields(Item::BoltTrap).lasts(BRICKS).stands(Form::Thing),

        Bars => BARS.is(SOLID),
        BarsRaised => BlockInfo { name: Text::NAME_BARS_RAISED, sprite: Sprite::BARS.plus(1), ..BARS },
        Campfire => block(Text::NAME_CAMPFIRE, Sprite::BLANK).color(LIGHT).map_dot(INK).yields(Item::Campfire).light_radius(40),
        Pine => BlockInfo { sprite: Sprite::PINE, ..TREE },
        Cactus => BlockInfo { name: Text::NAME_CACTUS, sprite: Sprite::CACTUS, color: LIGHT, map_dot: DIM, ..TREE },
        BerryBush => BlockInfo { name: Text::NAME_BERRY, sprite: Sprite::BERRY_BUSH, map_dot: LIGHT, ..BUSH },
        Bridge => block(Text::NAME_BRIDGE, Sprite::BRIDGE).color(MID).map_dot(INK).is(WATER).is(Traits::CONDUCTS).yields(Item::Fence).saved_as(Block::Fence),

        Sea => block(Text::NAME_SEA, Sprite::WATER_A).color(DIM).is(WATER).is(SOLID).is(Traits::GROUND).is(Traits::ANIMATED).edge(Edge::Shore).plain_eighths(3).local_form(Block::Bridge),
        Desert => DESERT,
        Snow => SNOW,
        Grove => LAWN.is(SOIL).is(Traits::SITE),
        Thicket => LAWN.is(SOIL).is(Traits::SITE).local_form(Block::BerryBush),
        Dune => DESERT.is(Traits::SITE),
        Drift => SNOW.is(Traits::SITE),
        Rock => block(Text::NAME_ROCK, Sprite::ROCK).color(INK).map_dot(DIM).is(SOLID).is(Traits::GROUND).is(Traits::MASSIVE).edge(Edge::Cliff).stands(Form::Crag),

        Green => BlockInfo { name: Text::NAME_GREEN, ..LAWN },
        Road => block(Text::NAME_ROAD, Sprite::ROAD).color(LIGHT).map_dot(MID).is(Traits::GROUND).is(Traits::BARE).edge(Edge::Verge).saved_as(Block::Sand),
        HouseDoor => block(Text::NAME_DOOR, Sprite::DOOR).color(INK).map_dot(MID).is(WALL).saved_as(Block::Wall).stands(Form::Wall),
        DeadTree => block(Text::NAME_TREE, Sprite::DEAD_TREE).color(MID).map_dot(INK).is(SOLID).saved_as(Block::Tree).stands(Form::Tree),
        Trader => block(Text::NAME_TRADER, Sprite::TRADER).color(LIGHT).map_dot(INK).is(SOLID).offers(Action::Trade).stands(Form::Person),
        Well => block(Text::NAME_WELL, Sprite::WELL).color(LIGHT).map_dot(INK).is(SOLID).offers(Action::Descend).stands(Form::Person),
        Stairs => block(Text::NAME_RUINS, Sprite::STAIRS).color(LIGHT).map_dot(INK).is(SOLID).offers(Action::Enter).stands(Form::Wall),

        Cave => block(Text::NAME_CAVE, Sprite::BLANK).color(INK).is(SOIL).plain_eighths(8),
        Mud => block(Text::NAME_MUD, Sprite::MUD).color(MID).is(EARTH).yields(Item::Mud).edge(Edge::Mud).stands(Form::Wall),
        Leaves => block(Text::NAME_LEAVES, Sprite::LEAVES).color(MID).map_dot(LIGHT).is(SOLID).yields(Item::Bush).stands(Form::Wall),
        Stone => BlockInfo { hardness: 1, ..block(Text::NAME_STONE, Sprite::STONE).color(DIM).is(EARTH).yields(Item::Stone).stands(Form::Wall) },
        Ore => BlockInfo { hardness: 2, ..block(Text::NAME_IRON, Sprite::ORE).color(DIM).map_dot(LIGHT).is(EARTH).yields(Item::Iron).stands(Form::Wall) },
        Bedrock => block(Text::NAME_ROCK, Sprite::BEDROCK).color(DIM).map_dot(INK).is(EARTH).edge(Edge::Mud).stands(Form::Wall),
        /// With the rope, it borrows the lever's word, "Pull".
        Root => block(Text::NAME_ROOT, Sprite::ROOT).color(INK).map_dot(MID).is(Traits::GRIP).offers(Action::Pull).stands(Form::Thing),
        Rope => block(Text::NAME_ROPE, Sprite::ROPE).color(INK).map_dot(LIGHT).is(Traits::GRIP).offers(Action::Pull).stands(Form::Thing),
        Chest => block(Text::NAME_CHEST, Sprite::CHEST).color(LIGHT).map_dot(INK).is(SOLID).offers(Action::Open).stands(Form::Thing),

        Floor => block(Text::NAME_FLOOR, Sprite::BLANK).color(LIGHT).is(PAVING).plain_eighths(8),
        Masonry => masonry(Text::NAME_WALL, Sprite::RUIN_WALL),
        Cracked => masonry(Text::NAME_CRACKED, Sprite::CRACKED_WALL),
        Lock => masonry(Text::NAME_LOCK, Sprite::LOCKED_DOOR).offers(Action::Open),
        Plate => block(Text::NAME_PLATE, Sprite::PLATE).color(MID).map_dot(LIGHT).is(PAVING),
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
    run! {
        /// In the order of Minicraft's tile codes.
        pub MINICRAFT: Block = [Grass, Fence, Tree, Roof, Wall, Glass, Sand, Bush]
    }
    run! {
        /// What a save lists apart from the map, and so holds few of.
        pub FIXTURES: Block = [Door, DoorHeld, Gate, GateHeld, Lantern, LanternOut, Lever, LeverThrown, Spikes, BoltTrap]
    }
    run! {
        /// What a saved cavern is made of, in the order of its tile codes.
        pub CAVERN: Block = [Cave, Mud, Leaves, Stone, Ore, Bedrock, Root, Rope]
    }

    /// What can be switched, off and on. Each is an even row and the one after it.
    const SWITCHES: [[Self; 2]; 5] = [
        [Self::Door, Self::DoorHeld],
        [Self::Gate, Self::GateHeld],
        [Self::Lantern, Self::LanternOut],
        [Self::Lever, Self::LeverThrown],
        [Self::Bars, Self::BarsRaised],
    ];

    #[inline(never)]
    pub fn is(self, any_of: Traits) -> bool {
        self.info().traits.intersects(any_of)
    }

    pub fn is_all(self, traits: Traits) -> bool {
        self.info().traits.contains(traits)
    }

    pub fn is_fixture(self) -> bool {
        Self::FIXTURES.holds(self)
    }

    pub fn is_lantern(self) -> bool {
        self.switched(false) == Self::Lantern
    }

    /// For one of `SWITCHES`, that one when off or on. Anything else gives none of them.
    pub fn switched(self, on: bool) -> Self {
        Self::nth_or_first(self as usize & !1 | usize::from(on))
    }

    /// What it is on `ground`: a tree is a cactus in the desert, a fence is a bridge on water, and grass is nothing.
    pub fn on(self, ground: Self) -> Self {
        let local_form = ground.info().local_form;
        match self {
            Self::Grass => ground,
            _ if self == local_form.info().saved_as => local_form,
            _ => self,
        }
    }
}

const _: () = {
    let mut pair = 0;
    while pair < Block::SWITCHES.len() {
        let [off, on] = Block::SWITCHES[pair];
        assert!((off as u8).is_multiple_of(2) && on as u8 == off as u8 + 1, "a switch is an even row and the next");
        pair += 1;
    }
};
