//! Counts everything that the hero has or could pick up, and knows the rules that change the counts.

use campcraft::catalog::{Block, Event, Item, RECIPES, Stake, Station, Traits};
use campcraft::play::{Report, ruins::idols};
use campcraft::world::{Cell, World};
use std::ops::{Index, IndexMut};

/// What a cheat code may add. None takes anything away.
const CHEATED: [Item; 7] = [Item::Log, Item::Fence, Item::Roof, Item::Wall, Item::Glass, Item::Bush, Item::Sand];
const BERRIES_A_BUSH: i32 = 2;
pub const PILE_COINS: i32 = 4;
const QUIVER_ARROWS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger([i32; Item::COUNT]);

impl Ledger {
    /// What the world's blocks would yield.
    pub fn standing(world: &World) -> Self {
        let mut ledger = Self([0; Item::COUNT]);
        Cell::all().for_each(|cell| ledger.add_block(world.grid.block(cell)));
        ledger
    }

    fn add_block(&mut self, block: Block) {
        if let Some(item) = block.info().yields {
            self[item] += 1;
        }
    }

    /// With the bag, and with what a raid has broken. The shard is left out: it follows from the story.
    pub fn with_loose(mut self, world: &World) -> Self {
        Item::all().filter(|&item| item != Item::Shard).for_each(|item| self[item] += i32::from(world.hero.bag[item]));
        if world.is_in_raid() {
            (0..world.raid.broken).for_each(|nth| self.add_block(world.set_aside.rubble(nth).1));
        }
        self
    }

    /// Enters what a report makes or uses up. Mining, placing and blasts only move an item, so they need no row.
    pub fn enter(&mut self, Report { event, item, number, .. }: Report, world: &World, found: Self) {
        match event {
            Event::Crafted | Event::Bought => self.craft(item, event == Event::Bought, found),
            Event::Crumbled if item == Item::Berry => self[Item::Bush] -= 1,
            Event::Ate | Event::Shot | Event::Uncorked | Event::Crumbled => self[item] -= 1,
            Event::Won => self[Item::Coin] += i32::from(number),
            Event::Treasure => self[Item::Key] += 1,
            Event::Looted => self[Item::Flask] += i32::from(self[Item::Flask] < u8::MAX.into()),
            Event::GotBow | Event::Restocked => {
                (self[Item::Bow], self[Item::Arrow]) = (1, self[Item::Arrow].max(QUIVER_ARROWS))
            }
            Event::Bargained | Event::LostBet => {
                let bargain = idols::bargain(world).info();
                self.stake(bargain.takes, -1);
                self.stake(bargain.gives, (event == Event::Bargained).into());
            }
            Event::KeeperFell => self[Item::Ember] = 1,
            Event::Baked => self[Item::Pie] += 1,
            Event::Learned => self[item] = 1,
            Event::Woke => self[Item::Coin] /= 2,
            _ => {}
        }
    }

    fn stake(&mut self, (count, stake): (u8, Stake), times: i32) {
        if let Stake::Goods(item) = stake {
            self[item] += i32::from(count) * times;
        }
    }

    /// Enters a chest of the ruins that held `item`.
    pub fn open_chest(&mut self, item: Item) {
        self[item] += match item {
            Item::Coin => 8,
            Item::Arrow => 6,
            Item::Pie | Item::Iron => 1,
            _ => panic!("no chest holds {item:?}"),
        };
    }

    fn craft(&mut self, item: Item, trading: bool, found: Self) {
        let recipe = RECIPES
            .iter()
            .filter(|recipe| recipe.makes.item == item && trading == (recipe.station == Station::Trader))
            .find(|recipe| {
                recipe.needs[0].item == Item::Plank || found[recipe.needs[0].item] < self[recipe.needs[0].item]
            })
            .expect("what is crafted is paid for");
        if recipe.needs[0].item == Item::Plank && self[Item::Plank] < recipe.needs[0].count.into() {
            self.craft(Item::Plank, false, found);
        }
        recipe.needs.iter().for_each(|need| self[need.item] -= i32::from(need.count));
        self[item] += i32::from(recipe.makes.count);
    }

    /// Enters what a block gives besides itself when it is taken.
    pub fn harvest(&mut self, block: Block, world: &World) {
        if block == Block::BerryBush {
            self[Item::Berry] += BERRIES_A_BUSH;
        } else if block.info().yields == Some(Item::Log) {
            self[Item::Log] += i32::from(world.hero.bag[Item::Axe]);
        }
    }

    /// Enters the plant that dawn has put on `cell`, if that was a bare site.
    pub fn regrow(&mut self, was: Block, cell: Cell, world: &World) {
        if was.is(Traits::SITE) && world.grid.block(cell) == was.info().local_form {
            self.add_block(was.info().local_form);
        }
    }

    /// Enters a change of place: one grid's blocks for another's.
    pub fn travel(&mut self, from: Self, to: Self) {
        Item::all().for_each(|item| self[item] += to[item] - from[item]);
    }

    /// A flask in a crowd fells more monsters than one frame can report.
    pub fn allow_unreported_loot(&mut self, found: Self) {
        for item in [Item::Coin, Item::Mend, Item::Flare, Item::Pie] {
            self[item] = self[item].max(found[item]);
        }
    }

    pub fn allow_cheat(&mut self, found: Self) {
        for item in CHEATED {
            self[item] = self[item].max(found[item]);
        }
    }

    #[track_caller]
    pub fn assert_matches(&self, found: Self) {
        let wrong = Item::all().find(|&item| self[item] != found[item]).map(|item| (item, found[item] - self[item]));
        assert_eq!(wrong, None, "items were made or lost");
    }
}

impl Index<Item> for Ledger {
    type Output = i32;

    fn index(&self, item: Item) -> &i32 {
        &self.0[item as usize]
    }
}

impl IndexMut<Item> for Ledger {
    fn index_mut(&mut self, item: Item) -> &mut i32 {
        &mut self.0[item as usize]
    }
}
