//! The source keeps to the order of modules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// The one import that points up: reading the unpacked assets takes unsafe code, which only `console.rs` may hold.
const UNPACKED_ASSETS: &str = "pub use crate::console::assets;";

/// From the top down, as in `app/` and `input.rs`.
fn layers() -> Vec<&'static str> {
    let rows = include_str!("../docs/architecture.md").lines().filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| row.split_once('`').unwrap().0).collect()
}

fn module(layer: &str) -> &str {
    layer.trim_end_matches('/').trim_end_matches(".rs")
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn the_table_lists_every_module() {
    let mut listed: Vec<_> = layers().into_iter().map(module).collect();
    listed.sort();
    let declared =
        include_str!("../src/lib.rs").lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    assert_eq!(listed, declared.collect::<Vec<_>>());
}

#[test]
fn modules_import_only_those_below_them() {
    let layers = layers();
    for (place, layer) in layers.iter().enumerate() {
        for file in files(Path::new("src").join(layer)) {
            let source = fs::read_to_string(&file).unwrap().replace(UNPACKED_ASSETS, "");
            let is_top = file.ends_with("mod.rs") || !layer.ends_with('/');
            let way_round = if is_top { "use super::" } else { "use super::super::" };
            let goes_round = source.lines().any(|line| line.trim_start_matches("pub ").starts_with(way_round));
            assert!(!goes_round, "{}: name other modules from `crate`", file.display());
            for path in source.split("crate::").skip(1) {
                let name = path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
                let is_below = layers[place..].iter().any(|other| module(other) == name);
                assert!(is_below, "{} imports `{name}`, which is not below it", file.display());
            }
        }
    }
}
