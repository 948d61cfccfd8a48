//! Runs Binaryen's `wasm-opt`, which also clears up after the passes before it.
//!
//! It is told two things that it can't see. Memory is zero at power-on, as WASM-4 promises. And the cart never traps:
//! if it would have, the shrunk cart may run on instead, so look for a crash in the plain one.

use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path, process::Command};

/// `-all` would write imports that no runtime reads.
const FEATURES: &str = "--enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int";
const PROMISES: &str = "--zero-filled-memory --ignore-implicit-traps --traps-never-happen";

pub const THOROUGH: &str = "-Oz --flatten --rereloop -Oz -Oz";

pub fn run(module: &mut Module, wasm_opt: &Path, passes: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("cart.wasm");
    fs::write(&file, module.write())?;
    let flags = [FEATURES, PROMISES, passes].into_iter().flat_map(str::split_whitespace);
    let output = Command::new(wasm_opt).args(flags).arg(&file).arg("-o").arg(&file).output();
    let output = output.with_context(|| format!("can't run {}", wasm_opt.display()))?;
    ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
    *module = Module::read(&fs::read(&file)?)?;
    Ok(())
}
