//! A cart that echoes its input, in a folder for each test.

use campcraft_tools::Console;
use std::{fs, path::PathBuf};

/// A new folder for one test, with the cart in it as `echo.wasm`.
pub fn folder(test: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("echo.wasm"), wat::parse_str(include_str!("../echo.wat")).unwrap()).unwrap();
    folder
}

pub fn boot(test: &str) -> Console {
    Console::boot_cart(folder(test).join("echo.wasm"), &[]).unwrap()
}
