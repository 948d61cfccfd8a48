//! Writes the Adventure saves and replays that `bench/scenes.mjs` starts from. They are made afresh, to fit today's islands.

use anyhow::{Context, Result, ensure};
use campcraft::catalog::{Block, Item, Realm};
use campcraft::world::{Cell, DAY, LAIR, MOST_FIXTURES, World};
use campcraft_tools::bot::{Bot, Tactics};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Player, Stage};
use std::fs;

const SEED: u32 = 1;
/// The most monsters that a night brings, and the frames for which the night's scene waits for them.
const CROWD: usize = 10;
const GATHERING: u32 = 3000;
/// The siege is measured from this long after the lighting, when its monsters have come, to its end.
const MUSTER: u32 = 1200;
const ROOM_FRAMES: usize = 240;

/// A fenced lane keeps the hero from the monsters, so that none is fought, and every fixture is a lantern in view.
fn light_up(world: &mut World) {
    let plot = |centre: Cell| (-4..=4).flat_map(move |x| (-1..=1).map(move |y| centre.offset(x, y)));
    let is_soil =
        |cell| world.grid.is_editable(cell) && world.grid.ground(cell) != Block::Sea && cell != world.campfire;
    let centre = world.grid.nearest(world.campfire, &|_, cell| plot(cell).all(is_soil)).expect("the island has room");
    for cell in plot(centre) {
        if cell.y() == centre.y() && cell.box_distance(centre) < 4 {
            world.grid.clear(cell);
        } else {
            world.grid.set(cell, Block::Fence);
        }
    }
    let free = |&cell: &Cell| world.grid.is_vacant(cell) && cell.y() != centre.y() && (cell.x() + cell.y()) % 2 == 0;
    let mut sites: Vec<_> = Cell::all().filter(free).collect();
    sites.sort_by_key(|cell| cell.box_distance(centre));
    sites[..MOST_FIXTURES].iter().for_each(|&cell| world.grid.set(cell, Block::Lantern));
    (world.hero.actor.cell, world.story.time, world.story.nights) = (centre, DAY, 9);
}

/// The beacon among walls, with every fixture a lantern in view.
fn besiege() -> Result<()> {
    let mut stage = Stage::generated(SEED).holding(Item::Ember, 1).nights(9);
    let (world, fire) = (&mut *stage.world, Stage::generated(SEED).world.campfire);
    let mut lanterns = 0..MOST_FIXTURES;
    let mut plot: Vec<_> = fire.square(4).filter(|&cell| world.grid.is_editable(cell) && cell != fire).collect();
    plot.sort_by_key(|cell| cell.distance_squared(fire));
    for cell in plot {
        let is_lantern = cell.steps_to(fire) > 1 && lanterns.next().is_some();
        world.grid.set(cell, if is_lantern { Block::Lantern } else { Block::Wall });
    }
    world.hero.actor.cell = fire.offset(1, 0);
    world.grid.clear(world.hero.actor.cell);
    let mut bot = Bot::continuing(&stage.disk())?;
    bot.tap(X)?;
    (0..MUSTER).try_for_each(|_| bot.step(NONE))?;
    let (setup, start) = (bot.replay(), bot.frames());
    while bot.world().story.is_besieged() {
        bot.step(NONE)?;
    }
    ensure!(bot.count(Item::Wall) > 0, "no puffball broke a wall");
    write_scene("siege", &stage.disk(), &setup, &format!("{} -", bot.frames() - start))
}

fn write_scene(name: &str, disk: &[u8], setup: &str, replay: &str) -> Result<()> {
    for (part, bytes) in [("disk", disk), ("setup", setup.as_bytes()), ("replay", replay.as_bytes())] {
        fs::write(format!("target/bench/{name}.{part}"), bytes)?;
    }
    Ok(())
}

/// Cuts two scenes from the bot's way through two floors: the room with the most creatures, and the stairs between.
fn delve(disk: Vec<u8>) -> Result<()> {
    let mut bot = Bot::continuing(&disk)?;
    ensure!(bot.reaches_lair(Tactics::Careful)?, "the bot fainted");
    let replay = bot.replay();
    let runs = replay.lines().filter_map(|line| line.split_once(' '));
    let pads: Vec<_> = runs.flat_map(|(frames, pad)| vec![pad; frames.parse().unwrap_or(0)]).collect();

    let (mut crowds, mut stairs) = (Vec::new(), None);
    Player::power_on_host(&disk).replay(&replay.parse()?, |player| {
        let world = player.world();
        let awake = world.creatures.living().filter(|it| world.realm == Realm::Ruins && world.is_awake(it.actor.cell));
        stairs = stairs.or((world.floor.number == LAIR - 1).then_some(crowds.len()));
        crowds.push(awake.count());
    });
    let stairs = stairs.context("the replay never took the stairs")?;
    let windows = crowds.windows(ROOM_FRAMES).enumerate();
    let (room, _) = windows.max_by_key(|(_, crowds)| crowds.iter().sum::<usize>()).context("the floor is too short")?;
    let script = |pads: &[&str]| pads.iter().map(|pad| format!("1 {pad}\n")).collect::<String>();
    for (name, frames) in [("room", room..room + ROOM_FRAMES), ("stairs", stairs..stairs + 1)] {
        write_scene(name, &disk, &script(&pads[..frames.start]), &script(&pads[frames]))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut stage = Stage::generated(SEED);
    fs::create_dir_all("target/bench")?;
    fs::write("target/bench/day.disk", stage.disk())?;

    light_up(&mut stage.world);
    let night = stage.disk();
    let monsters = Player::continuing(&night).wait(GATHERING).world().monster_count();
    assert_eq!(monsters, CROWD, "the night is not at its busiest");
    fs::write("target/bench/night.disk", night)?;

    let world = &mut stage.world;
    world.hero.actor.cell = world.campfire;
    Item::all().filter(|&item| item.stacks() && item != Item::Campfire).for_each(|item| world.hero.bag[item] = u8::MAX);
    fs::write("target/bench/camp.disk", stage.disk())?;

    for item in [Item::Key, Item::Bow, Item::WoodSword, Item::StoneSword, Item::IronSword] {
        stage = stage.with(item, 1);
    }
    (stage.world.story.floors, stage.world.hero.vitals.experience) = (LAIR - 2, 60);
    stage = stage.facing(Block::Stairs).with(Item::Coin, 0);
    delve(stage.disk())?;

    fs::write("target/bench/well.disk", stage.above_treasure().with(Item::Stone, 0).with(Item::Iron, 0).disk())?;
    besiege()
}
