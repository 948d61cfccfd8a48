//! The beacon, its raids, the defences and the ending.

mod balance;
mod beacon;
mod defences;
mod difficulty;
mod ending;
mod hero;
mod outcomes;
mod raiders;
mod rhythm;

use crate::common::assert_told;
use campcraft::catalog::{Block, Event, Item, Raid, Realm};
use campcraft::world::{Cell, DAY, World};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Happening, Player, Stage, camp, trials};

const SECOND: u32 = 60;
/// With `M` for what it is made of. The top left is 0,0, and the fire 3,3.
const YARD: &str = "....... .MMMMM. .ML.LM. .M.F.M. .ML.LM. .MMMMM. .......";

/// The morning of `raid`, on the fire, with its shard or the ember in the bag and a square of `block` at each of `rings`.
pub fn camp_before(raid: Raid, block: Block, rings: &[i32]) -> Stage {
    let mut stage = trials::before(raid, 1);
    let world = &mut stage.world;
    for cell in Cell::all().filter(|cell| rings.contains(&cell.box_distance(world.campfire))) {
        world.grid.set(cell, block);
    }
    stage
}

/// Before the first raid.
pub fn fenced_camp() -> Stage {
    camp_before(Raid::First, Block::Fence, &[3])
}

fn open_camp() -> Stage {
    camp_before(Raid::First, Block::Fence, &[])
}

fn corners(world: &World) -> Vec<Cell> {
    camp::beacon(world.campfire).into_iter().map(|part| part.1).collect()
}

/// With the shard in hand, or else the ember.
fn eager(stage: Stage) -> Stage {
    let kindling = if stage.world.story.has_shard() { Item::Shard } else { Item::Ember };
    stage.holding(kindling, 1)
}

/// On the cart, just after lighting it.
#[track_caller]
pub fn kindled(stage: Stage) -> Player {
    let mut player = eager(stage).play();
    kindle(&mut player, Event::Kindled);
    player
}

/// From the next tile, since X on the campfire saves unless the beacon is ready.
#[track_caller]
fn kindle(player: &mut Player, outcome: impl Into<Happening>) {
    let stood = player.hero().cell;
    if stood == player.world().campfire {
        player.walk_to(stood.offset(1, 0));
    }
    assert_told(player.press(X), outcome);
    player.walk_to(stood);
}

/// On the host, in a first raid that has only the raiders whom the test brings. With no `@`, the hero is far away.
fn skirmish(picture: &str) -> Player {
    let stage = Stage::island(picture).quest(1, 0).time(DAY);
    let mut player = if picture.contains('@') { stage } else { stage.facing(Block::Stairs) }.play_on_host();
    player.world_mut().realm = Realm::Raid;
    player
}

fn yard_of(letter: char) -> String {
    YARD.replace('M', &letter.to_string())
}

/// Leaves the cart for a raid with no raider left, which the next frame wins.
pub fn rout(player: &mut Player) -> &mut Player {
    let world = player.leave_cart().world_mut();
    (world.realm, world.raid.to_come) = (Realm::Raid, 0);
    world.creatures.dismiss_monsters();
    player
}

#[track_caller]
fn see_it_out(player: &mut Player) -> &mut Player {
    player.hold_until(NONE, |player| !player.world().is_in_raid())
}
