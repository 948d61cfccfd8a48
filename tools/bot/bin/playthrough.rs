//! Has the bot play each seed, and prints the game minutes.

use anyhow::{Context, Result, bail, ensure};
use campcraft_tools::bot::{Quest, playthrough};
use std::{env, path::Path, process::ExitCode};

const USAGE: &str = "usage: playthrough GOAL 'SEED...'";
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
                let total: f64 = stages.iter().map(|(_, minutes)| minutes).sum();
                let parts: Vec<_> = stages.iter().map(|(name, minutes)| format!("{name} {minutes:.2}")).collect();
                println!("seed {seed}: {total:.2} game minutes ({})", parts.join(", "));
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
