//! The command line.

use anyhow::{Context, Result, ensure};
use cart_shrink::{Options, Scene};
use std::{fs, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    run().inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let options = Options {
        wasm_opt: arguments.value_from_str("--wasm-opt")?,
        scenes: Scene::read_all(&arguments.value_from_str::<_, PathBuf>("--scenes")?)?,
        borrower: arguments.opt_value_from_str("--borrower")?,
    };
    let (linked, cart): (PathBuf, PathBuf) = (arguments.free_from_str()?, arguments.free_from_str()?);
    ensure!(arguments.finish().is_empty(), "too many arguments");
    let linked = fs::read(&linked).with_context(|| format!("can't read {}", linked.display()))?;
    fs::write(&cart, cart_shrink::shrink(&linked, &options)?).with_context(|| format!("can't write {}", cart.display()))
}
