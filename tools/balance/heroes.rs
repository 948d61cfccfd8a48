//! Ways to play a raid that take no skill. They give their intents straight to the game's rules.

use super::Camp;
use crate::reachable;
use campcraft::catalog::{Action, Block, Item, Raid};
use campcraft::play::{Effort, Game, Intent, actions, raid, rules::items};
use campcraft::world::{Cell, Dir, Random, Ways, World};

/// Six presses a second.
const PRESS_FRAMES: u32 = 10;
const STEP_FRAMES: u32 = 12;
/// A raid that lasts for longer is taken to be lost.
const MOST_FRAMES: u32 = 10 * 60 * 60;
/// A flask is thrown at so many, within so many tiles.
const CROWD: usize = 5;
const SIGHT: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hero {
    Idle,
    /// Taps X.
    Tapping,
    /// Turns a quarter after each tap, with the bow if there are arrows.
    Turning,
    /// Taps X with the bow, and spends an arrow only when a raider is in line.
    Shooting,
    /// Taps X, and throws a flask at each crowd.
    Throwing,
    /// Walks to the nearest breach and fills it, and taps X at whoever is in the way.
    Mending,
    /// Steps to and fro between two tiles, tapping X.
    Pacing,
    /// Runs round and round the lanterns, and taps X at whoever is in the way.
    Circling,
}

/// How a raid went.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub is_won: bool,
    /// The share of the raiders who were beaten.
    pub progress: f64,
    pub frames: u32,
}

const REST: Intent = Intent {
    ways: Ways::empty(),
    new_ways: Ways::empty(),
    keeps_facing: false,
    stands: false,
    effort: Effort::None,
    aim: None,
    is_new: false,
    is_guests: false,
};
const TAP_X: Intent = Intent { effort: Effort::Begins, is_new: true, ..REST };

/// It turns that way or, if it faces that way, steps.
fn tap(dir: Dir) -> Intent {
    let ways = Ways::UP.turned(dir);
    Intent { ways, new_ways: ways, is_new: true, ..REST }
}

impl Hero {
    pub const ALL: [Self; 8] = [
        Self::Idle,
        Self::Tapping,
        Self::Turning,
        Self::Shooting,
        Self::Throwing,
        Self::Mending,
        Self::Pacing,
        Self::Circling,
    ];

    pub fn ever_steps(self) -> bool {
        matches!(self, Self::Mending | Self::Pacing | Self::Circling)
    }

    /// `seed` chooses the island and the dice.
    pub fn play(self, camp: &Camp, raid: Raid, seed: u32) -> Outcome {
        let mut game = bytemuck::zeroed_box::<Game>();
        game.world.clone_from(&camp.stage(raid, seed).world);
        game.world.random = Random::new(seed);
        game.world.hero.held = if raid == Raid::Last { Item::Ember } else { Item::Shard };
        game.begin();
        (0..PRESS_FRAMES).for_each(|frame| game.tick(if frame == 0 { &TAP_X } else { &REST }, None));
        let world = &mut game.world;
        let post = world.free_cell_near(world.campfire.offset(camp.post.1, camp.post.0));
        world.hero.actor.put(post);
        world.hero.actor.facing = camp.facing;
        let walls: Vec<_> = world.campfire.square(8).filter(|&cell| world.grid.toughness(cell) > 0).collect();
        let (raiders, mut left, mut frames) = (raid::raiders_left(world).max(1), 0, 0);
        while game.world.is_in_raid() && frames < MOST_FRAMES {
            left = raid::raiders_left(&game.world);
            game.log.clear();
            let intent = self.intent(&mut game, frames, (post, camp.facing), &walls);
            game.tick(&intent, None);
            frames += 1;
        }
        let progress = if frames == 0 { 0.0 } else { 1.0 - f64::from(left) / f64::from(raiders) };
        Outcome { is_won: game.world.story.raids > raid as u32, progress, frames }
    }

