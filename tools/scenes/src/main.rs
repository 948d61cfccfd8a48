//! Writes the scenes from which the shrinker learns what is hot, and that the bench measures, into the folder that it is given.
//!
//! Code that no scene runs is made small at any cost in time. So a new place or view needs a scene, and a scene
//! should spend most of its frames where it ends. Each is made afresh from today's game, and checks that it arrives.

mod take;
mod worlds;

use anyhow::{Context, Result, ensure};
use campcraft::app::{App, Screen};
use campcraft::catalog::{Block, Item, Realm};
use campcraft::view::panels::{Tab, bag::tab_at, title::Start};
use campcraft::world::{Cell, Dir, Flood, LAIR, Medium, SIGHT};
use std::{env, fs, path::PathBuf, process::ExitCode};
use take::Saved::{self, Disk, Island, Nothing};
use take::Take;
use worlds::{before_dawn, delver, dense_night, face, fort, hold, night, paved, stock, stronghold, village};

const HOUSE: &[u8] = include_bytes!("../../../tests/saves/06-house.disk");
/// The fewest monsters that make a night or a raid worth measuring.
const CROWD: usize = 8;
const LARGEST_CROWD: usize = 22;

/// A scene's name, its disk, and what it does from power-on.
type Scene = (&'static str, Saved, fn(&mut Take) -> Result<&mut Take>);

const SCENES: &[Scene] = &[
    ("title", Nothing, |take| take.hold("-", 30).expect("on the title", |app| app.screen == Screen::Title)),
    ("options", Nothing, |take| {
        stay(
            take.tap_until("U", "the last entry", |app| app.screens.title.cursor.0 == Start::Options as i32)?,
            "X",
            Screen::Options,
        )
    }),
    ("classic", Nothing, |take| stroll(start(take, Start::Classic)?, Realm::Classic)),
    // The bench plays Minicraft on the same disk, with the same walk.
    ("walking", Disk(HOUSE), |take| Ok(pace(resume(take)?.arrive()))),
    ("farm", Nothing, |take| stroll(start(take, Start::Farm)?, Realm::Classic)),
    ("intro", Nothing, |take| stroll(start(take, Start::Adventure)?.hold("-", 60), Realm::Island)),
    ("bag", Island(stock), |take| stay(resume(take)?, "Z", Screen::Bag)),
    ("crafting", Island(stock), |take| Ok(stay(resume(take)?, "Z", Screen::Craft)?.hold("X", 30))),
    ("map", Island(|world| hold(world, Item::Map)), |take| stay(resume(take)?, "X", Screen::Map)),
    ("guide", Island(|world| hold(world, Item::Guide)), |take| {
        stay(resume(take)?, "X", Screen::Guide)?.until("its end", is_playing, |take| _ = take.tap("X").hold("-", 4))
    }),
    ("day", Island(|world| world.hero.actor.cell = world.campfire), |take| {
        stroll(resume(take)?.tap_until_saved("X")?, Realm::Island)
    }),
    ("pointer", Island(|_| {}), |take| {
        let world = resume(take)?.world();
        let goal = world
            .grid
            .nearest(world.campfire.offset(3, 2), |grid, cell| grid.block(cell) == Block::Grass)
            .context("no grass")?;
        take.click(goal).tap_until("-", "the walk", |app| app.game.world.hero.cell() == goal)
    }),
    ("building", Island(village), |take| {
        let version = resume(take)?.world().grid.version;
        let take = take.hold("Z", 1).tap("ZR").hold("-", 20).hold("XL", 60).hold("XR", 30);
        take.expect("building", |app| app.game.world.grid.version != version)
    }),
    ("dawn", Island(before_dawn), |take| look_round(resume(take)?)?.tap_until_saved("-")),
    ("night", Island(night), |take| stroll(gather(resume(take)?)?.arrive(), Realm::Island)),
    ("raid", Island(fort), |take| outlast(kindle(take)?, |take| _ = take.hold("-", 10))),
    ("crowd", Island(stronghold), |take| {
        let is_in_view = |app: &App, cell: Cell| cell.box_distance(app.game.world.campfire) <= SIGHT;
        let crowd = |app: &App| app.game.world.creatures.monsters().filter(|it| is_in_view(app, it.actor.cell)).count();
        Ok(kindle(take)?.tap_until("-", "the whole crowd", |app| crowd(app) >= LARGEST_CROWD)?.arrive().hold("-", 200))
    }),
    ("raid-3d", Island(fort), |take| outlast(look_round(kindle(take)?)?, |take| _ = take.tap("R").hold("-", 40))),
    ("raid-paved", Island(paved), |take| {
        let take = kindle(take)?.hold("-", 20);
        take.until(
            "a roof in hand",
            |take| take.world().hero.held == Item::Roof,
            |take| _ = take.hold("Z", 1).tap("ZR"),
        )?;
        outlast(take, pave_holes)?;
        take.expect("short of roofs", |app| app.game.world.hero.bag[Item::Roof] < u8::MAX - 5)
    }),
    ("farm-3d", Nothing, |take| look_round(start(take, Start::Farm)?)),
    ("house-3d", Disk(HOUSE), |take| {
        let take = resume(take)?.tap("U").hold("Z", 1).tap("ZD").arrive().hold("D", 36);
        (0..4).for_each(|_| _ = take.hold("L", 1).hold("-", 20));
        take.hold("U", 36).expect("in the first person", App::is_first_person)
    }),
    ("night-3d", Island(night), |take| look_round(resume(take)?)),
    ("dense-3d", Island(dense_night), |take| {
        let take = look_round(resume(take)?)?;
        (0..4).for_each(|_| _ = take.tap("R").hold("-", 12).tap("X").hold("-", 4));
        Ok(take)
    }),
    ("well", Island(|world| face(world, Block::Well)), |take| {
        go_home(descend(take, Realm::Well)?.hold("XD", 100).hold("XR", 300))
    }),
    ("frog", Nothing, |take| stroll(start(take, Start::Frog)?, Realm::Frog)?.tap_until_saved("-")),
    ("ruins", Island(|world| delver(world, LAIR - 1)), |take| {
        go_home(shoot(enter_room(descend(take, Realm::Ruins)?)?)?)
    }),
    ("lair", Island(|world| delver(world, LAIR)), |take| shoot(descend(take, Realm::Ruins)?)),
];

fn main() -> ExitCode {
    write_all().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_all() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder for the scenes")?);
    fs::create_dir_all(&folder)?;
    for (name, saved, play) in SCENES {
        let mut take = Take::new(saved);
        let played = play(&mut take).map(drop);
        // A scene that has gone astray is kept too, for `make replay` to show.
        take.save(&folder, name)?;
        played.with_context(|| format!("the scene `{name}` has gone astray: mend it in {}", file!()))?;
    }
    Ok(())
}

fn is_playing(take: &Take) -> bool {
    take.app.screen == Screen::Play
}

fn start(take: &mut Take, entry: Start) -> Result<&mut Take> {
    take.tap_until("D", "the title's entry", |app| app.screens.title.cursor.0 == entry as i32)?;
    take.tap_until("X", "starting to play", |app| app.screen == Screen::Play)
}

/// It waits, since the game ignores a second X that comes at once.
fn resume(take: &mut Take) -> Result<&mut Take> {
    Ok(start(take, Start::Continue)?.hold("-", 20))
}

/// Opens a screen, and stays there.
fn stay<'a>(take: &'a mut Take, button: &str, screen: Screen) -> Result<&'a mut Take> {
    let is_open = |app: &App| app.screen == screen;
    take.tap_until(button, "opening the screen", is_open)?.hold("-", 30).expect("open", is_open)
}

