//! Plays a script on a cart, and writes what was on the screen and the disk.

use anyhow::{Context, Result, bail, ensure};
use campcraft_tools::{Console, Picture, script::Script};
use std::{fs, io, ops::RangeInclusive, path::PathBuf, process::ExitCode};

const USAGE: &str = "usage: play CART [--disk FILE] [--out DIR] [--scale N] SCRIPT_FILE|-";
const DEFAULT_OUT: &str = "target/play";
const DEFAULT_SCALE: usize = 3;
const SCALES: RangeInclusive<usize> = 1..=16;
const SHEET_COLUMNS: usize = 4;

fn main() -> ExitCode {
    play().inspect_err(|error| eprintln!("play: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let disk: Option<PathBuf> = arguments.opt_value_from_str("--disk")?;
    let out: PathBuf = arguments.opt_value_from_str("--out")?.unwrap_or(DEFAULT_OUT.into());
    let scale = arguments.opt_value_from_str("--scale")?.unwrap_or(DEFAULT_SCALE);
    ensure!(SCALES.contains(&scale), "--scale is from {} to {}", SCALES.start(), SCALES.end());
    let [cart, script] = &arguments.finish()[..] else { bail!(USAGE) };

    let text = if script == "-" { io::read_to_string(io::stdin()) } else { fs::read_to_string(script) };
    let script: Script = text.with_context(|| format!("can't read {}", script.display()))?.parse()?;
    let disk = disk.map(|path| fs::read(&path).with_context(|| format!("can't read {}", path.display())));
    let mut console = Console::boot_cart(cart, &disk.transpose()?.unwrap_or_default())?;

    let mut shots = Vec::new();
    let outcome = script.play(&mut console, |name, screen| {
        let picture = screen.picture(scale);
        picture.save(&out.join(format!("{name}.png")))?;
        shots.push(picture);
        Ok(())
    });

    // Written after a trap too: that is when they are most wanted.
    let last = console.screen().picture(scale);
    last.save(&out.join("last.png"))?;
    if shots.is_empty() {
        shots.push(last);
    }
    Picture::sheet(&shots, SHEET_COLUMNS).save(&out.join("sheet.png"))?;
    fs::write(out.join("last.disk"), console.disk()).context("can't write last.disk")?;
    let (frames, writes, tones) = (console.frames(), console.disk_writes(), console.take_tones().len());
    println!("{}: {frames} frames, {writes} disk writes, {tones} tones", out.display());
    outcome
}
