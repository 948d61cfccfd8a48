//! Writes the Adventure saves and replays that `bench/scenes.mjs` starts from. They are made afresh, to fit today's islands.

use anyhow::{Context, Result, ensure};
use campcraft::catalog::{Block, Item, Raid, Realm};
use campcraft::world::{Cell, DAY, LAIR, MOST_FIXTURES, SIGHT, World};
use campcraft_tools::bot::{Bot, Tactics};
use campcraft_tools::input::NONE;
use campcraft_tools::{Player, Stage, camp, trials};
use std::fs;

const SEED: u32 = 1;
/// The most monsters that a night brings, and the frames for which the night's scene waits for them.
const CROWD: usize = 10;
const GATHERING: u32 = 3000;
const LATE_RAID: u32 = 24;
/// The fewest raiders in view that make a raid's scene worth measuring.
const RAID_CROWD: usize = 16;
const SCENE_FRAMES: usize = 240;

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

/// The last raid, on a fort that has every fixture in view: the four seconds with the largest crowd on the screen.
fn raid() -> Result<()> {
    let mut stage = trials::before(Raid::Last, SEED).holding(Item::Ember, 1);
    let (fire, world) = (stage.world.campfire, &mut *stage.world);
    trials::fort(world);
    // Two walls with no way in hold until the whole crowd has come.
    camp::raise(world, &camp::square(fire, camp::RADIUS - 1, Item::Wall));
    world.grid.set(fire.offset(0, camp::RADIUS), Block::Wall);
    let spare = MOST_FIXTURES - Cell::all().filter(|&cell| world.grid.block(cell).is_fixture()).count();
    let sites: Vec<_> =
        fire.square(5).filter(|&cell| cell.box_distance(fire) == 5 && world.grid.is_vacant(cell)).collect();
    sites.iter().step_by(2).take(spare).for_each(|&cell| world.grid.set(cell, Block::Lantern));
    ensure!(Cell::all().filter(|&cell| world.grid.block(cell).is_fixture()).count() == MOST_FIXTURES, "too few sites");
    // A raid that is beyond the quest fills its crowd sooner, and its raiders last longer.
    world.story.raids = LATE_RAID;

    let mut bot = Bot::continuing(&stage.disk())?;
    bot.light_beacon()?;
    let (setup, mut crowds) = (bot.replay(), Vec::new());
    while bot.world().siege.is_on {
        let in_view = bot.world().creatures.living().filter(|it| it.actor.cell.box_distance(bot.here()) <= SIGHT);
        crowds.push(in_view.count());
        bot.step(NONE)?;
    }
    let start = busiest(&crowds)?.max(1);
    let crowd = crowds[start..].iter().take(SCENE_FRAMES).sum::<usize>() / SCENE_FRAMES;
    ensure!(crowd >= RAID_CROWD, "only {crowd} raiders come into view");
    write_scene("raid", &stage.disk(), &format!("{setup}{start} -"), &format!("{SCENE_FRAMES} -"))
}

/// The first of the `SCENE_FRAMES` frames whose crowds are the largest.
fn busiest(crowds: &[usize]) -> Result<usize> {
    let windows = crowds.windows(SCENE_FRAMES).enumerate();
    Ok(windows.max_by_key(|(_, crowds)| crowds.iter().sum::<usize>()).context("the replay is too short")?.0)
}

fn write_scene(name: &str, disk: &[u8], setup: &str, replay: &str) -> Result<()> {
    for (part, bytes) in [("disk", disk), ("setup", setup.as_bytes()), ("replay", replay.as_bytes())] {
        fs::write(format!("target/bench/{name}.{part}"), bytes)?;
    }
    Ok(())
}

/// Cuts two scenes from the bot's way through a floor: the room with the most creatures, and the stairs that lead home.
fn delve(disk: Vec<u8>) -> Result<()> {
    let mut bot = Bot::continuing(&disk)?;
    ensure!(bot.delves(Tactics::Careful)?, "the bot fainted");
    let replay = bot.replay();
    let runs = replay.lines().filter_map(|line| line.split_once(' '));
    let pads: Vec<_> = runs.flat_map(|(frames, pad)| vec![pad; frames.parse().unwrap_or(0)]).collect();

    let (mut crowds, mut stairs) = (Vec::new(), None);
    Player::power_on_host(&disk).replay(&replay.parse()?, |player| {
        let world = player.world();
        let awake = world.creatures.living().filter(|it| world.realm == Realm::Ruins && world.is_awake(it.actor.cell));
        stairs = stairs.or((world.story.floors == LAIR).then_some(crowds.len()));
        crowds.push(awake.count());
    });
    let stairs = stairs.context("the replay never took the stairs")?;
    let room = busiest(&crowds)?;
    let script = |pads: &[&str]| pads.iter().map(|pad| format!("1 {pad}\n")).collect::<String>();
    for (name, frames) in [("room", room..room + SCENE_FRAMES), ("stairs", stairs..stairs + 1)] {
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
    stage.world.hero.vitals.experience = 60;
    stage = stage.quest(LAIR - 1, LAIR - 1).facing(Block::Stairs).with(Item::Coin, 0);
    delve(stage.disk())?;

    fs::write(
        "target/bench/well.disk",
        stage.quest(0, 0).facing(Block::Well).with_picks().with(Item::Stone, 0).with(Item::Iron, 0).disk(),
    )?;
    raid()
}