fn gather(take: &mut Take) -> Result<&mut Take> {
    take.tap_until("-", "a crowd", |app| app.game.world.monster_count() >= CROWD)
}

fn kindle(take: &mut Take) -> Result<&mut Take> {
    resume(take)?.tap_until("X", "lighting the beacon", |app| app.game.world.is_in_raid())
}

/// Does `step` until the raid is over, and reads what is told of that.
fn outlast(take: &mut Take, step: impl Fn(&mut Take)) -> Result<&mut Take> {
    Ok(gather(take)?.until("the raid", |take| !take.world().is_in_raid(), step)?.hold("-", 20))
}

fn pave_holes(take: &mut Take) {
    let world = take.world();
    let is_safe = |cell: Cell| cell.neighbours().all(|next| world.creatures.monster_on(next).is_none());
    let hole = world.campfire.square(4).find(|&cell| world.grid.is_vacant(cell) && is_safe(cell));
    match hole {
        Some(cell) => take.click(cell),
        None => take.hold("-", 4),
    };
}

/// The deepest floor is the second answer, if there is a choice.
fn descend(take: &mut Take, realm: Realm) -> Result<&mut Take> {
    resume(take)?
        .tap_until("X", "going down", |app| app.game.world.realm == realm || app.screen == Screen::Question)?;
    if !is_playing(take) {
        take.hold("-", 20).tap("D").tap("X");
    }
    stroll(take.hold("-", 20).arrive(), realm)
}

