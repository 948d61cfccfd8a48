//! The source keeps to the order of modules in `docs/architecture.md`.

use proc_macro2::{TokenStream, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// The one import that points up: reading the unpacked assets takes unsafe code, which only `console.rs` may hold.
const UNPACKED_ASSETS: (&str, &str) = ("assets", "console::assets");
/// What goes into the rules and what comes out, which all of `play/` may name.
const SHARED_IN_PLAY: [&str; 5] = ["Effort", "Intent", "Log", "Outcome", "Request"];

fn layers() -> Vec<&'static str> {
    rows("| Module in `src/`")
}

/// The modules in the table with this heading, from the top down.
fn rows(heading: &str) -> Vec<&'static str> {
    let page = include_str!("../docs/architecture.md").lines();
    let table = page.skip_while(|line| !line.starts_with(heading)).take_while(|line| !line.is_empty());
    let rows = table.filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| row.split_once('`').unwrap().0.trim_end_matches('/').trim_end_matches(".rs")).collect()
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The paths into the crate that a file names: in a `use`, in code, or in a macro's arguments.
struct Imports {
    /// Where the walk is, from the crate's root.
    module: Vec<String>,
    /// From the crate's root, as in `world::Cell`.
    paths: Vec<String>,
}

impl Imports {
    fn of(module: &[&str], source: &str) -> Vec<String> {
        let mut imports = Self { module: module.iter().map(ToString::to_string).collect(), paths: Vec::new() };
        imports.visit_file(&syn::parse_file(source).unwrap());
        imports.paths
    }

    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match path {
            [root, rest @ ..] if root == "crate" && !rest.is_empty() => self.paths.push(rest.join("::")),
            _ if ups > 0 && ups < path.len() => {
                self.paths.push([&self.module[..self.module.len() - ups], &path[ups..]].concat().join("::"));
            }
            _ => {}
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: String| [prefix, &[name]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(path.ident.to_string()), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(prefix, tree)),
            UseTree::Name(name) => self.add(&with(name.ident.to_string())),
            UseTree::Rename(name) => self.add(&with(name.ident.to_string())),
            UseTree::Glob(_) => self.add(&with("*".into())),
        }
    }

    /// A macro's arguments are only tokens, in which a path is names joined by `::`.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.add(&std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
        self.add(&path);
    }
}

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        visit::visit_macro(self, call);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    /// `pub(in crate::play)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Each file of a layer, with each path that it imports.
fn imports(layer: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new("src").join(layer);
    let mut found = Vec::new();
    for file in files(if folder.is_dir() { folder } else { folder.with_extension("rs") }) {
        let stem = file.with_extension("");
        let module: Vec<_> =
            stem.iter().skip(1).map(|name| name.to_str().unwrap()).filter(|&name| name != "mod").collect();
        let paths = Imports::of(&module, &fs::read_to_string(&file).unwrap());
        found.extend(paths.into_iter().map(|path| (file.clone(), path)));
    }
    found
}

fn layer_of(path: &str) -> &str {
    path.split_once("::").map_or(path, |(layer, _)| layer)
}

#[test]
fn an_import_is_found_however_it_is_written() {
    let source = "
        use crate::{app::App, view::{self as looks, hud::*}};
        use super::super::input;
        mod inner { pub(in crate::play) use super::super::Game; }
        fn draw(_: Vec<crate::save::Image>) { assert!(matches!(song, crate::audio::Audio { .. })); }
    ";
    let wanted = ["app::App", "view::self", "view::hud::*", "input", "play::Game", "save::Image", "audio::Audio"];
    assert_eq!(Imports::of(&["play", "fight"], source), wanted);
}

#[test]
fn the_table_lists_every_module() {
    let items = syn::parse_file(include_str!("../src/lib.rs")).unwrap().items;
    let name = |item| if let Item::Mod(module) = item { Some(module.ident.to_string()) } else { None };
    let mut listed = layers();
    listed.sort();
    assert_eq!(listed, items.into_iter().filter_map(name).collect::<Vec<_>>());
}

#[test]
fn modules_import_only_those_below_them() {
    let layers = layers();
    for (place, &layer) in layers.iter().enumerate() {
        for (file, path) in imports(layer) {
            let is_allowed = layers[place..].contains(&layer_of(&path)) || (layer, &path[..]) == UNPACKED_ASSETS;
            assert!(is_allowed, "{} imports `{path}`, which is not below it", file.display());
        }
    }
}

#[test]
fn inside_play_a_folder_imports_only_those_below_it() {
    let order = rows("| In `src/play/`");
    let entries = fs::read_dir("src/play").unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert_eq!(folders.len(), order.len(), "the table must list each of {folders:?}");
    for (place, folder) in order.iter().enumerate() {
        // The island lies under a raid. No other place knows of another.
        let below = order[place..]
            .iter()
            .filter(|&&other| [*folder, "rules"].contains(&other) || (*folder, other) == ("raid", "island"));
        let allowed: Vec<_> = below.chain(&SHARED_IN_PLAY).collect();
        for (file, path) in imports(&format!("play/{folder}")) {
            let is_allowed = path.strip_prefix("play::").is_none_or(|inner| allowed.contains(&&layer_of(inner)));
            assert!(is_allowed, "{} imports `{path}`, which is not below it", file.display());
        }
    }
}

#[test]
fn a_screen_knows_neither_the_app_nor_another_screen() {
    let shared = ["Close", "Screen", "cursor", "friend", "intents"];
    for (file, path) in imports("app/screens") {
        let is_shared = path.strip_prefix("app::screens::").is_some_and(|inner| shared.contains(&layer_of(inner)));
        assert!(layer_of(&path) != "app" || is_shared, "{} imports `{path}`", file.display());
    }
}

#[test]
fn the_rules_know_nothing_of_buttons_or_the_screen() {
    for (file, path) in ["play", "world"].into_iter().flat_map(imports) {
        assert!(!["input", "view", "console"].contains(&layer_of(&path)), "{} imports `{path}`", file.display());
    }
}
