//! Compiles `assets/` into the bytes and typed constants that `src/assets` includes, and gives the linker the memory map.

#[path = "build/mod.rs"]
mod compiler;
#[path = "src/console/map.rs"]
mod map;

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
    for (name, contents) in [("assets.rs", compiled.source.to_string().as_bytes()), ("assets.bin", &compiled.bytes)] {
        fs::write(Path::new(&out_dir).join(name), contents).expect("OUT_DIR is writable");
    }
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={}", map::STATE);
        println!("cargo::rustc-link-arg=--global-base={}", map::statics(compiled.bytes.len()));
    }
    ExitCode::SUCCESS
}
