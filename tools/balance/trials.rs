//! The forts that should win and those that should not: who holds each, and how many of 20 islands they may win.

use super::{Camp, Hero};
use crate::Stage;
use crate::bot::{Bot, Pace};
use crate::camp::{self, FORTS};
use anyhow::{Context, Result};
use campcraft::catalog::{Difficulty, Goal, Item, Raid, Settler};
use campcraft::world::{LAIR, Vitals, World};
use std::ops::RangeInclusive;

pub const ISLANDS: u32 = 20;
const NEARLY_ALL: RangeInclusive<u32> = 18..=ISLANDS;
const MOST: RangeInclusive<u32> = 16..=ISLANDS;
const ABOUT_HALF: RangeInclusive<u32> = 6..=14;
/// At least five fewer than `MOST`.
const FEWER: RangeInclusive<u32> = 0..=11;
const HARDLY: RangeInclusive<u32> = 0..=2;
const NEVER: RangeInclusive<u32> = 0..=0;

/// Exactly what the goal line asks for: the marked ring, and the hut where the fletcher wishes for it.
const GOAL_CAMP: &str = "
    .^^^.
    .^^^.
    .#D#.
    .....
    +++++
    +L.L+
    +.F.+
    +L.L+
    ++D++";
/// The same, once the goal line has asked for traps.
const ARMED_GOAL_CAMP: &str = "
    ..^^^..
    ..^^^..
    ..#D#..
    .......
    .+++++.
    x+L.L+x
    x+.F.+x
    x+L.L+x
    .++D++.
    ...x...";
/// Four open lanes of spikes, and no settler's help.
const LANES: &str = "
    .....+x+.....
    .....+x+.....
    ....B+x+B....
    ...###x###...
    ..B#.....#B..
    +++#.L.L.#+++
    xxxx..F..xxxx
    +++#.L.L.#+++
    ...#.....#...
    ...###x###...
    .....+x+.....
    .....+x+.....
    .....+x+.....";
/// Double walls, and the fletcher beside the beacon, whence she covers them all.
const KEEP: &str = "
    ####D####
    ####.####
    ##^^^..##
    ##^^^..##
    ###D#..##
    ##.L.L.##
    D...F...D
    ##.L.L.##
    ##.....##
    ####.####
    ####D####";
/// What the second release's manual advised.
const OLD_FORT: &str = "
    ...^^^...
    B.x^^^x.B
    .###D###.
    x#.....#x
    x#.L.L.#x
    x#..F..#x
    x#.L.L.#x
    .#.....#.
    .###D###.
    B.xxxxx.B";

#[derive(Clone, Copy)]
pub enum Defender {
    Bot(Pace),
    Unskilled(Hero),
}

pub struct Trial {
    pub name: String,
    pub raid: Raid,
    /// Of `ISLANDS`.
    pub wins: RangeInclusive<u32>,
    pub camp: Camp,
    defender: Defender,
    difficulty: Difficulty,
}

fn trial(name: &str, raid: Raid, wins: RangeInclusive<u32>, camp: Camp) -> Trial {
    Trial { name: name.into(), raid, wins, camp, defender: Defender::Bot(Pace::PERSON), difficulty: Difficulty::Normal }
}

pub fn reference(raid: Raid) -> Camp {
    Camp::drawn(FORTS[raid as usize])
}