/// Walks into the floor's second room.
fn enter_room(take: &mut Take) -> Result<&mut Take> {
    let room = take.world().floor.rooms()[1];
    let goal = room.doorway().step(room.heading);
    let step = |take: &mut Take| {
        let (world, here) = (take.world(), take.world().hero.cell());
        let way = Flood::lend(|flood| {
            flood.spread(&world.grid, goal, Medium::Stroll, u8::MAX);
            let is_nearer = |to| flood.steps(to) < flood.steps(here) && world.grid.can_stroll(to);
            Dir::all().zip(["R", "L", "U", "D"]).find(|&(dir, _)| is_nearer(here.step(dir)))
        });
        take.hold(way.map_or("-", |(_, arrow)| arrow), 1);
    };
    take.until("the room", |take| take.world().hero.cell() == goal, step)
}

fn shoot(take: &mut Take) -> Result<&mut Take> {
    take.until("the bow", |take| take.world().hero.held == Item::Bow, |take| _ = take.hold("Z", 1).tap("ZL"))?;
    (0..12).for_each(|_| _ = take.hold("-", 20).tap("X"));
    take.expect("in the ruins", |app| app.game.world.realm == Realm::Ruins)
}

/// By the bag's last tab.
fn go_home(take: &mut Take) -> Result<&mut Take> {
    stay(take, "Z", Screen::Bag)?
        .tap_until("U", "the tabs", |app| tab_at(&app.game.world, app.screens.bag.cursor.0).is_some())?;
    take.until(
        "the last tab",
        |take| tab_at(take.world(), take.app.screens.bag.cursor.0) == Some(Tab::Quit),
        |take| _ = take.tap("R"),
    )?;
    stay(take, "X", Screen::Question)?.tap("D").tap("X").hold("-", 10);
    ensure!(!take.world().is_below(), "the hero is still below");
    Ok(take)
}

fn stroll(take: &mut Take, realm: Realm) -> Result<&mut Take> {
    take.hold("L", 25).hold("R", 35).hold("XD", 20).hold("U", 20);
    take.expect(&format!("playing in {realm:?}"), |app| app.screen == Screen::Play && app.game.world.realm == realm)
}

/// To and fro in front of the house.
fn pace(take: &mut Take) -> &mut Take {
    take.hold("L", 30).hold("R", 45).hold("L", 45).hold("R", 45).hold("L", 45).hold("R", 30)
}

fn look_round(take: &mut Take) -> Result<&mut Take> {
    take.hold("Z", 1).tap("ZD").arrive().hold("L", 10).hold("U", 6).hold("R", 10);
    take.expect("in the first person", App::is_first_person)
}
