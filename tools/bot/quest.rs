//! What the bot can be asked to do: the stages, and what the save must then hold.

use super::Bot;
use crate::camp::RADIUS;
use anyhow::{Context, Error, Result, bail, ensure};
use campcraft::catalog::{Block, Event, Goal, Item, Settler};
use campcraft::world::{LAIR, World};
use std::str::FromStr;

/// What the frog brings home: enough for both better swords.
const HAUL: [(u8, Item); 2] = [(4, Item::Iron), (4, Item::Stone)];

const LEAST_NIGHTS: u32 = 6;

pub type Skill = fn(&mut Bot) -> Result<()>;
type Stage = (&'static str, Skill);

const TREASURE: &[Stage] = &[("camp", Bot::make_camp), ("well", Bot::fetch_treasure), ("home", Bot::rest)];
/// It does not rest at the end: the game saves itself after the credits.
const ENDING: &[Stage] = &[
    ("camp", Bot::make_camp),
    ("well", Bot::fetch_treasure),
    ("night", Bot::sleep),
    ("floor 1", Bot::fetch_prize),
    ("raid 1", Bot::win_raid_in_first_person),
    ("floor 2", Bot::fetch_prize),
    ("raid 2", Bot::win_raid),
    ("floor 3", Bot::fetch_prize),
    ("raid 3", Bot::win_raid),
    ("keeper", Bot::fetch_prize),
    ("raid 4", Bot::win_raid),
];

/// How a stage went.
pub struct Leg {
    pub name: &'static str,
    pub frames: u32,
    /// How many of them went on gathering.
    pub gathering: u32,
    pub hurts: usize,
    /// The hero's, at its end.
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quest {
    Treasure,
    Ending,
}

impl FromStr for Quest {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "treasure" => Ok(Self::Treasure),
            "ending" => Ok(Self::Ending),
            _ => bail!("GOAL can't be `{name}`: use treasure or ending"),
        }
    }
}

impl Quest {
    /// From the first frame of a new world to its last save.
    pub(super) fn play(self, bot: &mut Bot) -> Result<Vec<Leg>> {
        let stages = match self {
            Self::Treasure => TREASURE,
            Self::Ending => ENDING,
        };
        let timed = |&(name, play): &Stage| {
            let (start, gathering, hurts) = (bot.frames(), bot.frames_gathering(), bot.times(Event::Hurt));
            play(bot).with_context(|| format!("in the stage `{name}`"))?;
            let (frames, gathering) = (bot.frames() - start, bot.frames_gathering() - gathering);
            Ok(Leg {
                name,
                frames,
                gathering,
                hurts: bot.times(Event::Hurt) - hurts,
                level: bot.world().hero.vitals.level(),
            })
        };
        stages.iter().map(timed).collect()
    }

    pub(super) fn check(self, saved: &World) -> Result<()> {
        let mut goals = vec![Goal::Shelter, Goal::Sword, Goal::LeafPick, Goal::StonePick, Goal::Treasure];
        let mut goods = vec![(1, Item::Key)];
        match self {
            Self::Treasure => goods.extend(HAUL),
            Self::Ending => {
                goals.extend([Goal::Ember, Goal::Beacon, Goal::Kindle, Goal::Defend]);
                goals.extend(Settler::all().map(|settler| settler.info().goal));
                goods.push((1, Item::IronSword));
                ensure!(saved.story.nights >= LEAST_NIGHTS, "the quest took only {} nights", saved.story.nights);
                ensure!(saved.story.floors == LAIR, "the save has {} of {LAIR} floors cleared", saved.story.floors);
            }
        }
        for goal in goals {
            ensure!(saved.story.has(goal), "the save lacks the goal {goal:?}");
        }
        for (count, item) in goods {
            ensure!(saved.hero.bag[item] >= count, "the save has {} of {count} {item:?}", saved.hero.bag[item]);
        }
        Ok(())
    }
}

impl Bot {
    /// A shelter and a wooden sword.
    pub fn make_camp(&mut self) -> Result<()> {
        self.obtain(1, Item::Axe)?;
        self.enclose_campfire(RADIUS, Item::Fence)?;
        self.obtain(1, Item::WoodSword)
    }

    /// From the rope to the chest, with both picks made on the way.
    pub fn find_treasure(&mut self) -> Result<()> {
        self.settle()?;
        // The goal line asks for one before anything else.
        self.jump()?;
        self.obtain(1, Item::LeafPick)?;
        self.obtain(1, Item::StonePick)?;
        self.open_chest()
    }

    /// Down the well and up again, with the key to the ruins and the haul.
    pub fn fetch_treasure(&mut self) -> Result<()> {
        self.use_block(Block::Well)?;
        self.find_treasure()?;
        for (count, item) in HAUL {
            self.obtain(count, item)?;
        }
        self.go_up()
    }
}