pub fn all() -> Vec<Trial> {
    use Raid::{First, Last, Second, Third};
    let (fort, lanes, keep, goal_camp) =
        (reference(Last), Camp::drawn(LANES), Camp::drawn(KEEP), Camp::drawn(GOAL_CAMP));
    let mut trials = vec![
        trial("the goal line's camp", First, NEARLY_ALL, goal_camp.clone()),
        Trial {
            defender: Defender::Unskilled(Hero::Idle),
            ..trial("the same, left alone", First, NEVER, goal_camp.clone())
        },
        trial("the goal line's camp", Last, HARDLY, goal_camp.clone()),
        Trial {
            defender: Defender::Bot(Pace::CLUMSY),
            ..trial("the goal line's camp, clumsily", First, 10..=ISLANDS, goal_camp.clone())
        },
        trial("no camp", Second, FEWER, Camp::drawn("F")),
        trial("no camp", Third, FEWER, Camp::drawn("F")),
        trial("the reference fort", First, NEARLY_ALL, reference(First)),
        trial("the reference fort", Second, MOST, reference(Second)),
        trial("the reference fort", Third, MOST, reference(Third)),
        trial("the reference fort", Last, MOST, fort.clone()),
        trial("the fort with fences for walls", Last, FEWER, fort.clone().swapping(&[Item::Wall], Some(Item::Fence))),
        trial("the lanes", Last, MOST, lanes.clone()),
        trial("the lanes without traps", Last, FEWER, lanes.clone().swapping(&[Item::Spikes, Item::BoltTrap], None)),
        trial("the keep", Last, MOST, keep.clone()),
        trial("the keep without the fletcher", Last, FEWER, keep.clone().swapping(&[Item::Roof], Some(Item::Wall))),
        trial("the last release's fort", Last, 10..=ISLANDS, Camp::drawn(OLD_FORT)),
        Trial { difficulty: Difficulty::Hard, ..trial("the reference fort on Hard", Last, ABOUT_HALF, fort.clone()) },
    ];
    for raid in Raid::all() {
        let camp = Camp::drawn(if raid == Last { ARMED_GOAL_CAMP } else { GOAL_CAMP });
        let gentle = trial("the goal line's camp on Gentle, clumsily", raid, MOST, camp);
        trials.push(Trial { defender: Defender::Bot(Pace::CLUMSY), difficulty: Difficulty::Gentle, ..gentle });
    }
    for raid in [Second, Third, Last] {
        let circled = trial("the reference fort, Circling", raid, FEWER, reference(raid));
        trials.push(Trial { defender: Defender::Unskilled(Hero::Circling), ..circled });
    }
    for (name, camp) in [("the reference fort", fort), ("the lanes", lanes), ("the keep", keep)] {
        for hero in Hero::ALL.into_iter().filter(|hero| !hero.ever_steps()) {
            let rooted = trial(&format!("{name}, {hero:?}"), Last, NEVER, camp.clone());
            trials.push(Trial { defender: Defender::Unskilled(hero), ..rooted });
        }
    }
    trials
}

impl Trial {
    /// Whether the raid is won on the island of `seed`, and how many frames it lasts.
    pub fn run(&self, seed: u32) -> Result<(bool, u32)> {
        let pace = match self.defender {
            Defender::Bot(pace) => pace,
            Defender::Unskilled(hero) => {
                let outcome = hero.play(&self.camp, self.raid, seed);
                return Ok((outcome.is_won, outcome.frames));
            }
        };
        let mut stage = self.camp.stage(self.raid, seed);
        stage.world.difficulty = self.difficulty;
        let mut bot = Bot::on_stage(&stage);
        bot.light_beacon()?;
        let start = bot.frames();
        bot.defend_beacon(&self.camp.plan(stage.world.campfire), pace)
            .with_context(|| format!("{} on island {seed}", self.name))?;
        Ok((bot.world().story.raids > self.raid as u32, bot.frames() - start))
    }
}

/// The morning of `raid`, on the fire of a beacon in the open, with the level and the gear that the quest gives by then.
pub fn before(raid: Raid, seed: u32) -> Stage {
    let won = raid as u32;
    let experience = [8, 20, 44, 60][won as usize];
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

/// Builds the last reference fort, and the other two houses.
pub fn fort(world: &mut World) {
    camp::raise(world, &camp::fort(Raid::Last, world.campfire));
    camp::raise(world, &camp::house(world, Settler::Smith));
    camp::raise(world, &camp::house(world, Settler::Cook));
}
