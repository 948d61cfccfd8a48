//! Writes the scenes from which the shrinker learns what is hot, into the folder that it is given.
//!
//! Code that no scene runs is made small at any cost in time. So a new place or view needs a scene, and a scene
//! should spend most of its frames where it ends. Each is made afresh from today's game, and checks that it arrives.

mod take;

use anyhow::{Context, Result};
use campcraft::app::{App, Screen};
use campcraft::catalog::{Block, Item, Realm};
use campcraft::generate;
use campcraft::view::panels::title::Start;
use campcraft::world::{Cell, DAY, Dir, LAIR, MOST_FIXTURES, World};
use std::{env, fs, path::PathBuf, process::ExitCode};
use take::Take;

const SEED: u32 = 1;
/// Its monsters are at their most after so many frames.
const LATE_NIGHT: u32 = 9;
const GATHERING_FRAMES: usize = 2000;
const LATE_RAID: u32 = 24;

/// A scene's world, unless it starts from an empty disk, and what it does from power-on.
type Scene = (&'static str, Option<fn(&mut World)>, fn(&mut Take) -> Result<&mut Take>);

const SCENES: [Scene; 13] = [
    ("title", None, |take| take.hold("-", 30).expect("on the title", |app| app.screen == Screen::Title)),
    ("classic", None, |take| stroll(start(take, Start::Classic)?, Realm::Classic)),
    ("bag", Some(stock), |take| show(take, "Z", Screen::Bag)),
    ("crafting", Some(stock), |take| show(take, "Z", Screen::Craft)),
    ("map", Some(|world| hold(world, Item::Map)), |take| show(take, "X", Screen::Map)),
    ("day", Some(|world| world.hero.actor.cell = world.campfire), |take| {
        stroll(resume(take)?.tap_until_saved("X")?, Realm::Island)
    }),
    ("night", Some(night), |take| {
        let take = stroll(resume(take)?.hold("-", GATHERING_FRAMES), Realm::Island)?;
        take.expect("night", |app| app.game.world.story.is_after_dusk())
    }),
    ("raid", Some(raid), |take| {
        let take = resume(take)?.tap_until("X", "lighting the beacon", is_besieged)?;
        let take = take.tap_until("-", "a monster", |app| app.game.world.monster_count() > 0)?;
        take.hold("-", 300).expect("besieged", is_besieged)
    }),
    ("farm-3d", None, |take| look_round(start(take, Start::Farm)?)),
    ("night-3d", Some(night), |take| look_round(resume(take)?)),
    ("well", Some(|world| face(world, Block::Well)), |take| {
        Ok(descend(take, Realm::Well)?.hold("XD", 100).hold("XR", 400))
    }),
    ("frog", None, |take| stroll(start(take, Start::Frog)?, Realm::Frog)),
    ("ruins", Some(|world| face(world, Block::Stairs)), |take| descend(take, Realm::Ruins)),
];

fn main() -> ExitCode {
    write_all().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_all() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder for the scenes")?);
    fs::create_dir_all(&folder)?;
    for (name, prepare, play) in SCENES {
        let world = prepare.map(|prepare| {
            let mut world = bytemuck::zeroed_box::<World>();
            generate::island(&mut world, SEED);
            prepare(&mut world);
            world
        });
        let mut take = Take::new(world.as_deref());
        let played = play(&mut take).map(drop);
        // A scene that has gone astray is kept too, for `make replay` to show.
        take.save(&folder, name)?;
        played.with_context(|| format!("the scene `{name}` has gone astray: mend it in {}", file!()))?;
    }
    Ok(())
}

fn stock(world: &mut World) {
    Item::all().filter(|&item| item.stacks() && item != Item::Campfire).for_each(|item| world.hero.bag[item] = 9);
}

fn hold(world: &mut World, item: Item) {
    world.hero.bag[item] = 1;
    world.hero.held = item;
}

/// Light is the dearest thing to draw, so every fixture is a lantern in view.
fn night(world: &mut World) {
    let fire = world.campfire;
    let is_free = |&cell: &Cell| world.grid.is_editable(cell) && cell.y() != fire.y();
    let mut sites: Vec<_> = fire.square(4).filter(is_free).collect();
    sites.sort_by_key(|cell| cell.box_distance(fire));
    sites.into_iter().take(MOST_FIXTURES).for_each(|cell| world.grid.set(cell, Block::Lantern));
    world.hero.actor.cell = fire.offset(1, 0);
    world.grid.clear(world.hero.actor.cell);
    world.story.time = DAY;
    world.story.nights = LATE_NIGHT;
}

/// No save holds a raid, so this is the morning of one whose crowd gathers at once, with the ember in hand.
fn raid(world: &mut World) {
    night(world);
    world.story.time = 0;
    world.story.floors = LAIR;
    world.story.raids = LATE_RAID;
    hold(world, Item::Ember);
}

/// Puts the hero before `block`, with the key to the ruins and the frog's picks.
fn face(world: &mut World, block: Block) {
    let place = world.grid.find(world.hero.actor.cell, block).expect("every island has one");
    let beside = |dir: Dir| place.offset(-dir.x(), -dir.y());
    world.hero.actor.facing = Dir::all().find(|&dir| !world.grid.is_solid(beside(dir))).expect("a side is free");
    world.hero.actor.cell = beside(world.hero.actor.facing);
    [Item::Key, Item::LeafPick, Item::StonePick].into_iter().for_each(|item| world.hero.bag[item] = 1);
}

fn is_besieged(app: &App) -> bool {
    app.game.world.siege.is_on
}

fn start(take: &mut Take, entry: Start) -> Result<&mut Take> {
    take.tap_until("D", "the title's entry", |app| app.cursor == entry as i32)?;
    take.tap_until("X", "starting to play", |app| app.screen == Screen::Play)
}

/// It waits, since the game ignores a second X that comes at once.
fn resume(take: &mut Take) -> Result<&mut Take> {
    Ok(start(take, Start::Continue)?.hold("-", 20))
}

fn show<'a>(take: &'a mut Take, button: &str, panel: Screen) -> Result<&'a mut Take> {
    let is_open = |app: &App| app.screen == panel;
    resume(take)?.tap_until(button, "opening the panel", is_open)?.hold("-", 30).expect("open", is_open)
}

fn descend(take: &mut Take, realm: Realm) -> Result<&mut Take> {
    stroll(resume(take)?.tap_until("X", "going down", |app| app.game.world.realm == realm)?, realm)
}

fn stroll(take: &mut Take, realm: Realm) -> Result<&mut Take> {
    take.hold("L", 25).hold("R", 35).hold("XD", 20).hold("U", 20);
    take.expect(&format!("playing in {realm:?}"), |app| app.screen == Screen::Play && app.game.world.realm == realm)
}

fn look_round(take: &mut Take) -> Result<&mut Take> {
    take.hold("Z", 1).tap("ZD").hold("L", 10).hold("U", 6).hold("R", 10);
    take.expect("in the first person", App::is_first_person)
}
