//! What the profile plays: a disk, and the input of each frame from power-on.

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

/// A letter's place is its bit in the gamepad's byte.
const BUTTONS: &str = "XZ..LRUD";
/// A longer replay passes through several places, each with a typical frame of its own.
const SPELL_FRAMES: usize = 300;
/// About a millisecond in the native runtime.
const USUAL_BUDGET: u32 = 800_000;

/// The gamepad, then the mouse's x, y and buttons.
pub type Input = [i16; 4];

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

    /// `replay` has lines of `FRAMES BUTTONS`, with any of `XZLRUD` or `-` for none, and perhaps the mouse after them.
    pub fn new(name: &str, disk: Vec<u8>, replay: &str) -> Result<Self> {
        let (mut inputs, mut input) = (Vec::new(), Input::default());
        for (number, line) in (1..).zip(replay.lines()) {
            let frames = hold(line, &mut input)
                .with_context(|| format!("line {number} is not FRAMES BUTTONS [MOUSE_X MOUSE_Y MOUSE_BUTTONS]"))?;
            inputs.extend(std::iter::repeat_n(input, frames.into()));
        }
        ensure!(!inputs.is_empty(), "it has no frames");
        Ok(Self { name: name.into(), disk, inputs, budget: USUAL_BUDGET })
    }

    /// Its frames in even parts.
    pub fn spells(&self) -> impl Iterator<Item = &[Input]> {
        self.inputs.chunks(self.inputs.len().div_ceil(self.inputs.len().div_ceil(SPELL_FRAMES)))
    }
}

/// Moves `input` on to the line's, and returns its frames.
fn hold(line: &str, input: &mut Input) -> Option<u16> {
    let [frames, letters, ref mouse @ ..] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let mut letters = letters.chars().filter(|&letter| letter != '-');
    let pad = letters.try_fold(0, |pad, letter| Some(pad | 1 << BUTTONS.find(letter)?))?;
    *input = match mouse {
        [] => [pad, input[1], input[2], 0],
        [x, y, buttons] => [pad, x.parse().ok()?, y.parse().ok()?, buttons.parse().ok()?],
        _ => return None,
    };
    frames.parse().ok()
}
