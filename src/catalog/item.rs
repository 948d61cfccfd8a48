//! Everything that the bag can hold.

use super::{Block, Realm, Traits, run};
use crate::assets::{Sprite, Text};

/// What X does with an item in hand. Aligned, it is returned as one number and not through memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(2))]
pub enum Use {
    /// Nothing: it is an ingredient, and stays out of the hotbar.
    Craft,
    /// Nothing: it works from the bag.
    Gear,
    Mine,
    Read,
    Place(Block),
    /// Fills this much food.
    Eat(u8),
    Shoot,
    /// Costs this much mana.
    Cast(u8),
    Uncork,
    Kindle,
}

impl Use {
    pub fn is_held(self) -> bool {
        !matches!(self, Self::Craft | Self::Gear)
    }

    /// Whether it is food, a flask, a spell or the bow.
    pub fn is_spent(self) -> bool {
        matches!(self, Self::Eat(_) | Self::Uncork | Self::Cast(_) | Self::Shoot)
    }
}

pub struct ItemInfo {
    pub name: Text,
    pub note: Text,
    pub icon: Sprite,
    pub usage: Use,
    /// What the frog does with it.
    frog_usage: Use,
}

const fn item(name: Text, note: Text, icon: Sprite, usage: Use) -> ItemInfo {
    ItemInfo { name, note, icon, usage, frog_usage: Use::Craft }
}

impl ItemInfo {
    const fn frog(self, frog_usage: Use) -> Self {
        Self { frog_usage, ..self }
    }
}

catalog! {
    /// In the order of the bag. `save/codes.rs` pins those that a save holds.
    Item: ItemInfo {
        Pickaxe => item(Text::NAME_PICKAXE, Text::NOTE_PICKAXE, Sprite::ICON_PICKAXE, Use::Mine).frog(Use::Mine),
        Log => item(Text::NAME_LOG, Text::NOTE_LOG, Sprite::ICON_LOG, Use::Craft),
        Plank => item(Text::NAME_PLANK, Text::NOTE_PLANK, Sprite::ICON_PLANK, Use::Craft),
        Fence => item(Text::NAME_FENCE, Text::NOTE_FENCE, Sprite::FENCE_ICON, Use::Place(Block::Fence)),
        Roof => item(Text::NAME_ROOF, Text::NOTE_ROOF, Sprite::ROOF, Use::Place(Block::Roof)),
        Wall => item(Text::NAME_WALL, Text::NOTE_WALL, Sprite::WALL_FRONT, Use::Place(Block::Wall)),
        Glass => item(Text::NAME_GLASS, Text::NOTE_GLASS, Sprite::GLASS, Use::Place(Block::Glass)),
        Bush => item(Text::NAME_BUSH, Text::NOTE_BUSH, Sprite::BUSH, Use::Place(Block::Bush)).frog(Use::Place(Block::Leaves)),
        Sand => item(Text::NAME_SAND, Text::NOTE_SAND, Sprite::SAND, Use::Place(Block::Sand)),
        Campfire => item(Text::NAME_CAMPFIRE, Text::NOTE_CAMPFIRE, Sprite::FIRE_A, Use::Place(Block::Campfire)),
        Map => item(Text::NAME_MAP, Text::NOTE_MAP, Sprite::ICON_MAP, Use::Read),
        Guide => item(Text::NAME_GUIDE, Text::NOTE_GUIDE, Sprite::ICON_GUIDE, Use::Read),

        Door => item(Text::NAME_DOOR, Text::NOTE_DOOR, Sprite::DOOR, Use::Place(Block::Door)),
        Gate => item(Text::NAME_GATE, Text::NOTE_GATE, Sprite::GATE, Use::Place(Block::Gate)),
        Lantern => item(Text::NAME_LANTERN, Text::NOTE_LANTERN, Sprite::LANTERN, Use::Place(Block::Lantern)),
        Lever => item(Text::NAME_LEVER, Text::NOTE_LEVER, Sprite::LEVER, Use::Place(Block::Lever)),
        Berry => item(Text::NAME_BERRY, Text::NOTE_BERRY, Sprite::ICON_BERRY, Use::Eat(1)),
        Pie => item(Text::NAME_PIE, Text::NOTE_PIE, Sprite::ICON_PIE, Use::Eat(6)),
        Coin => item(Text::NAME_COIN, Text::NOTE_COIN, Sprite::ICON_COIN, Use::Craft),
        Arrow => item(Text::NAME_ARROW, Text::NOTE_ARROW, Sprite::ICON_ARROW, Use::Craft),
        Flask => item(Text::NAME_FLASK, Text::NOTE_FLASK, Sprite::ICON_FLASK, Use::Uncork),
        Mud => item(Text::NAME_MUD, Text::NOTE_MUD, Sprite::ICON_MUD, Use::Craft).frog(Use::Place(Block::Mud)),
        Stone => item(Text::NAME_STONE, Text::NOTE_STONE, Sprite::ICON_STONE, Use::Craft).frog(Use::Place(Block::Stone)),
        Iron => item(Text::NAME_IRON, Text::NOTE_IRON, Sprite::ICON_IRON, Use::Craft).frog(Use::Place(Block::Ore)),

        Bow => item(Text::NAME_BOW, Text::NOTE_BOW, Sprite::ICON_BOW, Use::Shoot),
        Mend => item(Text::NAME_MEND, Text::NOTE_MEND, Sprite::ICON_MEND, Use::Cast(3)),
        Flare => item(Text::NAME_FLARE, Text::NOTE_FLARE, Sprite::ICON_FLARE, Use::Cast(2)),
        Ember => item(Text::NAME_EMBER, Text::NOTE_EMBER, Sprite::ICON_EMBER, Use::Kindle),
        WoodSword => item(Text::NAME_WOOD_SWORD, Text::NOTE_WOOD_SWORD, Sprite::ICON_SWORD, Use::Gear),
        StoneSword => item(Text::NAME_STONE_SWORD, Text::NOTE_STONE_SWORD, Sprite::ICON_SWORD.plus(1), Use::Gear),
        IronSword => item(Text::NAME_IRON_SWORD, Text::NOTE_IRON_SWORD, Sprite::ICON_SWORD.plus(2), Use::Gear),
        Axe => item(Text::NAME_AXE, Text::NOTE_AXE, Sprite::ICON_AXE, Use::Gear),
        LeafPick => item(Text::NAME_LEAF_PICK, Text::NOTE_LEAF_PICK, Sprite::ICON_PICK, Use::Gear),
        StonePick => item(Text::NAME_STONE_PICK, Text::NOTE_STONE_PICK, Sprite::ICON_PICK.plus(1), Use::Gear),
        Key => item(Text::NAME_KEY, Text::NOTE_KEY, Sprite::ICON_KEY, Use::Gear),

        Spikes => item(Text::NAME_SPIKES, Text::NOTE_SPIKES, Sprite::SPIKES, Use::Place(Block::Spikes)),
        BoltTrap => item(Text::NAME_BOLT_TRAP, Text::NOTE_BOLT_TRAP, Sprite::BOLT_TRAP, Use::Place(Block::BoltTrap)),
        /// The hero has it while `Story::has_shard`.
        Shard => item(Text::NAME_SHARD, Text::NOTE_SHARD, Sprite::ICON_SHARD, Use::Kindle),
    }
}

