//! Plays a replay on a cart, and writes what was seen, heard and saved.

use anyhow::{Context, Result, bail, ensure};
use campcraft::console::DISK_BYTES;
use campcraft_tools::script::{NOT_UTF8, Script, excerpt, is_file_name, may_be_prose};
use campcraft_tools::{Console, Film, Picture, save_wav};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{collections::HashMap, ops::RangeInclusive, process::ExitCode};

const USAGE: &str = "usage: replay CART [--disk FILE] [--out DIR] [--scale N] FILE|-";
const DEFAULT_OUT: &str = "target/replay";
const DEFAULT_SCALE: usize = 3;
const SCALES: RangeInclusive<usize> = 1..=16;
const SHEET_COLUMNS: usize = 4;
/// Room for the longest replay with a full line for every frame.
const MOST_SCRIPT_BYTES: usize = 64 << 20;
const LAST: &str = "last";
const SHEET: &str = "sheet";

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

    let script = read_script(script.as_ref()).with_context(|| script.display().to_string())?;
    let disk = disk.map(|path| read_disk(&path).with_context(|| path.display().to_string()));
    let mut console = Console::boot_cart(cart, &disk.transpose()?.unwrap_or_default())?;

    let mut album = Album::new(&out, &script);
    let mut film = Film::new(scale)?;
    let watch = |console: &mut Console| film.record(console.frames() - 1, console.screen());
    let outcome = console.play_watched(&script, watch, |name, screen| album.add(name, screen.picture(scale)));

    // Written after a trap too: that is when they are most wanted.
    album.finish(console.screen().picture(scale))?;
    fs::write(out.join("last.disk"), console.disk()).context("can't write last.disk")?;
    fs::write(out.join("replay.gif"), film.finish(console.screen())?).context("can't write replay.gif")?;
    let (frames, writes, tones) = (console.frames(), console.disk_writes(), console.take_tones());
    save_wav(&tones, frames, &out.join("replay.wav")).context("can't write replay.wav")?;
    println!("{}: {frames} frames, {writes} disk writes, {} tones", out.display(), tones.len());
    outcome
}

fn read_script(path: &Path) -> Result<Script> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let bytes = read_at_most(source, MOST_SCRIPT_BYTES, "a replay")?;
    String::from_utf8(bytes).ok().context(NOT_UTF8)?.parse()
}

fn read_disk(path: &Path) -> Result<Vec<u8>> {
    read_at_most(File::open(path)?, DISK_BYTES, "a disk")
}

/// Stops one byte past the limit, since the source may never end.
fn read_at_most(source: impl Read, limit: usize, what: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "{what} holds at most {limit} bytes");
    Ok(bytes)
}

/// Writes a replay's pictures, so that none is lost under another.
struct Album<'a> {
    out: &'a Path,
    /// How many pictures want each name. In lower case, since Windows and macOS ignore case.
    claims: HashMap<String, usize>,
    taken: usize,
    sheet: Vec<Picture>,
}

impl<'a> Album<'a> {
    fn new(out: &'a Path, script: &Script) -> Self {
        let mut claims = HashMap::new();
        for name in script.shots().chain([LAST, SHEET]) {
            *claims.entry(name.to_lowercase()).or_default() += 1;
        }
        Self { out, claims, taken: 0, sheet: Vec::new() }
    }

    fn add(&mut self, name: &str, picture: Picture) -> Result<()> {
        self.taken += 1;
        if is_file_name(name) {
            self.save(name, &picture)?;
        }
        if !is_file_name(name) || self.claims[&name.to_lowercase()] > 1 {
            let spare = format!("shots/{}", self.taken);
            self.save(&spare, &picture)?;
            println!("the shot `{}` can't have a file of that name to itself: see {spare}.png", excerpt(name));
        }
        if !may_be_prose(name) {
            self.sheet.push(picture);
        }
        Ok(())
    }

    fn finish(mut self, last: Picture) -> Result<()> {
        self.save(LAST, &last)?;
        if self.sheet.is_empty() {
            self.sheet.push(last);
        }
        self.save(SHEET, &Picture::sheet(&self.sheet, SHEET_COLUMNS))
    }

    fn save(&self, name: &str, picture: &Picture) -> Result<()> {
        picture.save(&self.out.join(format!("{name}.png")))
    }
}
