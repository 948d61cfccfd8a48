//! Long replays on the built cart, which Node plays many times faster than `wasmi` can.

use super::Screen;
use super::screen::FRAMEBUFFER_BYTES;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Child, Command, Stdio};

/// A replay, after which the screen and the disk are looked at.
pub struct Stretch<'a> {
    /// What is put in the drive first.
    pub disk: Option<&'a [u8]>,
    pub replay: String,
}

/// From power-on.
pub struct Sitting<'a> {
    /// For an error.
    pub name: String,
    pub writes_fail: bool,
    pub stretches: Vec<Stretch<'a>>,
}

/// Node at work.
pub struct Playing(Child);

pub fn start(sittings: &[Sitting]) -> Result<Playing> {
    let json = |sitting: &Sitting| {
        let stretches: Value =
            sitting.stretches.iter().map(|it| json!({ "disk": it.disk, "replay": it.replay })).collect();
        json!({ "name": sitting.name, "writesFail": sitting.writes_fail, "stretches": stretches })
    };
    let job = json!({ "cart": "dist/campcraft.wasm", "sittings": sittings.iter().map(json).collect::<Value>() });
    let mut command = Command::new("node");
    command.args(["--import", "tsx", "tools/node/play.ts"]).current_dir(crate::root());
    let mut node = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("can't run Node.js")?;
    node.stdin.take().context("Node has no input")?.write_all(job.to_string().as_bytes())?;
    Ok(Playing(node))
}

impl Playing {
    /// The screen and the disk after each stretch of each sitting.
    pub fn finish(self) -> Result<Vec<(Screen, Vec<u8>)>> {
        let output = self.0.wait_with_output()?;
        ensure!(output.status.success(), "the cart failed: {}", String::from_utf8_lossy(&output.stderr));
        let mut rest = &output.stdout[..];
        let next = || {
            let (palette, _) = rest.split_off(..size_of::<[u32; 4]>())?.as_chunks();
            let screen = Screen::new(
                rest.split_off(..FRAMEBUFFER_BYTES)?,
                std::array::from_fn(|nth| u32::from_le_bytes(palette[nth])),
            );
            let length = u16::from_be_bytes(*rest.split_off(..2)?.first_chunk()?);
            Some((screen, rest.split_off(..length.into())?.to_vec()))
        };
        Ok(std::iter::from_fn(next).collect())
    }
}

/// The disk that the cart leaves after playing `replay` from power-on with `disk`.
pub fn last_disk(disk: &[u8], replay: String) -> Result<Vec<u8>> {
    let stretches = vec![Stretch { disk: Some(disk), replay }];
    let mut ends = start(&[Sitting { name: "the replay".into(), writes_fail: false, stretches }])?.finish()?;
    Ok(ends.pop().context("Node has written nothing")?.1)
}
