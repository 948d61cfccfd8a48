//! `make` refuses a cart that WASM-4 would refuse, says what it can't install, and signs the gallery's page.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const MAX_CART_BYTES: usize = 65_536;

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Make can't take the spaces that the checkout's path may hold.
fn relative(path: &Path) -> String {
    path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap_or(path).display().to_string()
}

/// Runs the real Makefile, with a copy of a file of `bytes` bytes in place of the shrinker's output.
fn make(cart: &Path, bytes: usize) -> Output {
    let raw = cart.with_extension("raw");
    fs::write(&raw, vec![0; bytes]).unwrap();
    let (cart, raw) = (relative(cart), relative(&raw));
    // `--old-file` keeps cargo from running; `--what-if` remakes the cart all the same.
    Command::new("make")
        .args([format!("CART={cart}"), format!("RAW_CART={raw}"), "FINISH=cp".into()])
        .args([&raw, "target/debug/shrink", "target/scenes.sum"].map(|file| format!("--old-file={file}")))
        .arg("--what-if=Makefile")
        .output()
        .unwrap()
}

#[test]
fn a_cart_at_the_limit_builds_and_one_byte_more_leaves_no_cart() {
    let cart = scratch("limit").join("cart.wasm");
    let full = make(&cart, MAX_CART_BYTES);
    assert!(full.status.success());
    assert!(String::from_utf8_lossy(&full.stdout).contains("65536 of 65536 bytes"));

    let over = make(&cart, MAX_CART_BYTES + 1);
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

/// What follows `author: ` on the gallery's page.
fn gallery_author(test: &str, author: Option<&str>) -> String {
    let page = relative(&scratch(test).join("page.md"));
    let output = Command::new("make")
        .args([&page, &format!("GALLERY_PAGE={page}")])
        .args(author.map(|author| format!("AUTHOR={author}")))
        .env_remove("AUTHOR")
        .env_remove("MAKEFLAGS")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let page = fs::read_to_string(page).unwrap();
    assert!(page.ends_with(&format!("\n---\n\n{}", fs::read_to_string("docs/gallery.md").unwrap())));
    page.strip_prefix("---\nauthor: ").unwrap().split_once("\ndate: ").unwrap().0.to_owned()
}

#[test]
fn the_gallery_page_has_any_author_as_typed() {
    for author in [
        "Name <contact>",
        r#"Zoë "Z" O'Neil: #1, 100% \n <z@example.org>"#,
        "Ke$ha $$ $(CART) ${HOME} $(error expanded) `pwd` $(",
        "two\n---\nlines",
        "null",
    ] {
        let quoted = gallery_author("signed", Some(author));
        assert_eq!(serde_json::from_str::<String>(&quoted).unwrap(), author);
    }
}

#[test]
fn without_an_author_the_gallery_page_names_the_developers() {
    for author in [None, Some("")] {
        assert_eq!(gallery_author("unsigned", author), "Campcraft's developers");
    }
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
