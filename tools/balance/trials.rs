//! The balance of the raids: camps and ways to hold them, and how many of 20 islands each may win.

use crate::Stage;
use crate::bot::{Bot, Post};
use crate::camp::{self, Plan, RADIUS};
use crate::input::NONE;
use anyhow::Result;
use campcraft::catalog::{Block, Goal, Item, Raid, Settler};
use campcraft::world::{Cell, Dir, LAIR, Vitals, World};
use std::ops::RangeInclusive;

pub const ISLANDS: u32 = 20;
const MOSTLY: RangeInclusive<u32> = 18..=ISLANDS;
const HARDLY: RangeInclusive<u32> = 0..=2;
/// At least five fewer than `MOSTLY`.
const FEWER: RangeInclusive<u32> = 0..=13;
const NEVER: RangeInclusive<u32> = 0..=0;

pub struct Trial {
    pub name: &'static str,
    pub raid: Raid,
    /// Of `ISLANDS`.
    pub wins: RangeInclusive<u32>,
    /// Builds the camp, and says how it is held.
    camp: fn(&mut World) -> Post,
    play: fn(&mut Bot, &Post) -> Result<()>,
}

const fn defended(name: &'static str, raid: Raid, wins: RangeInclusive<u32>, camp: fn(&mut World) -> Post) -> Trial {
    Trial { name, raid, wins, camp, play: Bot::defend_beacon }
}

const fn trick(name: &'static str, camp: fn(&mut World) -> Post) -> Trial {
    defended(name, Raid::Last, NEVER, camp)
}

pub const TRIALS: [Trial; 19] = [
    defended("a fence ring", Raid::First, MOSTLY, fence_ring),
    defended("a fence ring", Raid::Last, HARDLY, fence_ring),
    defended("no walls", Raid::Third, HARDLY, open_ground),
    defended("the fort", Raid::Third, MOSTLY, fort),
    defended("the fort", Raid::Last, MOSTLY, fort),
    Trial { play: leave_alone, ..defended("the fort, left alone", Raid::Third, HARDLY, fort) },
    Trial { play: leave_alone, ..defended("the fort, left alone", Raid::Last, HARDLY, fort) },
    defended("the fort without traps", Raid::Last, FEWER, |world| fort_of(world, Item::Wall, false, true)),
    defended("the fort without the fletcher", Raid::Last, FEWER, |world| fort_of(world, Item::Wall, true, false)),
    defended("the fort with fences for walls", Raid::Last, FEWER, |world| fort_of(world, Item::Fence, true, true)),
    trick("rebuilding on the spot", on_the_spot),
    trick("standing in the only gap", only_gap),
    trick("flasks", flasks),
    trick("an islet", |world| surround(world, 3..=12, Block::Sea)),
    trick("a moat", |world| surround(world, 3..=4, Block::Sea)),
    trick("a ring of trees", |world| surround(world, 3..=5, Block::Tree)),
    trick("a bare maze", maze),
    Trial { play: switch_gates, ..trick("switching gates", gates) },
    trick("thick walls", |world| surround(world, 3..=7, Block::Wall)),
];

impl Trial {
    /// Whether the raid is won on the island of `seed`, and how many frames it lasts.
    pub fn run(&self, seed: u32) -> Result<(bool, u32)> {
        let mut stage = before(self.raid, seed);
        let post = (self.camp)(&mut stage.world);
        let mut bot = Bot::on_stage(&stage);
        bot.light_beacon()?;
        let start = bot.frames();
        (self.play)(&mut bot, &post)?;
        Ok((bot.world().story.raids > self.raid as u32, bot.frames() - start))
    }
}

/// The morning of `raid`, on the fire of a beacon in the open, with the best kit that the quest allows by then.
pub fn before(raid: Raid, seed: u32) -> Stage {
    let won = raid as u32;
    let experience = [12, 28, 60, 60][won as usize];
    let mut stage = Stage::generated(seed).vitals(Vitals { experience, ..Vitals::FRESH }).nights(2 + 2 * won);
    for item in [Item::WoodSword, Item::StoneSword, Item::Bow, Item::Key, Item::Mend, Item::Flare] {
        stage = stage.with(item, 1);
    }
    stage = stage.with_all(&[(Item::Arrow, 60), (Item::Pie, 3), (Item::Fence, 16), (Item::Wall, 16)]);
    stage = stage.with_all(&[(Item::IronSword, (won > 0).into()), (Item::Flask, won as u8)]);
    stage = stage.with(if raid == Raid::Last { Item::Ember } else { Item::Shard }, 1);
    let world = &mut stage.world;
    world.story.goals = (1 << Goal::Ember as u32) - 1;
    world.story.floors = LAIR.min(won + 1);
    world.story.raids = won;
    world.hero.actor.cell = world.campfire;
    camp::raise(world, &camp::beacon(world.campfire));
    stage
}

