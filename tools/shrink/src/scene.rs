//! What the profile plays: a disk, and the input of each frame from power-on.

use anyhow::{Context, Result, ensure};
use cart_replay::{Script, input::Buttons, input::Point};
use std::{fs, path::Path};

/// A longer replay passes through several places, each with a typical frame of its own.
const SPELL_FRAMES: usize = 300;
/// About a millisecond in the native runtime.
const USUAL_BUDGET: u32 = 800_000;

/// Two gamepads, then the mouse's x, y and buttons.
pub type Input = [i16; 5];

pub struct Scene {
    pub name: String,
    pub disk: Vec<u8>,
    pub inputs: Vec<Input>,
    /// The instructions that a typical frame may take.
    pub budget: u32,
}

impl Scene {
    /// Reads each `NAME.replay` in `folder`.
    pub fn read_all(folder: &Path) -> Result<Vec<Self>> {
        let entries = fs::read_dir(folder).with_context(|| format!("can't read the scenes in {}", folder.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "replay"));
        paths.sort();
        ensure!(!paths.is_empty(), "{} holds no .replay file", folder.display());
        paths.iter().map(|path| Self::read(path)).collect()
    }

    /// Reads `NAME.replay`, with its `NAME.disk` if there is one.
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let disk = path.with_extension("disk");
            let disk = if disk.exists() { fs::read(disk)? } else { Vec::new() };
            Self::new(&path.file_stem().unwrap_or_default().to_string_lossy(), disk, &fs::read_to_string(path)?)
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn new(name: &str, disk: Vec<u8>, replay: &str) -> Result<Self> {
        let input =
            |(down, (x, y)): (Buttons, Point)| [down.pad.into(), down.second_pad.into(), x, y, down.mouse.into()];
        let inputs: Vec<_> = replay.parse::<Script>()?.frames().map(input).collect();
        ensure!(!inputs.is_empty(), "it has no frames");
        Ok(Self { name: name.into(), disk, inputs, budget: USUAL_BUDGET })
    }

    /// Its frames in even parts.
    pub fn spells(&self) -> impl Iterator<Item = &[Input]> {
        self.inputs.chunks(self.inputs.len().div_ceil(self.inputs.len().div_ceil(SPELL_FRAMES)))
    }
}
