//! The examples of `docs/content.md` build as they stand, and are met in play.

use campcraft::catalog::Item;
use campcraft::world::{Cell, DAY, Vitals};
use campcraft_tools::input::{DOWN, LEFT, NONE, UP, X, Z};
use campcraft_tools::{Console, SCREEN_SIZE, Stage, drive};
use std::path::{Path, PathBuf};
use std::{fs, io::BufReader, process::Command};

const RAMP: [[u8; 3]; 4] = [[0x1f, 0x22, 0x33], [0x2f, 0x6f, 0x73], [0x8f, 0xbf, 0x5a], [0xfb, 0xf1, 0xc7]];
const TILE: usize = 12;
/// Their places in the new sheet.
const HEDGE: usize = 0;
const SOUP: usize = 1;
const WISP: usize = 2;

fn examples(language: &str) -> Vec<String> {
    let page = fs::read_to_string("docs/content.md").unwrap();
    page.split("```").filter_map(|block| block.strip_prefix(language)).map(String::from).collect()
}

fn apply(copy: &Path, diff: &str) {
    for change in diff.split("\n# ").skip(1) {
        let (file, lines) = change.split_once('\n').unwrap();
        let (mut text, mut at) = (fs::read_to_string(copy.join(file)).unwrap(), 0);
        for line in lines.lines() {
            let (sign, line) = (&line[..1], format!("{}\n", &line[1..]));
            if sign == "+" {
                text.insert_str(at, &line);
            }
            at += text[at..].find(&line).unwrap_or_else(|| panic!("{file} has no line {line}")) + line.len();
        }
        fs::write(copy.join(file), text).unwrap();
    }
}

/// Each picture is its own mirror image, and like nothing in the game.
fn color(picture: usize, x: usize, y: usize) -> u8 {
    ((x.min(TILE - 1 - x) * (y + 1) + y * picture + picture) % RAMP.len()) as u8
}

fn shows(console: &Console, picture: usize) -> bool {
    let screen = console.screen();
    let is_at = |left, top| {
        (0..TILE * TILE)
            .all(|at| screen.pixel(left + at % TILE, top + at / TILE) == color(picture, at % TILE, at / TILE))
    };
    (0..=SCREEN_SIZE - TILE).any(|left| (0..=SCREEN_SIZE - TILE).any(|top| is_at(left, top)))
}

fn write_png(path: &Path, width: usize, rgb: &[u8]) {
    let mut encoder = png::Encoder::new(fs::File::create(path).unwrap(), width as u32, (rgb.len() / 3 / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(rgb).unwrap();
}

fn paint_hedge_above_hero(farm: &Path) {
    let mut decoder = png::Decoder::new(BufReader::new(fs::File::open(farm).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let mut pixels: Vec<_> = bytes.chunks(frame.color_type.samples()).map(|it| [it[0], it[1], it[2]]).collect();
    let hero = pixels.iter().position(|&pixel| pixel == [0xff, 0x00, 0xa0]).unwrap();
    pixels[hero - frame.width as usize] = [0x20, 0x60, 0x20];
    write_png(farm, frame.width as usize, pixels.as_flattened());
}

/// The copy starts with the checkout's compiled dependencies, and uses its shrinker and npm tools.
fn build_with_examples() -> PathBuf {
    let (root, copy) = (Path::new(env!("CARGO_MANIFEST_DIR")), Path::new(env!("CARGO_TARGET_TMPDIR")).join("content"));
    _ = fs::remove_dir_all(&copy);
    fs::create_dir_all(copy.join("target")).unwrap();
    let script = r#"cp -R Cargo.* Makefile package*.json assets build build.rs scripts src tools web "$0" && mkdir "$0/tests" && cp -R tests/saves "$0/tests" &&
        cp -Rp target/release target/wasm32-unknown-unknown target/memory-map.txt "$0/target" &&
        ln -s "$PWD/node_modules" "$PWD/.tools" "$0" && ln -s "$PWD/target/debug" "$0/target""#;
    assert!(Command::new("sh").args(["-c", script]).arg(&copy).current_dir(root).status().unwrap().success());

    examples("diff").iter().for_each(|diff| apply(&copy, diff));
    let sheet = (0..4 * TILE * TILE).map(|at| RAMP[usize::from(color(at / TILE % 4, at % TILE, at / TILE / 4))]);
    write_png(&copy.join("assets/mine.png"), 4 * TILE, &sheet.flatten().collect::<Vec<_>>());
    paint_hedge_above_hero(&copy.join("assets/maps/farm.png"));

    let mut make = Command::new("make");
    make.args(["--old-file=target/debug/shrink", "--old-file=node_modules/.package-lock.json"]);
    // Flags that are meant for the host, and that the cart's link would refuse.
    let output =
        make.env("RUSTFLAGS", "-Clink-arg=-Wl,-O1").env_remove("MAKEFLAGS").current_dir(&copy).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    copy.join("dist/campcraft.wasm")
}

#[test]
fn the_examples_build_and_are_met_in_play() {
    let cart = build_with_examples();
    let continuing = |stage: Stage| {
        let mut console = Console::boot_cart(&cart, &stage.disk()).unwrap();
        console.wait(2).tap(X).wait(30);
        console
    };

    let mut farm = Console::boot_cart(&cart, &[]).unwrap();
    assert!(shows(farm.wait(2).tap(DOWN).tap(DOWN).tap(X).wait(30), HEDGE));

    let mut stage = Stage::generated(1).with_all(&[(Item::Berry, 2), (Item::Bush, 1)]);
    stage = stage.vitals(Vitals { food: 1, ..Vitals::FRESH });
    stage.world.hero.actor.cell = stage.world.campfire;
    let mut cook = continuing(stage);
    cook.tap(Z).tap(Z);
    (0..5).for_each(|_| _ = cook.tap(DOWN));
    cook.wait(20).tap(X).tap(Z);
    // Back past the guide and the map.
    (0..3).for_each(|_| _ = cook.hold(Z, 1).hold(Z | LEFT, 1));
    assert!(shows(cook.wait(30), SOUP));
    cook.tap(X).wait(30).hold(Z, 1).hold(Z | UP, 1).wait(30).tap(X).wait(30);
    let hero = drive::saved_world(cook.disk()).unwrap().hero;
    assert_eq!((hero.bag[Item::Berry], hero.bag[Item::Bush], hero.vitals.food), (0, 0, 5));

    let mut stage = Stage::generated(1).time(DAY).nights(3);
    stage.world.hero.actor.cell = stage.world.free_cell_near(Cell::new(25, 25));
    let mut night = continuing(stage);
    assert!((0..600).any(|_| shows(night.hold(NONE, 10), WISP)), "no wisp came");
}

#[test]
fn the_rows_that_are_quoted_are_the_catalogues_own() {
    let source = ["raid", "goal"].map(|name| fs::read_to_string(format!("src/catalog/{name}.rs")).unwrap()).concat();
    let quoted = examples("rust");
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(quoted.iter().filter(|row| unspaced(&source).contains(&unspaced(row))).count(), quoted.len());
    assert!(!quoted.is_empty());
}
