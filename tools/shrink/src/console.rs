//! Has Node's console run a cart while it is being shrunk.

use crate::scene::Scene;
use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::io::{Seek, Write};
use std::{ops::Range, process::Command};

pub const PAGE: usize = 65_536;
pub const FRAMEBUFFER: Range<u32> = 160..6560;

/// The memory once `start` has run, and then the rows that `profile.ts` describes. `runs` are the lengths of the runs
/// of code that the module counts.
pub fn play(module: &Module, runs: &[usize], scenes: &[Scene]) -> Result<(Vec<u8>, Vec<u32>)> {
    ensure!(module.pages > 0, "the cart does not import its memory");
    ensure!(module.export("update").is_some(), "the cart exports no `update`");
    let json = |scene: &Scene| {
        let spells: Vec<_> = scene.spells().collect();
        format!(r#"{{"name": {:?}, "disk": {:?}, "spells": {spells:?}}}"#, scene.name, scene.disk)
    };
    let (wasm, pages, scenes) = (module.write(), module.pages, scenes.iter().map(json).collect::<Vec<_>>().join(","));
    let mut input = tempfile::tempfile()?;
    let job = format!(r#"{{"wasm": {wasm:?}, "pages": {pages}, "runs": {runs:?}, "scenes": [{scenes}]}}"#);
    input.write_all(job.as_bytes())?;
    input.rewind()?;
    let mut node = Command::new("node");
    let output =
        node.args(["--import", "tsx", "src/profile.ts"]).current_dir(env!("CARGO_MANIFEST_DIR")).stdin(input).output();
    let output = output.context("can't run node")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim_end());
    let (memory, rows) = output.stdout.split_at_checked(PAGE).context("Node has left out the memory")?;
    Ok((memory.to_vec(), rows.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect()))
}

pub fn memory_after_start(module: &Module) -> Result<Vec<u8>> {
    Ok(play(module, &[], &[])?.0)
}
