//! Compiles `assets/` into the packed bytes and typed constants that `src/assets` includes.

#[path = "build/mod.rs"]
mod compiler;

use std::{env, fs, path::Path, process::ExitCode};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    let compiled = match compiler::compile(Path::new("assets")) {
        Ok(compiled) => compiled,
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::FAILURE;
        }
    };
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    for (name, contents) in [
        ("assets.rs", compiled.source.as_bytes()),
        ("assets.bin", &compiled.unpacked),
        ("assets.packed", &compiled.packed),
        ("asset-sizes.txt", compiled.sizes.as_bytes()),
    ] {
        fs::write(Path::new(&out_dir).join(name), contents).expect("OUT_DIR is writable");
    }
    ExitCode::SUCCESS
}
