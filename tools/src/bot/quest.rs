//! What the bot can be asked to do: the steps, and what the save must then hold.

use super::Bot;
use anyhow::{Error, Result, bail, ensure};
use campcraft::catalog::{Block, Goal, Item};
use campcraft::world::World;
use std::str::FromStr;

/// What the frog brings home: enough for both better swords.
const HAUL: [(u8, Item); 2] = [(4, Item::Iron), (4, Item::Stone)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quest {
    Treasure,
}

impl FromStr for Quest {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "treasure" => Ok(Self::Treasure),
            _ => bail!("GOAL can't be `{name}`: use treasure"),
        }
    }
}

impl Quest {
    /// From the first frame of a new world to its last save.
    pub(super) fn play(self, bot: &mut Bot) -> Result<()> {
        make_camp(bot)?;
        fetch_treasure(bot)?;
        bot.rest()
    }

    pub(super) fn check(self, saved: &World) -> Result<()> {
        for goal in [Goal::Shelter, Goal::Sword, Goal::LeafPick, Goal::StonePick, Goal::Treasure] {
            ensure!(saved.story.has(goal), "the save lacks the goal {goal:?}");
        }
        for (count, item) in HAUL.into_iter().chain([(1, Item::Key)]) {
            ensure!(saved.bag[item] >= count, "the save has {} of {count} {item:?}", saved.bag[item]);
        }
        Ok(())
    }
}

fn make_camp(bot: &mut Bot) -> Result<()> {
    bot.enclose_campfire(1, Item::Fence)?;
    bot.obtain(1, Item::WoodSword)
}

fn fetch_treasure(bot: &mut Bot) -> Result<()> {
    bot.use_block(Block::Well)?;
    bot.settle()?;
    // The goal line asks for one before anything else.
    bot.jump()?;
    bot.obtain(1, Item::LeafPick)?;
    bot.obtain(1, Item::StonePick)?;
    bot.open_chest()?;
    for (count, item) in HAUL {
        bot.obtain(count, item)?;
    }
    bot.go_up()
}
