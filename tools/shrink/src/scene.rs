//! What the profile plays: a disk, and the gamepad in each frame from power-on.

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

/// A letter's place is its bit in the gamepad's byte.
const BUTTONS: &str = "XZ..LRUD";

pub struct Scene {
    pub name: String,
    pub disk: Vec<u8>,
    pub pads: Vec<u8>,
}

impl Scene {
    /// Reads each `NAME.replay` in `folder`, with its `NAME.disk` if there is one.
    pub fn read_all(folder: &Path) -> Result<Vec<Self>> {
        let entries = fs::read_dir(folder).with_context(|| format!("can't read the scenes in {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "replay"));
        paths.sort();
        ensure!(!paths.is_empty(), "{} holds no .replay file", folder.display());
        let read = |path: &Path| {
            let disk = path.with_extension("disk");
            let disk = if disk.exists() { fs::read(disk)? } else { Vec::new() };
            Self::new(&path.display().to_string(), disk, &fs::read_to_string(path)?)
        };
        paths.iter().map(|path| read(path).with_context(|| path.display().to_string())).collect()
    }

    /// `replay` has lines of `FRAMES BUTTONS`, with any of `XZLRUD` or `-` for none.
    pub fn new(name: &str, disk: Vec<u8>, replay: &str) -> Result<Self> {
        let mut pads = Vec::new();
        for (number, line) in (1..).zip(replay.lines()) {
            let (frames, pad) = hold(line).with_context(|| format!("line {number} is not FRAMES BUTTONS"))?;
            pads.extend(std::iter::repeat_n(pad, frames.into()));
        }
        ensure!(!pads.is_empty(), "it has no frames");
        Ok(Self { name: name.into(), disk, pads })
    }
}

fn hold(line: &str) -> Option<(u16, u8)> {
    let (frames, letters) = line.split_once(' ')?;
    let mut letters = letters.chars().filter(|&letter| letter != '-');
    Some((frames.parse().ok()?, letters.try_fold(0, |pad, letter| Some(pad | 1 << BUTTONS.find(letter)?))?))
}
