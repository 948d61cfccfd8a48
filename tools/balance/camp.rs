//! A camp with its bag, and the text in which it is printed and kept.

use super::trials;
use crate::Stage;
use crate::bot::KIT;
use crate::camp::{self, Plan};
use crate::player::stage::legend;
use anyhow::{Context, Error, Result};
use campcraft::catalog::{Block, Item, Raid, Realm, Use};
use campcraft::world::{Cell, Dir};
use std::collections::BTreeMap;
use std::{fmt, str::FromStr};

/// Tiles down from the fire, and then across.
pub type Spot = (i32, i32);

/// What may be in the bag besides the hero's gear.
pub const SUPPLIES: [Item; 4] = [Item::Arrow, Item::Flask, Item::Pie, Item::Wall];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Camp {
    /// All but the beacon.
    pub blocks: BTreeMap<Spot, Item>,
    pub supplies: [u8; SUPPLIES.len()],
    /// Where the hero starts.
    pub post: Spot,
    pub facing: Dir,
}

impl Camp {
    /// `picture`, with what the bot takes into a raid.
    pub fn drawn(picture: &str) -> Self {
        let bare: Self = format!("Down, 0, 0, 0, 0\n{picture}").parse().expect("the picture has a fire");
        Self { supplies: SUPPLIES.map(|item| KIT.iter().find(|kit| kit.1 == item).map_or(0, |kit| kit.0)), ..bare }
    }

    /// With `new` in the place of each of `old`.
    pub fn swapping(mut self, old: &[Item], new: Option<Item>) -> Self {
        let swap = |(spot, item)| Some((spot, if old.contains(&item) { new? } else { item }));
        self.blocks = self.blocks.into_iter().filter_map(swap).collect();
        self
    }

    pub fn is_beacon((down, across): Spot) -> bool {
        down.abs() == across.abs() && down.abs() <= 1
    }

    pub fn plan(&self, fire: Cell) -> Plan {
        self.blocks.iter().map(|(&(down, across), &item)| (item, fire.offset(across, down))).collect()
    }

    /// Built on the island of `seed`, on the morning of `raid`. The hero is still on the fire.
    pub fn stage(&self, raid: Raid, seed: u32) -> Stage {
        let mut stage = trials::before(raid, seed);
        let world = &mut stage.world;
        camp::raise(world, &self.plan(world.campfire));
        SUPPLIES.iter().zip(self.supplies).for_each(|(&item, count)| world.hero.bag[item] = count);
        stage
    }
}

/// A line for the hero and the bag, and then a picture in which `@` is the hero, unless they are on the fire.
impl fmt::Display for Camp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", self.facing)?;
        SUPPLIES.iter().zip(self.supplies).try_for_each(|(item, count)| write!(out, ", {count} {item:?}"))?;
        let spots = || self.blocks.keys().copied().chain([self.post, (-1, -1), (1, 1)]);
        let span = |axis: fn(Spot) -> i32| spots().map(axis).min().unwrap_or(0)..=spots().map(axis).max().unwrap_or(0);
        for down in span(|spot| spot.0) {
            writeln!(out)?;
            for spot in span(|spot| spot.1).map(|across| (down, across)) {
                let letter = match self.blocks.get(&spot).map(|item| item.info().usage) {
                    Some(Use::Place(block)) => legend::letter(Realm::Island, block),
                    _ if spot == (0, 0) => 'F',
                    _ if Self::is_beacon(spot) => 'L',
                    _ if spot == self.post => legend::HERO,
                    _ => '.',
                };
                write!(out, "{letter}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Camp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (head, picture) = text.trim().split_once('\n').context("a camp has a line and a picture")?;
        let mut words = head.split([',', ' ']);
        let facing = words.next().and_then(|name| Dir::all().find(|dir| format!("{dir:?}") == name));
        let counts: Vec<u8> = words.filter_map(|word| word.parse().ok()).collect();
        let mut camp = Self {
            blocks: BTreeMap::new(),
            supplies: counts[..].try_into().context("a camp has a count of each supply")?,
            post: (0, 0),
            facing: facing.context("a camp starts with the hero's facing")?,
        };
        let (left, top, _) = legend::letters(picture).find(|it| it.2 == 'F').context("a camp has a fire")?;
        for (spot, letter) in legend::letters(picture).map(|(x, y, letter)| ((y - top, x - left), letter)) {
            let block = if Self::is_beacon(spot) { Block::Grass } else { legend::block(Realm::Island, letter) };
            camp.blocks.extend(block.info().yields.map(|item| (spot, item)));
            camp.post = if letter == legend::HERO { spot } else { camp.post };
        }
        Ok(camp)
    }
}
