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

#[test]
fn an_old_rust_is_refused_in_one_line() {
    let rustc = scratch("old/bin").join("rustc");
    fs::write(&rustc, "#!/bin/sh\necho 'rustc 1.94.1 (e408947bf 2026-03-25)'").unwrap();
    assert!(Command::new("chmod").arg("+x").arg(&rustc).status().unwrap().success());
    let path = format!("{}:{}", scratch("old/bin").display(), std::env::var("PATH").unwrap());
    let output = Command::new("/bin/sh").args(["scripts/cargo", "--version"]).env("PATH", path).output().unwrap();
    assert!(!output.status.success());
    let oldest = env!("CARGO_PKG_RUST_VERSION");
    let expected = format!("Campcraft needs Rust {oldest} or newer, and this is 1.94: run 'rustup update stable'.\n");
    assert_eq!(String::from_utf8_lossy(&output.stderr), expected);
}

#[test]
fn two_builds_give_the_same_page_and_zip() {
    let build = |zone: &str| {
        let [template, site] = ["template.html", "site.zip"].map(|file| scratch("twice").join(file));
        let tsx = |script: &str, files: &[&Path]| {
            let mut tsx = Command::new("node_modules/.bin/tsx");
            assert!(tsx.arg(script).args(files).env("TZ", zone).status().unwrap().success());
        };
        tsx("web/tools/template.ts", &[&template]);
        tsx("web/tools/site.ts", &[&template, &site]);
        [template, site].map(|file| fs::read(file).unwrap())
    };
    let first = build("UTC");
    // A font's dates are in seconds, and a zip's in twos.
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert!(first == build("Asia/Tokyo"));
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
fn no_float_in_the_cart_is_a_nan() {
    use wasmparser::{Operator, Parser, Payload};
    let (cart, mut floats) = (fs::read("dist/campcraft.wasm").unwrap(), Vec::new());
    for payload in Parser::new(0).parse_all(&cart) {
        let Payload::CodeSectionEntry(body) = payload.unwrap() else { continue };
        floats.extend(body.get_operators_reader().unwrap().into_iter().filter_map(
            |operator| match operator.unwrap() {
                Operator::F32Const { value } => Some(f64::from(f32::from_bits(value.bits()))),
                Operator::F64Const { value } => Some(f64::from_bits(value.bits())),
                _ => None,
            },
        ));
    }
    assert!(floats.len() > 100 && !floats.iter().any(|float| float.is_nan()));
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