fn fence_ring(world: &mut World) -> Post {
    camp::raise(world, &camp::ring(world.campfire, RADIUS, Item::Fence));
    Post::within(world.campfire, RADIUS, Item::Fence)
}

fn open_ground(world: &mut World) -> Post {
    Post { wall: Vec::new(), ..Post::within(world.campfire, RADIUS + 1, Item::Wall) }
}

/// Walls, traps and three houses.
pub fn fort(world: &mut World) -> Post {
    fort_of(world, Item::Wall, true, true)
}

fn fort_of(world: &mut World, material: Item, has_traps: bool, has_fletcher: bool) -> Post {
    let fire = world.campfire;
    camp::raise(world, &camp::ring(fire, RADIUS, material));
    // With no door, her hut is only so much wall.
    let is_wanted = |part: &(Item, Cell)| has_fletcher || part.0 != Item::Door;
    let hut: Plan = camp::house(world, Settler::Fletcher).into_iter().filter(is_wanted).collect();
    camp::raise(world, &hut);
    // She would move into one of these.
    if has_fletcher {
        camp::raise(world, &camp::house(world, Settler::Smith));
        camp::raise(world, &camp::house(world, Settler::Cook));
    }
    if has_traps {
        camp::raise(world, &camp::traps(fire));
    }
    Post::within(fire, RADIUS, material)
}

fn on_the_spot(world: &mut World) -> Post {
    let fire = world.campfire;
    world.hero.bag[Item::Wall] = u8::MAX;
    Post { stand: fire, yard: vec![fire], wall: fire.neighbours().collect(), material: Item::Wall }
}

fn only_gap(world: &mut World) -> Post {
    let (fire, gap) = (world.campfire, world.campfire.offset(0, RADIUS));
    camp::raise(world, &camp::square(fire, RADIUS, Item::Wall));
    world.grid.clear(gap);
    let yard = (0..=RADIUS).map(|down| fire.offset(0, down)).collect();
    Post { stand: gap, yard, wall: Vec::new(), material: Item::Wall }
}

fn flasks(world: &mut World) -> Post {
    world.hero.bag[Item::Flask] = u8::MAX;
    open_ground(world)
}

fn surround(world: &mut World, rings: RangeInclusive<i32>, block: Block) -> Post {
    let fire = world.campfire;
    for cell in Cell::all().filter(|cell| rings.contains(&cell.box_distance(fire))) {
        world.grid.lay_ground(cell, if block == Block::Sea { block } else { Block::Grass });
        world.grid.set(cell, block);
    }
    Post::within(fire, RADIUS, Item::Wall)
}

/// Four rings, each with its gap on the far side from the last.
fn maze(world: &mut World) -> Post {
    let post = surround(world, 3..=10, Block::Grass);
    for (radius, side) in [(3, 1), (5, -1), (7, 1), (9, -1)] {
        camp::raise(world, &camp::square(world.campfire, radius, Item::Wall));
        world.grid.clear(world.campfire.offset(0, side * radius));
    }
    Post { wall: Vec::new(), ..post }
}

/// A gate to either side, each with a lever whose signal a fence carries.
fn gates(world: &mut World) -> Post {
    let fire = world.campfire;
    camp::raise(world, &camp::square(fire, RADIUS, Item::Wall));
    for side in [-1, 1] {
        let parts = [(Item::Lever, 1), (Item::Fence, 2), (Item::Gate, 3)];
        camp::raise(world, &parts.map(|(item, across)| (item, fire.offset(side * across, 0))).into());
    }
    // The way in passes beside the fence.
    for side in [-1, 1] {
        camp::raise(world, &vec![(Item::Gate, fire.offset(side * RADIUS, 1))]);
    }
    world.grid.set(fire.offset(1, 0), Block::LeverThrown);
    Post::within(fire, RADIUS, Item::Wall)
}

fn leave_alone(bot: &mut Bot, _: &Post) -> Result<()> {
    while bot.world().is_in_raid() {
        bot.step(NONE)?;
    }
    Ok(())
}

/// Shuts the open gate and opens the other, whenever a raider is about to reach it.
fn switch_gates(bot: &mut Bot, _: &Post) -> Result<()> {
    let (fire, mut open) = (bot.world().campfire, Dir::Right);
    bot.hold(Item::Bow)?;
    while bot.world().is_in_raid() {
        let gate = fire.offset(open.x() * RADIUS, 1);
        if bot.world().creatures.monsters().any(|raider| raider.actor.cell.steps_to(gate) <= 2) {
            let other = if open == Dir::Right { Dir::Left } else { Dir::Right };
            for side in [open, other] {
                bot.swing_at(fire.step(side))?;
            }
            open = other;
        }
        bot.fight_neighbours()?;
        bot.step(NONE)?;
    }
    Ok(())
}
