//! The ruins as a whole: packing for them, each floor's key, lock and stairs, and trying again.

use super::pad::Fainted;
use super::{Bot, Pace, Tactics};
use anyhow::{Context, Result, bail};
use campcraft::app::Screen;
use campcraft::assets::Paint;
use campcraft::catalog::{Answer, Block, Item};
use campcraft::generate::drawn;
use campcraft::world::{Cell, Floor, LAIR, ROOM_RADIUS, Room, STRIDE};

const MOST_TRIES: u32 = 8;
const ARROWS: u8 = 32;
/// In the order in which they are made. Each sword takes the one before it.
const KIT: [(u8, Item); 5] =
    [(1, Item::WoodSword), (1, Item::StoneSword), (1, Item::Bow), (ARROWS, Item::Arrow), (2, Item::Pie)];

impl Bot {
    /// Makes what it lacks of its kit. The stone sword takes the frog's haul.
    pub fn prepare_for_ruins(&mut self) -> Result<()> {
        KIT.into_iter().try_for_each(|(count, item)| self.obtain(count, item))
    }

    /// From the island and back, with the next shard or the ember. After fainting it makes its kit up, and tries again.
    pub fn fetch_prize(&mut self) -> Result<()> {
        for _ in 0..MOST_TRIES {
            self.prepare_for_ruins()?;
            if self.delves(Tactics::Careful)? {
                return Ok(());
            }
        }
        bail!("fainted in the ruins {MOST_TRIES} times")
    }

    /// One try at the deepest floor that is open, or at the keeper. Tells whether it ends at home, and not in a faint.
    pub fn delves(&mut self, tactics: Tactics) -> Result<bool> {
        while !self.world().is_below() {
            self.use_block(Block::Stairs)?;
            if self.app().screen == Screen::Question {
                self.answer(Answer::GoDeeper)?;
            }
        }
        survives(if self.world().floor.number == LAIR {
            self.beat_keeper(Pace::INSTANT)
        } else {
            self.clear_floor(tactics)
        })
    }

    fn clear_floor(&mut self, tactics: Tactics) -> Result<()> {
        let floor = self.world().floor;
        let [.., key_room, stairs_room] = floor.rooms() else { bail!("the floor has one room") };
        self.go_to_room(key_room, tactics)?;
        let key = drawn_at(key_room, Paint::Treasure)?;
        if self.world().grid.block(key) == Block::Key {
            self.reach(key, tactics)?;
        }
        self.go_to_room(stairs_room, tactics)?;
        let stairs = drawn_at(stairs_room, Paint::Stairs)?;
        while self.world().is_below() {
            self.reach(stairs, tactics)?;
            self.swing_at(stairs)?;
        }
        Ok(())
    }

    fn go_to_room(&mut self, goal: &Room, tactics: Tactics) -> Result<()> {
        while self.world().floor.room.centre != goal.centre {
            let (doorway, next) = way_on(&self.world().floor, goal);
            self.reach(doorway, tactics)?;
            if self.here() != doorway {
                self.swing_at(doorway)?;
                continue;
            }
            if tactics == Tactics::Careful {
                self.recover()?;
            }
            self.defend(tactics)?;
            if self.here() == doorway {
                self.try_step(doorway.toward(next))?;
            }
        }
        Ok(())
    }
}

fn survives(outcome: Result<()>) -> Result<bool> {
    match outcome {
        Err(error) if error.is::<Fainted>() => Ok(false),
        _ => outcome.map(|()| true),
    }
}

fn drawn_at(room: &Room, paint: Paint) -> Result<Cell> {
    let cell = room.centre.square(ROOM_RADIUS).find(|&cell| drawn(room, cell) == paint);
    cell.with_context(|| format!("room {} has no {paint:?}", room.map))
}

/// The doorway that leads from the hero's room toward `goal`, and the centre of the room beyond. The rooms form a tree.
fn way_on(floor: &Floor, goal: &Room) -> (Cell, Cell) {
    let parent = |room: &Room| room.toward(room.heading, -STRIDE);
    let is_start = |room: &Room| room.centre == floor.list[0].centre;
    let line = std::iter::successors(Some(*goal), |room| floor.room_holding(parent(room)).copied());
    match line.take_while(|room| !is_start(room)).find(|room| parent(room) == floor.room.centre) {
        Some(child) => (child.doorway(), child.centre),
        None => (floor.room.doorway(), parent(&floor.room)),
    }
}
