//! Runs Binaryen's `wasm-opt`, which also clears up after the passes before it.
//!
//! It is told two things that it can't see. Memory is zero at power-on, as WASM-4 promises. And the cart never traps:
//! if it would have, the shrunk cart may run on instead, so look for a crash in the plain one.
//!
//! `--ignore-implicit-traps` would promise more: that nothing traps even outside the test that guards it. That is false
//! of most programs. No flag in `RUNS` is a promise.

use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::{fs, process::Command};

/// `-all` would write imports that no runtime reads.
const FEATURES: &str = "--enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int";
const PROMISES: &str = "--zero-filled-memory --traps-never-happen";
/// The passes of each run. The last must not inline what has been outlined.
pub const RUNS: [&str; 3] = [
    "--gufa -Oz --flatten --rereloop -Oz -Oz",
    "--flatten --simplify-locals-notee-nostructure --local-cse -Oz --generate-global-effects -Oz --generate-global-effects -Oz",
    "--always-inline-max-function-size=0 --generate-global-effects -Oz",
];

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
    use super::{RUNS, run};
    use crate::testing::{module, ops, rewritten, wasm_opt};
    use crate::wasm::Op;

    const SUM: &str = r#"(func (export "f") (result i32) (i32.add (i32.const 1) (i32.const 2)))"#;

    #[test]
    fn what_binaryen_writes_is_read_back() {
        assert_eq!(ops(&rewritten(SUM, |module| run(module, &wasm_opt(), "--precompute").unwrap()), 0), [Op::I32(3)]);
    }

    #[test]
    fn a_conversion_stays_inside_its_guard() {
        let guarded = r#"(func (export "f") (param i32) (result i32) (local $x f32)
            (local.set $x (f32.div (f32.const 1) (f32.convert_i32_s (local.get 0))))
            (if (result i32) (f32.lt (f32.abs (local.get $x)) (f32.const 2147483648))
                (then (i32.trunc_f32_s (local.get $x)))
                (else (i32.const 0))))"#;
        rewritten(guarded, |module| RUNS.iter().for_each(|passes| run(module, &wasm_opt(), passes).unwrap()));
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = run(&mut module(SUM), &["./no-wasm-opt".into()], "-Oz").unwrap_err();
        assert_eq!(error.to_string(), "can't run ./no-wasm-opt");
    }
}
