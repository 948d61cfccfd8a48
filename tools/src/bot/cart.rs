//! Replaying on the built cart.

use anyhow::{Context, Result, ensure};
use std::{path::Path, process::Command};

/// The disk that the cart leaves after playing the file from power-on, with `disk` or a blank one.
pub fn replay(file: &Path, disk: Option<&Path>) -> Result<Vec<u8>> {
    let (script, cart) = (crate::root().join("tools/src/bot/cart.mjs"), crate::root().join("dist/campcraft.wasm"));
    let node = Command::new("node").args([&script, &cart, file]).args(disk).output().context("can't run Node.js")?;
    ensure!(node.status.success(), "the cart failed: {}", String::from_utf8_lossy(&node.stderr));
    Ok(node.stdout)
}
