//! The shrunk cart plays exactly as the linker's own does: every frame's screen, palette, tones and disk.

use campcraft::catalog::{Block, Item};
use campcraft::world::DAY;
use campcraft_tools::{Console, Stage};
use std::{fs, ops::Range, sync::mpsc, thread};

const LINKED: &str = "target/wasm32-unknown-unknown/release/campcraft.wasm";
const ENDING: &str = "tests/replays/ending.replay";
const SHRUNK: &str = "dist/campcraft.wasm";
/// Read from memory, since making a `Screen` takes longer than playing its frame.
const SHOWN: [(&str, Range<usize>); 2] = [("palettes", 0x04..0x14), ("screens", 0xa0..0x19a0)];
const MASHED_HOLDS: usize = 100;
/// How far one cart may run ahead of the other.
const LEAD_FRAMES: usize = 256;

fn play(cart: &str, disk: &[u8], replay: &str, mut watch: impl FnMut(&mut Console)) {
    let mut console = Console::boot_cart(cart, disk).expect("run `make` first");
    let watch = |console: &mut Console| {
        watch(console);
        Ok(())
    };
    console.play_watched(&replay.parse().unwrap(), watch, |_, _| Ok(())).unwrap();
}

/// Each cart has a thread, which halves the time.
fn play_side_by_side(name: &str, disk: &[u8], replay: &str) {
    let output = |console: &mut Console| {
        (SHOWN.map(|(_, bytes)| console.memory()[bytes].to_vec()), console.take_tones(), console.disk().to_vec())
    };
    thread::scope(|scope| {
        let (sender, linked) = mpsc::sync_channel(LEAD_FRAMES);
        scope.spawn(move || play(LINKED, disk, replay, |console| sender.send(output(console)).unwrap()));
        play(SHRUNK, disk, replay, |console| {
            let (frame, plain, shrunk) = (console.frames(), linked.recv().unwrap(), output(console));
            for (nth, (part, _)) in SHOWN.iter().enumerate() {
                assert!(plain.0[nth] == shrunk.0[nth], "{name}: the {part} differ in frame {frame}");
            }
            assert_eq!(plain.1, shrunk.1, "{name}: the tones differ in frame {frame}");
            assert!(plain.2 == shrunk.2, "{name}: the disks differ in frame {frame}");
        });
    });
}

/// Leaves the title and uses what the hero faces, then presses and points at random.
fn mashing(seed: u64) -> String {
    const PADS: [&str; 16] = ["-", "-", "X", "X", "X", "Z", "L", "R", "U", "D", "XL", "XR", "XU", "XD", "ZR", "XZ"];
    let mut random = fastrand::Rng::with_seed(seed);
    let mut hold = || match random.u8(..8) {
        0 => format!("2 - {} {} {}\n", random.i16(-8..168), random.i16(-8..168), 1 << random.u8(..3)),
        _ => format!("{} {}\n", random.u8(1..16), PADS[usize::from(random.u8(..16))]),
    };
    "10 -\n1 X\n30 -\n1 X\n30 -\n".to_owned() + &(0..MASHED_HOLDS).map(|_| hold()).collect::<String>()
}

#[test]
fn the_first_eighth_of_the_quest_is_the_same() {
    let replay = fs::read_to_string(ENDING).unwrap();
    let lines: Vec<_> = replay.lines().collect();
    play_side_by_side("the quest", &[], &lines[..lines.len() / 8].join("\n"));
}

#[test]
#[ignore = "takes over a minute: `make soak` runs it"]
fn the_way_to_the_ending_is_the_same() {
    play_side_by_side("the ending", &[], &fs::read_to_string(ENDING).unwrap());
}

#[test]
fn mashing_is_the_same_in_every_place() {
    let stocked =
        || Item::all().filter(|item| item.stacks()).fold(Stage::generated(1), |stage, item| stage.with(item, 9));
    let disks = [
        ("no disk", Vec::new()),
        ("a damaged disk", vec![0x5a; 700]),
        ("Classic", fs::read("tests/saves/06-house.disk").unwrap()),
        ("day", stocked().disk()),
        ("night", stocked().time(DAY).nights(9).disk()),
        ("the well", stocked().facing(Block::Well).disk()),
        ("the ruins", stocked().with(Item::Key, 1).facing(Block::Stairs).disk()),
    ];
    for (seed, (name, disk)) in (0..).zip(disks) {
        play_side_by_side(name, &disk, &mashing(seed));
    }
}
