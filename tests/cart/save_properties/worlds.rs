//! Any world that a player could make.

use crate::save_layout::BLOCKS;
use campcraft::catalog::{Block, Goal, Item, Traits, Use};
use campcraft::save::Options;
use campcraft::world::{Cell, DAY, Dir, FULL, Hero, ISLAND, LAIR, MOST_FIXTURES, NIGHT, Story, Vitals, World};
use campcraft_tools::{Stage, drive};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::fmt;

const AFLOAT: [Block; 3] = [Block::Grass, Block::Fence, Block::Sand];

#[derive(Clone)]
pub struct Save {
    pub world: Box<World>,
    pub options: Options,
}

impl Save {
    pub fn disk(&self) -> Vec<u8> {
        drive::save(&self.world, self.options)
    }
}

impl fmt::Debug for Save {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let World { hero: Hero { actor, held, vitals, bag, .. }, campfire, story, .. } = *self.world;
        let stacks: Vec<_> = Item::all().map(|item| (item, bag[item])).filter(|stack| stack.1 > 0).collect();
        write!(out, "{:?}", (actor, campfire, held, story, vitals, stacks, self.options))
    }
}

fn cell() -> impl Strategy<Value = Cell> {
    (0..ISLAND, 0..ISLAND).prop_map(|(x, y)| Cell::new(x, y))
}

fn facing() -> impl Strategy<Value = Dir> {
    select(Dir::all().collect::<Vec<_>>())
}

fn item(wanted: impl Fn(Item) -> bool) -> impl Strategy<Value = Item> {
    select(Item::all().filter(|&item| wanted(item)).collect::<Vec<_>>())
}

fn is_classic(item: Item) -> bool {
    Item::CLASSIC.holds(item)
}

fn options() -> impl Strategy<Value = Options> {
    (0..64_u8).prop_map(Options::from_byte)
}

prop_compose! {
    /// The cells that are built on, from none to all, each with a number that chooses its block.
    fn works()(density in 0..=u8::MAX, rolls in vec(any::<u16>(), (ISLAND * ISLAND) as usize)) -> Vec<(Cell, usize)> {
        let cells = Cell::all().filter(|cell| cell.is_on_island()).zip(rolls.into_iter().map(u16::to_le_bytes));
        cells.filter(|&(_, [chance, _])| chance < density).map(|(cell, [_, choice])| (cell, choice.into())).collect()
    }
}

prop_compose! {
    fn story()(
        time in 0..DAY + NIGHT,
        goals in 0..1_u32 << Goal::Roam as u32,
        (nights, descents, floors) in (0..256_u32, 0..256_u32, 0..=LAIR),
        raids in prop_oneof![0..=LAIR + 1, 0..256_u32],
        seed in any::<u16>(),
    ) -> Story {
        Story { seed: seed.into(), time, goals, nights, descents, floors, raids }
    }
}

prop_compose! {
    fn vitals()(health in 1..=FULL, food in 0..=FULL, mana in 0..=FULL, experience in 0..256_u32) -> Vitals {
        Vitals { health, food, mana, experience }
    }
}

prop_compose! {
    pub fn classic()(
        works in works(),
        counts in vec(any::<u8>(), Item::COUNT),
        (hero, facing, campfire) in (cell(), facing(), cell()),
        held in item(|item| is_classic(item) && item.info().usage != Use::Craft),
        options in options(),
    ) -> Save {
        let mut world = Stage::classic("@").world;
        world.grid.clear(world.campfire);
        for (cell, choice) in works {
            world.grid.set(cell, BLOCKS[choice % BLOCKS.len()]);
        }
        for item in Item::all().filter(|&item| is_classic(item) && item.stacks() && item != Item::Campfire) {
            world.hero.bag[item] = counts[item as usize];
        }
        world.grid.clear(hero);
        world.set_campfire(campfire);
        world.hero.actor.cell = hero;
        world.hero.actor.facing = facing;
        world.hero.held = held;
        Save { world, options }
    }
}

prop_compose! {
    pub fn adventure()(
        (story, vitals) in (story(), vitals()),
        works in works(),
        // Half of the lists are too long and are cut, so that a full one comes up often.
        fixtures in vec(any::<(Index, Index)>(), 0..2 * MOST_FIXTURES),
        counts in vec(any::<u8>(), Item::COUNT),
        (hero, facing, campfire) in (cell(), facing(), any::<Index>()),
        held in item(|item| item.info().usage.is_held()),
        options in options(),
    ) -> Save {
        let mut world = Stage::generated(story.seed).vitals(vitals).world;
        let grid = &mut world.grid;
        grid.clear(world.campfire);
        for (cell, choice) in works {
            let ground = grid.ground(cell);
            let blocks = if ground == Block::Sea { &AFLOAT[..] } else { &BLOCKS };
            if grid.is_editable(cell) {
                grid.set(cell, blocks[choice % blocks.len()].on(ground));
            }
        }
        let mut soil: Vec<_> = Cell::all().filter(|&cell| grid.ground(cell).is(Traits::SOIL)).collect();
        let mut take_soil = |place: Index| soil.swap_remove(place.index(soil.len()));
        let kinds: Vec<_> = Block::all().filter(|block| block.is_fixture()).collect();
        for (place, kind) in fixtures.into_iter().take(MOST_FIXTURES) {
            grid.set(take_soil(place), *kind.get(&kinds));
        }
        world.set_campfire(take_soil(campfire));
        for item in Item::all().filter(|&item| item != Item::Campfire) {
            world.hero.bag[item] |= if item.stacks() { counts[item as usize] } else { counts[item as usize] % 2 };
        }
        world.hero.actor.cell = world.free_cell_near(hero);
        world.hero.actor.facing = facing;
        world.hero.held = held;
        world.story = story;
        world.hero.bag[Item::Shard] = story.has_shard().into();
        Save { world, options }
    }
}
