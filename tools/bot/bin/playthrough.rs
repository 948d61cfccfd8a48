//! Has the bot play each seed, and prints the game minutes.

use anyhow::{Context, Result, bail, ensure};
use campcraft_tools::bot::{Leg, Quest, playthrough};
use std::{env, path::Path, process::ExitCode};

const USAGE: &str = "usage: playthrough GOAL 'SEED...'";
const FRAMES_A_MINUTE: f64 = 60.0 * 60.0;
const OUT: &str = "target/playthrough";

fn main() -> ExitCode {
    play().inspect_err(|error| eprintln!("playthrough: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [quest, seeds] = &arguments[..] else { bail!(USAGE) };
    let quest: Quest = quest.to_string_lossy().parse()?;
    let seed = |word: &str| word.parse().ok().with_context(|| format!("a seed can't be `{word}`: use 0 to 65535"));
    let seeds: Vec<u16> = seeds.to_string_lossy().split_whitespace().map(seed).collect::<Result<_>>()?;
    ensure!(!seeds.is_empty(), "name some seeds, as in SEEDS=\"1 2 3\"");

    let mut lost = Vec::new();
    for &seed in &seeds {
        match playthrough(quest, seed, Path::new(OUT)) {
            Ok(stages) => {
                let minutes = |frames: u32| f64::from(frames) / FRAMES_A_MINUTE;
                let total = minutes(stages.iter().map(|stage| stage.frames).sum());
                let gathering = 100.0 * minutes(stages.iter().map(|stage| stage.gathering).sum()) / total;
                println!("seed {seed}: {total:.2} game minutes, {gathering:.0}% of them gathering");
                for Leg { name, frames, hurts, level, .. } in stages {
                    println!("  {name:<8}{:>5.2} minutes, hurt{hurts:>3} times, level {level}", minutes(frames));
                }
            }
            Err(error) => {
                println!("seed {seed}: FAILED {error:#}");
                lost.push(seed);
            }
        }
    }
    println!("Won {} of {}. The replays and disks are in {OUT}.", seeds.len() - lost.len(), seeds.len());
    ensure!(lost.is_empty(), "these seeds failed: {lost:?}");
    Ok(())
}