    /// Each takes an item in hand at once, and eats when hungry, which is more than a person could.
    fn intent(self, game: &mut Game, frame: u32, (post, facing): (Cell, Dir), walls: &[Cell]) -> Intent {
        let (world, beat) = (&game.world, frame % PRESS_FRAMES);
        let (hero, here) = (&world.hero, world.hero.cell());
        if self == Self::Circling && (beat > 0 || world.creatures.monster_on(hero.actor.front()).is_none()) {
            let dir = way_round(world.campfire, here);
            return Intent {
                new_ways: if hero.coming_facing() == dir { Ways::empty() } else { tap(dir).ways },
                ..tap(dir)
            };
        } else if self == Self::Idle || !beat.is_multiple_of(PRESS_FRAMES / 2) || hero.hand.is_swinging() {
            return REST;
        }
        let raiders = || world.creatures.monsters().map(|raider| raider.actor.cell);
        let is_in_line = |cell: Cell| here.toward(cell) == facing && cell.steps_to(here) == cell.box_distance(here);
        let is_crowded = || raiders().filter(|cell| cell.box_distance(here) <= SIGHT).count() >= CROWD;
        let item = match self {
            Self::Turning if beat > 0 => return tap(hero.actor.facing.turned(Dir::Right)),
            Self::Pacing if beat > 0 && hero.actor.is_still() && frame % (4 * STEP_FRAMES) < 2 * STEP_FRAMES => {
                return tap(if here == post { facing } else { here.toward(post) });
            }
            _ if beat > 0 => return REST,
            _ if hero.vitals.food == 0 && hero.bag[Item::Pie] > 0 => Item::Pie,
            Self::Mending if let Some(dir) = way_to_breach(world, walls) => match hero.actor.facing {
                _ if !hero.actor.is_still() => return REST,
                _ if world.creatures.monster_on(hero.actor.front()).is_some() => Item::Pickaxe,
                ahead if ahead == dir && walls.contains(&here.step(dir)) => Item::Wall,
                _ => return tap(dir),
            },
            Self::Throwing if hero.bag[Item::Flask] > 0 && is_crowded() => Item::Flask,
            Self::Shooting if raiders().any(is_in_line) => Item::Bow,
            Self::Turning | Self::Pacing if hero.bag[Item::Arrow] > 0 && raiders().next().is_some() => Item::Bow,
            _ => Item::Pickaxe,
        };
        items::hold(&mut game.world.hero, &mut game.log, item);
        // Nobody is so careless as to take their own camp apart.
        if matches!(actions::action(&game.world), Action::Take | Action::TakeLever) { REST } else { TAP_X }
    }
}

/// Clockwise, on the square just outside the lanterns.
fn way_round(fire: Cell, here: Cell) -> Dir {
    match (here.x() - fire.x(), here.y() - fire.y()) {
        _ if here.box_distance(fire) > 2 => here.toward(fire),
        (..2, -2) => Dir::Right,
        (2, ..2) => Dir::Down,
        (-1.., 2) => Dir::Left,
        _ => Dir::Up,
    }
}

/// The next step toward the nearest of `walls` that is gone, or the way to face when beside it.
fn way_to_breach(world: &World, walls: &[Cell]) -> Option<Dir> {
    let here = world.hero.cell();
    let is_breach = |cell: &&Cell| world.grid.is_vacant(**cell) && !world.is_occupied(**cell);
    let breach = *walls.iter().filter(is_breach).min_by_key(|cell| cell.steps_to(here))?;
    let is_near = |cell: Cell| cell.box_distance(world.campfire) <= 9 && world.grid.block(cell) != Block::Sea;
    let outward = reachable(breach, |cell| is_near(cell) && world.grid.is_passable(cell));
    let next = outward.into_iter().find(|cell| cell.steps_to(here) == 1)?;
    (world.hero.bag[Item::Wall] > 0).then(|| here.toward(next))
}
