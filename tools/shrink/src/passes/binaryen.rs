//! Runs Binaryen's `wasm-opt`, which also clears up after the passes before it.
//!
//! It is told two things that it can't see. Memory is zero at power-on, as WASM-4 promises. And the cart never traps:
//! if it would have, the shrunk cart may run on instead, so look for a crash in the plain one.

use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::{fs, process::Command};

/// `-all` would write imports that no runtime reads.
const FEATURES: &str = "--enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int";
const PROMISES: &str = "--zero-filled-memory --ignore-implicit-traps --traps-never-happen";

pub fn run(module: &mut Module, wasm_opt: &[String], passes: &str) -> Result<()> {
    let (program, arguments) = wasm_opt.split_first().context("the command for wasm-opt is empty")?;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("cart.wasm");
    fs::write(&file, module.write())?;
    let flags = [FEATURES, PROMISES, passes].into_iter().flat_map(str::split_whitespace);
    let output = Command::new(program).args(arguments).args(flags).arg(&file).arg("-o").arg(&file).output();
    let output = output.with_context(|| format!("can't run {program}"))?;
    ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
    *module = Module::read(&fs::read(&file)?)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::{module, ops, rewritten};
    use crate::wasm::Op;

    const SUM: &str = r#"(func (export "f") (result i32) (i32.add (i32.const 1) (i32.const 2)))"#;

    #[test]
    fn what_binaryen_writes_is_read_back() {
        let wasm_opt = [concat!(env!("CARGO_MANIFEST_DIR"), "/../../node_modules/.bin/wasm-opt").into()];
        assert_eq!(ops(&rewritten(SUM, |module| run(module, &wasm_opt, "--precompute").unwrap()), 0), [Op::I32(3)]);
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = run(&mut module(SUM), &["./no-wasm-opt".into()], "-Oz").unwrap_err();
        assert_eq!(error.to_string(), "can't run ./no-wasm-opt");
    }
}