/// What the well calls a bush.
static LEAVES: ItemInfo = item(Text::NAME_LEAVES, Text::NOTE_LEAVES, Sprite::BUSH, Use::Place(Block::Leaves));

impl Item {
    run! { pub CLASSIC: Item = [Pickaxe, Log, Plank, Fence, Roof, Wall, Glass, Bush, Sand, Campfire, Map, Guide] }
    run! {
        /// What the cheat code gives.
        pub BLOCKS: Item = [Fence, Roof, Wall, Glass, Bush, Sand]
    }
    run! {
        /// Each grade takes the place of the one before.
        pub SWORDS: Item = [WoodSword, StoneSword, IronSword]
    }
    run! { pub PICKS: Item = [LeafPick, StonePick] }
    run! {
        /// What the second level brings, and the third.
        pub ABILITIES: Item = [Mend, Flare]
    }

    /// The hotbar has the bag's order, but with the map and the guide last. `place` counts round and round.
    #[inline(never)]
    pub fn in_hotbar(place: usize) -> Self {
        const READ: usize = Item::Map as usize;
        Self::nth(match place % Self::COUNT {
            place @ ..READ => place,
            place => READ + (place - READ + 2) % (Self::COUNT - READ),
        })
    }

    /// Its row, with the words that `realm` has for it.
    pub fn info_in(self, realm: Realm) -> &'static ItemInfo {
        if realm.info().is_side_on && self == Self::Bush { &LEAVES } else { self.info() }
    }

    /// What it does in `realm`.
    pub fn usage_in(self, realm: Realm) -> Use {
        let info = self.info();
        match info.usage {
            _ if realm.info().is_side_on => info.frog_usage,
            Use::Place(_) if !realm.info().can_build => Use::Craft,
            // Only what mends a breach, so that a change of item is quick.
            Use::Place(block) if realm == Realm::Raid && (block.is_fixture() || !block.is(Traits::BUILT)) => Use::Craft,
            Use::Read | Use::Kindle if realm == Realm::Raid => Use::Craft,
            usage => usage,
        }
    }

    /// Whether it comes in numbers, unlike a tool.
    #[inline(never)]
    pub fn stacks(self) -> bool {
        matches!(self.info().usage, Use::Craft | Use::Place(_) | Use::Eat(_) | Use::Uncork)
    }

    /// For a tool, the one `grades` better.
    #[inline(never)]
    pub fn grade(self, grades: isize) -> Option<Self> {
        Self::SWORDS.step(self, grades).or(Self::PICKS.step(self, grades))
    }
}
