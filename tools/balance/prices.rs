//! What things cost, in the seconds that the bot takes to gather what they are made of.

use super::{Camp, camp::SUPPLIES, trials};
use crate::bot::Bot;
use anyhow::Result;
use campcraft::catalog::{Block, Item, RECIPES, Raid};

const ISLANDS: u32 = 4;
/// About as much of each as a fort takes, so that the walk there and back is shared fairly.
const HAULS: [(u8, Item); 7] = [
    (30, Item::Log),
    (60, Item::Sand),
    (8, Item::Bush),
    (8, Item::Berry),
    (40, Item::Mud),
    (24, Item::Stone),
    (8, Item::Iron),
];

pub struct Prices([f64; Item::COUNT]);

/// The seconds from the campfire and back, on average, and what the bag then holds.
fn trip(errand: impl Fn(&mut Bot) -> Result<()>) -> Result<(f64, Bot)> {
    let run = |seed| {
        let stage = trials::before(Raid::Second, seed).with_picks().with(Item::Axe, 1).with(Item::Flask, 0);
        let mut bot = Bot::on_stage(&stage);
        errand(&mut bot)?;
        if bot.world().is_below() {
            bot.go_up()?;
        }
        bot.go_to_campfire().map(|()| bot)
    };
    let mut bots: Vec<_> = (1..=ISLANDS).map(run).collect::<Result<_>>()?;
    let frames: u32 = bots.iter().map(Bot::frames).sum();
    Ok((f64::from(frames) / f64::from(60 * ISLANDS), bots.swap_remove(0)))
}

fn go_down(bot: &mut Bot) -> Result<()> {
    bot.use_block(Block::Well)?;
    bot.settle()
}

impl Prices {
    pub fn measure() -> Result<Self> {
        let mut prices = Self([f64::INFINITY; Item::COUNT]);
        for (count, item) in HAULS {
            let is_below = matches!(item, Item::Mud | Item::Stone | Item::Iron);
            let (seconds, _) =
                trip(|bot| if is_below { go_down(bot) } else { Ok(()) }.and_then(|()| bot.gather(count, item)))?;
            prices.0[item as usize] = seconds / f64::from(count);
        }
        // The well's chest is the quickest coin, and its flask is worth what the trader asks.
        let (seconds, bot) = trip(|bot| go_down(bot).and_then(|()| bot.open_chest()))?;
        let flask =
            RECIPES.iter().find(|recipe| recipe.makes.item == Item::Flask).map_or(0, |sale| sale.needs[0].count);
        prices.0[Item::Coin as usize] = seconds / f64::from(bot.count(Item::Coin) + bot.count(Item::Flask) * flask);
        // No chain of recipes is longer than their list.
        for recipe in RECIPES.iter().cycle().take(RECIPES.len().pow(2)) {
            let needs = recipe.needs.iter().filter(|need| need.count > 0);
            let batch: f64 = needs.map(|need| f64::from(need.count) * prices.of(need.item)).sum();
            let price = &mut prices.0[recipe.makes.item as usize];
            *price = price.min(batch / f64::from(recipe.makes.count));
        }
        Ok(prices)
    }

    /// By its cheapest recipe, the trader's included.
    pub fn of(&self, item: Item) -> f64 {
        self.0[item as usize]
    }

    /// The beacon and the hero's gear are the same in every camp, and are left out.
    pub fn of_camp(&self, camp: &Camp) -> f64 {
        let supplies = SUPPLIES.iter().zip(camp.supplies).map(|(&item, count)| self.of(item) * f64::from(count));
        camp.blocks.values().map(|&item| self.of(item)).chain(supplies).sum()
    }
}
