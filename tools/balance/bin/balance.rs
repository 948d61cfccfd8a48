//! Plays the trials, and then searches for cheap wins. See `docs/balance.md`.

use anyhow::{Context, Result, ensure};
use campcraft::catalog::Raid;
use campcraft_tools::balance::{FRESH_SEEDS, Found, Hero, Prices, Search, on_all_cores};
use campcraft_tools::trials::{self, ISLANDS};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, fmt::Write, fs};

const OUT: &str = "target/cheap-camps.txt";
/// That each search may play, unless `EFFORT` gives a percentage of it.
const FRAMES: u64 = 16_000_000;
/// The search looks at camps up to so many times the reference fort's price.
const CEILING: f64 = 1.5;
const BAR: u64 = 40;

fn main() -> Result<()> {
    let argument = |place| env::args().nth(place).filter(|text| !text.is_empty());
    let wanted = argument(1).unwrap_or_default();
    let effort: u64 = argument(2).map_or(Ok(100), |text| text.parse()).context("EFFORT is a percentage")?;
    let prices = Prices::measure()?;
    let mut missed = play_trials(&wanted, &prices)?;
    let heroes = Vec::from_iter(Hero::ALL.into_iter().filter(|hero| format!("search {hero:?}").contains(&wanted)));
    if !heroes.is_empty() {
        missed += search(&heroes, &prices, FRAMES * effort / 100)?;
    }
    ensure!(missed == 0, "{missed} are out of balance");
    Ok(())
}

/// Returns how many are out of their range.
fn play_trials(wanted: &str, prices: &Prices) -> Result<usize> {
    let (mut missed, seeds) = (0, Vec::from_iter(1..=ISLANDS));
    for trial in trials::all().iter().filter(|trial| trial.name.contains(wanted)) {
        let raids: Vec<_> = on_all_cores(&seeds, |&seed| trial.run(seed)).into_iter().collect::<Result<_>>()?;
        let wins = raids.iter().filter(|raid| raid.0).count() as u32;
        let (seconds, price) =
            (raids.iter().map(|raid| raid.1).sum::<u32>() / ISLANDS / 60, prices.of_camp(&trial.camp));
        let verdict = if trial.wins.contains(&wins) { String::new() } else { format!("  should be {:?}", trial.wins) };
        println!(
            "raid {}  {:<42}costs{price:>4.0} s{wins:>4} won in{seconds:>4} s{verdict}",
            trial.raid as u8 + 1,
            trial.name
        );
        missed += usize::from(!verdict.is_empty());
    }
    Ok(missed)
}

/// Returns how many heroes win with less than the reference fort.
fn search(heroes: &[Hero], prices: &Prices, frames: u64) -> Result<usize> {
    let (mut earlier, mut report, mut missed) = (Vec::<Found>::new(), String::new(), 0);
    let (played, total) = (AtomicU64::new(0), (frames * (Raid::COUNT * heroes.len()) as u64).max(1));
    let show_progress = |frames| {
        let before = played.fetch_add(frames, Ordering::Relaxed);
        let [was, is] = [before, before + frames].map(|frames| (frames * BAR / total).min(BAR) as usize);
        if is > was {
            eprint!("\r[{:<1$}]", "#".repeat(is), BAR as usize);
        }
    };
    for raid in Raid::all() {
        let reference = prices.of_camp(&trials::reference(raid));
        let finds = on_all_cores(heroes, |&hero| {
            let seed = raid as u64 * Hero::ALL.len() as u64 + hero as u64;
            Search { raid, hero, prices, ceiling: CEILING * reference, frames, seed, earlier: &earlier }
                .run(show_progress)
        });
        for (hero, found) in heroes.iter().zip(&finds) {
            let (price, wins, tries) = (prices.of_camp(&found.camp), found.wins, FRESH_SEEDS.len());
            let is_cheap = found.wins_most() && price < reference && raid != Raid::First;
            let verdict = match () {
                () if is_cheap => "TOO CHEAP",
                () if found.wins_most() => "the cheapest that wins",
                () => "none wins, and this came nearest",
            };
            missed += usize::from(is_cheap);
            let number = raid as u8 + 1;
            writeln!(
                report,
                "raid {number}, {hero:?}: {verdict}. It costs {price:.0} s to the fort's {reference:.0}, and wins {wins} of {tries}."
            )?;
            writeln!(report, "{}\n", found.camp)?;
        }
        earlier = finds;
    }
    print!("\n\n{report}");
    fs::write(OUT, report).with_context(|| format!("can't write {OUT}"))?;
    Ok(missed)
}
