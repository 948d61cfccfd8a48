//! Compiles `assets/` into the bytes and typed constants that `src/assets` includes, and gives the linker the memory map.

#[path = "build/mod.rs"]
mod compiler;

use std::{env, fs, path::Path, process::ExitCode};

/// The stack's top and the start of the data, as `shrink --map` prints them. `make` sets it.
const MEMORY_MAP: &str = "MEMORY_MAP";
/// For the first link, which is only measured. Its data lies beyond WASM-4's memory, so no runtime takes it for a cart.
const UNMEASURED: (&str, &str) = ("8000", "65536");

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    let compiled = match compiler::compile(Path::new("assets")) {
        Ok(compiled) => compiled,
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::FAILURE;
        }
    };
    write("assets.rs", compiled.source.to_string().as_bytes());
    write("assets.bin", &compiled.bytes);
    println!("cargo::rustc-check-cfg=cfg(cart)");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") && cfg!(feature = "cart") {
        println!("cargo::rustc-cfg=cart");
        link();
    }
    ExitCode::SUCCESS
}

/// Given here and not as `rustflags` in Cargo's configuration, which anyone's `RUSTFLAGS` would replace.
fn link() {
    println!("cargo::rerun-if-env-changed={MEMORY_MAP}");
    let map = env::var(MEMORY_MAP).unwrap_or_default();
    let (stack_top, data) = map.split_once(' ').unwrap_or(UNMEASURED);
    write("stack_top.rs", stack_top.as_bytes());
    let places = [format!("-zstack-size={stack_top}"), format!("--global-base={data}")];
    let flags = ["--import-memory", "--allow-undefined", "--stack-first", "--export=__data_end"].map(String::from);
    flags.iter().chain(&places).for_each(|flag| println!("cargo::rustc-link-arg={flag}"));
}

fn write(name: &str, contents: &[u8]) {
    let out_dir = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out_dir).join(name), contents).expect("OUT_DIR is writable");
}
