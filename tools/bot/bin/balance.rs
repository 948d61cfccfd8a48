//! Plays every trial of the raids on each island, and prints how many are won and how long they last.

use anyhow::{Result, ensure};
use campcraft_tools::trials::{ISLANDS, TRIALS};

fn main() -> Result<()> {
    let (wanted, mut missed) = (std::env::args().nth(1).unwrap_or_default(), 0);
    for trial in TRIALS.iter().filter(|trial| trial.name.contains(&wanted)) {
        let raids: Vec<_> = (1..=ISLANDS).map(|seed| trial.run(seed)).collect::<Result<_>>()?;
        let wins = raids.iter().filter(|raid| raid.0).count() as u32;
        let seconds = raids.iter().map(|raid| raid.1).sum::<u32>() / ISLANDS / 60;
        let verdict = if trial.wins.contains(&wins) { String::new() } else { format!("  should be {:?}", trial.wins) };
        println!("raid {}  {:<32}{wins:>3} won{seconds:>5} s{verdict}", trial.raid as u8 + 1, trial.name);
        missed += usize::from(!verdict.is_empty());
    }
    ensure!(missed == 0, "{missed} trials are out of balance");
    Ok(())
}
