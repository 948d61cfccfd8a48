//! `make` refuses a cart that WASM-4 would refuse, and says what it can't install.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const MAX_CART_BYTES: u64 = 65_536;

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Runs the real Makefile, with a module of `data_bytes` of data in place of the compiler's output.
fn make(cart: &Path, data_bytes: u64) -> Output {
    let raw = cart.with_extension("wat");
    let data = "x".repeat(data_bytes as usize);
    fs::write(&raw, format!(r#"(module (import "env" "memory" (memory 1 1)) (data (i32.const 0) "{data}"))"#)).unwrap();
    // Relative, because make can't take the spaces that the checkout's path may hold.
    let relative = |path: &Path| path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(path).display().to_string();
    let (cart, raw) = (relative(cart), relative(&raw));
    // `--old-file` keeps cargo from running; `--what-if` remakes the cart all the same.
    Command::new("make")
        .args([format!("CART={cart}"), format!("RAW_CART={raw}"), format!("--old-file={raw}")])
        .arg("--what-if=Makefile")
        .output()
        .unwrap()
}

#[test]
fn a_cart_at_the_limit_builds_and_one_byte_more_leaves_no_cart() {
    const SAMPLE_BYTES: u64 = 60_000;
    let cart = scratch("limit").join("cart.wasm");
    assert!(make(&cart, SAMPLE_BYTES).status.success());
    let room = MAX_CART_BYTES - (fs::metadata(&cart).unwrap().len() - SAMPLE_BYTES);

    let full = make(&cart, room);
    assert!(full.status.success());
    assert!(String::from_utf8_lossy(&full.stdout).contains("65536 of 65536 bytes"));

    let over = make(&cart, room + 1);
    assert!(!over.status.success());
    assert!(String::from_utf8_lossy(&over.stderr).contains("The cart is 65537 bytes, over WASM-4's limit of 65536."));
    assert!(!cart.exists());
}

#[test]
fn a_machine_without_rust_is_told_so_in_one_line() {
    // A copy, so that a Rust already in the checkout's .tools is out of its sight.
    let folder = scratch("bare/scripts");
    fs::copy("scripts/cargo", folder.join("cargo")).unwrap();
    let output = Command::new("/bin/sh").arg(folder.join("cargo")).env("PATH", scratch("bare/bin")).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains("rustup target add wasm32-unknown-unknown"), "{message}");
}

#[test]
fn the_cart_has_no_path_to_a_panic_and_exports_the_two_hooks() {
    let module = wasmi::Module::new(&wasmi::Engine::default(), fs::read("dist/campcraft.wasm").unwrap()).unwrap();
    let mut imports: Vec<_> = module.imports().map(|import| import.name()).collect();
    imports.sort_unstable();
    // The panic handler would add `trace`.
    assert_eq!(imports, ["diskr", "diskw", "memory", "tone"]);
    assert!(["start", "update"].iter().all(|name| module.get_export(name).is_some()));
}
