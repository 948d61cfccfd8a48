//! Cuts the README's GIF from a replay of the whole game. Clips are chosen by what happens, so any winning run will do.

use anyhow::{Context, Result, bail};
use campcraft::app::{App, Screen};
use campcraft::catalog::{Event, Raid, Settler};
use campcraft_tools::{Film, Player, script::Script};
use std::{env, fs, ops::Range, path::PathBuf};

const SCALE: usize = 2;
/// A raid is worth showing with so many raiders within so many tiles of the hero.
const CROWD: usize = 5;
const VIEW_TILES: i32 = 5;

struct Clip {
    name: &'static str,
    /// The clip is cut around the first frame of which this is true.
    cue: fn(&App) -> bool,
    /// Counted from the cue.
    frames: Range<i32>,
}

const CLIPS: [Clip; 13] = [
    Clip { name: "the title", cue: |app| app.screen == Screen::Title, frames: 0..80 },
    Clip { name: "building", cue: |app| saw(app, Event::Sheltered), frames: -200..40 },
    Clip { name: "the well", cue: |app| saw(app, Event::Jumped), frames: 0..90 },
    Clip { name: "a swing", cue: |app| saw(app, Event::Reeled), frames: -60..120 },
    Clip { name: "the treasure", cue: |app| saw(app, Event::Treasure), frames: -100..0 },
    Clip { name: "a room", cue: |app| saw(app, Event::Pushed), frames: -20..220 },
    Clip { name: "the camp in 3D", cue: |app| app.is_first_person() && saw(app, Event::Kindled), frames: -200..120 },
    Clip {
        name: "a raid in 3D",
        cue: |app| app.is_first_person() && app.game.world.is_in_raid() && saw(app, Event::Wounded),
        frames: -120..100,
    },
    Clip { name: "a house", cue: |app| app.game.world.homes[Settler::Smith].is_whole, frames: -150..0 },
    Clip { name: "the keeper", cue: |app| saw(app, Event::KeeperFell), frames: -150..80 },
    Clip { name: "nightfall", cue: |app| is_last_raid(app) && saw(app, Event::Kindled), frames: -20..100 },
    Clip { name: "the last raid", cue: |app| is_last_raid(app) && crowd_in_view(app) >= CROWD, frames: 0..300 },
    Clip { name: "dawn", cue: |app| app.screen == Screen::Ending, frames: 0..150 },
];

fn saw(app: &App, event: Event) -> bool {
    app.game.log.has(event)
}

fn is_last_raid(app: &App) -> bool {
    app.game.world.is_in_raid() && app.game.world.story.raids == Raid::Last as u32
}

fn crowd_in_view(app: &App) -> usize {
    let world = &app.game.world;
    world.creatures.monsters().filter(|raider| raider.actor.cell.box_distance(world.hero.cell()) <= VIEW_TILES).count()
}

/// Calls `watch` with the number of each frame but those in a list, which the bot flicks through too fast to see.
fn watch(script: &Script, mut watch: impl FnMut(i32, &Player)) {
    let mut frame = 0;
    Player::power_on_host(&[]).replay(script, |player| {
        if !matches!(player.app.screen, Screen::Bag | Screen::Craft) {
            watch(frame, player);
            frame += 1;
        }
    });
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [replay, gif] = &arguments[..] else { bail!("usage: trailer REPLAY GIF") };
    let script = fs::read_to_string(replay).with_context(|| format!("can't read {}", replay.display()))?.parse()?;

    let mut cues = [None; CLIPS.len()];
    watch(&script, |frame, player| {
        for (clip, cue) in CLIPS.iter().zip(&mut cues) {
            *cue = cue.or((clip.cue)(&player.app).then_some(frame));
        }
    });
    let mut reels = Vec::new();
    for (clip, cue) in CLIPS.iter().zip(cues) {
        let cue = cue.with_context(|| format!("the replay never shows {}: run `make ending`", clip.name))?;
        reels.push((cue + clip.frames.start..cue + clip.frames.end, Vec::new()));
    }
    watch(&script, |frame, player| {
        for (_, screens) in reels.iter_mut().filter(|(frames, _)| frames.contains(&frame)) {
            screens.push(player.screen());
        }
    });

    let mut screens: Vec<_> = reels.into_iter().flat_map(|(_, screens)| screens).collect();
    let (mut film, last) = (Film::new(SCALE)?, screens.pop().context("the clips are empty")?);
    let seconds = screens.len() / 60;
    (0..).zip(screens).try_for_each(|(frame, screen)| film.record(frame, screen))?;
    let bytes = film.finish(last)?;
    println!("{}: {seconds} seconds, {} bytes", gif.display(), bytes.len());
    fs::write(gif, bytes).with_context(|| format!("can't write {}", gif.display()))
}
