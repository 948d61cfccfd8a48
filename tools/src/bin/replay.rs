//! Plays a replay on a cart, and writes what was seen, heard and saved.

use anyhow::{Context, Result, bail, ensure};
use campcraft_tools::{Console, Film, Picture, save_wav, script::Script};
use std::{fs, io, ops::RangeInclusive, path::PathBuf, process::ExitCode};

const USAGE: &str = "usage: replay CART [--disk FILE] [--out DIR] [--scale N] FILE|-";
const DEFAULT_OUT: &str = "target/replay";
const DEFAULT_SCALE: usize = 3;
const SCALES: RangeInclusive<usize> = 1..=16;
const SHEET_COLUMNS: usize = 4;

fn main() -> ExitCode {
    play().inspect_err(|error| eprintln!("replay: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn play() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let disk: Option<PathBuf> = arguments.opt_value_from_str("--disk")?;
    let out: PathBuf = arguments.opt_value_from_str("--out")?.unwrap_or(DEFAULT_OUT.into());
    let scale = arguments.opt_value_from_str("--scale")?.unwrap_or(DEFAULT_SCALE);
    ensure!(SCALES.contains(&scale), "--scale is from {} to {}", SCALES.start(), SCALES.end());
    let [cart, script] = &arguments.finish()[..] else { bail!(USAGE) };

    let text = if script == "-" { io::read_to_string(io::stdin()) } else { fs::read_to_string(script) };
    let text = text.with_context(|| format!("can't read {}", script.display()))?;
    let script: Script = text.parse().with_context(|| script.display().to_string())?;
    let disk = disk.map(|path| fs::read(&path).with_context(|| format!("can't read {}", path.display())));
    let mut console = Console::boot_cart(cart, &disk.transpose()?.unwrap_or_default())?;

    let mut shots = Vec::new();
    let mut film = Film::new(scale)?;
    let watch = |console: &Console| film.record(console.frames() - 1, console.screen());
    let outcome = script.play_watched(&mut console, watch, |name, screen| {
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
    fs::write(out.join("replay.gif"), film.finish(console.screen())?).context("can't write replay.gif")?;
    let (frames, writes, tones) = (console.frames(), console.disk_writes(), console.take_tones());
    save_wav(&tones, frames, &out.join("replay.wav")).context("can't write replay.wav")?;
    println!("{}: {frames} frames, {writes} disk writes, {} tones", out.display(), tones.len());
    outcome
}
